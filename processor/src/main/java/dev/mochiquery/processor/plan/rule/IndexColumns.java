package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableColumn;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Lets the runtime index a table's column, where a join's key is just that. It knows the column's range, and has nothing
 * to build if the table declares the index.
 */
final class IndexColumns implements Rule {
    private final CheckedQuery method;

    /** The conditions that have left each index, for its probe to test. */
    private final Map<Variable, Term> movedConditions = new HashMap<>();

    /** By a reduction's variable, its inputs whose own index a join uses. */
    private final Map<Term, Set<Integer>> probed = new HashMap<>();

    IndexColumns(CheckedQuery method) {
        this.method = method;
    }

    @Override
    public Term apply(Term body) {
        return new TableParameters(method).isEmpty() ? body : Terms.rewrite(body, this::rewrite);
    }

    private Term rewrite(Term term) {
        if (term instanceof Term.Let let && let.value() instanceof Reduction reduction) {
            Set<Integer> inputs = probed.getOrDefault(new Term.Ref(let.variable()), Set.of());
            return new Term.Let(let.variable(), reduction.probing(inputs), let.lazy(), let.body());
        }
        if (term instanceof Query query) {
            Query joined = query.withSteps(Terms.each(query.steps(), this::withMovedCondition));
            return joined instanceof Index index ? byColumn(index) : joined;
        }
        return term;
    }

    private Step withMovedCondition(Step step) {
        if (step instanceof Probe probe) {
            for (Variable variable : probe.variables()) {
                Term moved = movedConditions.remove(variable);
                if (moved != null) {
                    return probe.withResidual(
                            Terms.all(Terms.concat(Terms.conjuncts(moved), Terms.conjuncts(probe.residual()))));
                }
            }
        }
        return step;
    }

    private Index byColumn(Index index) {
        if (!(index.layout() instanceof IndexLayout.Chains
                && !index.keepsAll()
                && index.keys().size() == 1
                && index.steps().size() == 1
                && index.steps().get(0) instanceof Step.Scan scan
                && scan.list() instanceof RowNumbers rows
                && Terms.bare(index.keys().get(0).value()) instanceof ColumnRead key
                && key.row().equals(RowAt.numberOf(scan.variable()))
                && suits(key.column(), index))) {
            return index;
        }
        if (!index.admits().equals(Term.TRUE)) {
            movedConditions.put(scan.variable(), index.admits());
        }
        if (key.column().isIndexed() && rows.rows() instanceof Reduction.Rest rest) {
            probed.computeIfAbsent(rest.reduction(), unused -> new HashSet<>()).add(rest.input());
        }
        return index.admitting(Term.TRUE).with(new IndexLayout.OfColumn(key.column(), false));
    }

    private static boolean suits(TableColumn column, Index index) {
        Shape keys = index.keys().get(0).type().shape();
        if (Domain.of(keys) != Domain.of(column.type().shape())) {
            return false;
        }
        if (!column.isIndexed()) {
            return column.isOrdered() && column.hasCloseKeys() && index.admits().equals(Term.TRUE);
        }
        return (column.isOrdered() || keys.equals(column.type().shape()))
                && Evaluation.canRunAnywhere(index.admits())
                && !Terms.any(index.admits(), node -> !node.binds().isEmpty() && !(node instanceof Term.Let));
    }
}
