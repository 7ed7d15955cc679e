package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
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
 * Lets the runtime index a table's column, where a join's or a subquery's key is just that. It knows the column's range, and has nothing
 * to build if the table declares the index.
 */
final class IndexColumns implements Rule {
    private final CheckedQuery method;

    /** The layout that each index has been given, by the variable of its scan. */
    private final Map<Variable, IndexLayout> layouts = new HashMap<>();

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
            Query joined = query.withSteps(Terms.each(query.steps(), this::withTrueMethod));
            return joined instanceof Index index ? byColumn(index) : joined;
        }
        return term;
    }

    /** What was planned as a merge join is one no longer. */
    private Step withTrueMethod(Step step) {
        if (step instanceof Probe probe) {
            for (Variable variable : probe.variables()) {
                IndexLayout layout = layouts.remove(variable);
                if (layout != null) {
                    return probe.withMethod(layout.joinMethod());
                }
            }
        }
        return step;
    }

    private Index byColumn(Index index) {
        if (!(!index.keepsAll()
                && index.keys().size() == 1
                && index.steps().size() == 1
                && index.steps().get(0) instanceof Step.Scan scan
                && scan.list() instanceof RowNumbers rows
                && Terms.bare(index.keys().get(0).value()) instanceof ColumnRead key
                && key.row().equals(RowAt.numberOf(scan.variable()))
                && suits(key.column(), index)
                && gives(key.column(), index.layout(), scan.variable()))) {
            return index;
        }
        if (key.column().isIndexed() && rows.rows() instanceof Reduction.Rest rest) {
            probed.computeIfAbsent(rest.reduction(), unused -> new HashSet<>()).add(rest.input());
        }
        IndexLayout layout = new IndexLayout.OfColumn(key.column(), false);
        layouts.put(scan.variable(), layout);
        return index.with(layout);
    }

    /** A declared index also knows whether a key has rows, and how many, which is all that some subqueries ask. */
    private static boolean gives(TableColumn column, IndexLayout layout, Variable scanned) {
        return layout instanceof IndexLayout.Totals totals
                ? column.isIndexed() && totals.aggregations().stream().allMatch(each -> countsRows(each, scanned))
                : layout instanceof IndexLayout.Chains;
    }

    private static boolean countsRows(Aggregation aggregation, Variable scanned) {
        return aggregation.aggregate() == Summary.COUNT
                && aggregation.steps().isEmpty()
                && RowAt.isInEveryRow(aggregation.arguments().get(0), scanned);
    }

    private static boolean suits(TableColumn column, Index index) {
        Shape keys = index.keys().get(0).type().shape();
        if (Domain.of(keys) != Domain.of(column.type().shape())) {
            return false;
        }
        if (!column.isIndexed()) {
            return column.isOrdered() && column.hasCloseKeys() && index.admits().equals(Term.TRUE);
        }
        // The runtime tests what is admitted while it searches, on any thread, so that can have no index of its own.
        return (column.isOrdered() || keys.equals(column.type().shape()))
                && Evaluation.canRunAnywhere(index.admits())
                && !Terms.any(index.admits(), node -> !node.binds().isEmpty() && !(node instanceof Term.Let));
    }
}
