package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Computes a subquery's aggregates once for each key, if its key is all that ties it to the outer row. A key that many
 * rows of both sides share then costs no more than any other.
 *
 * <pre>
 * sum(from y in ys                      index ys by y.k: total = sum(y.v)
 *     where y.k == x.k          =&gt;      look up total with x.k
 *     select y.v)
 * </pre>
 *
 * <p>It then runs for keys that no row asks for, so a failure is kept until it is read.
 */
final class GroupSubqueries implements Rule.OnQueriesWithRows {
    @Override
    public Term rewrite(Query query, RowVariables rows) {
        return query instanceof Query.Fold fold ? rewritten(fold, rows) : query;
    }

    private static Term rewritten(Query.Fold fold, RowVariables rows) {
        if (!(fold.steps().get(0) instanceof Probe probe
                && probe.index() instanceof Index index
                && index.layout() instanceof IndexLayout.Chains
                && !probe.keys().isEmpty()
                // The index is built even for a row that the guard turns away.
                && (probe.guard().equals(Term.TRUE) || !Terms.canFail(index)))) {
            return fold;
        }
        List<Step> rest = new ArrayList<>(fold.steps().subList(1, fold.steps().size()));
        if (!probe.residual().equals(Term.TRUE)) {
            rest.add(0, new Step.Filter(probe.residual()));
        }
        Query.Fold perKey = new Query.Fold(rest, fold.aggregations(), Term.TRUE, fold.origin());
        if (!canRunForEveryKey(perKey, index, rows) || !keepsAssumptions(perKey, index)) {
            return fold;
        }
        Variable key = new Variable("position", Type.of(Shape.Int.INT));
        List<Aggregation> totals = new ArrayList<>();
        Term result = fold.result();
        for (Aggregation written : fold.aggregations()) {
            Aggregation moved = written.withSteps(Terms.concat(rest, written.steps()));
            if (moved.aggregate() == Gathering.EXISTS && moved.steps().isEmpty()) {
                Term isFound = new Term.Compare(
                        Comparison.GREATER_OR_EQUAL, new Term.Ref(key), Term.Constant.of(0), key.type());
                result = Terms.substitute(result, Map.of(moved.variable(), isFound));
            } else {
                totals.add(moved.deferringFailure(moved.children().stream().anyMatch(Terms::canFail)));
            }
        }
        Probe search = probe.with(withoutNones(index, probe).with(new IndexLayout.Totals(totals)))
                .binding(Terms.concat(List.of(key), Terms.each(totals, Aggregation::variable)));
        return new Lookup(search, result, totals.stream().anyMatch(Terms::canFail));
    }

    /** An equality with a value that is never none shows the key to be present, and the aggregates may rely on that. */
    private static Index withoutNones(Index index, Probe probe) {
        List<Index.Key> keys = new ArrayList<>(index.keys());
        for (int i = 0; i < keys.size(); i++) {
            Index.Key key = keys.get(i);
            if (!probe.keys().get(i).type().canBeNone() && !isComposite(key)) {
                keys.set(i, new Index.Key(key.value(), key.type(), Comparison.MATCHES));
            }
        }
        return index.withKeys(keys);
    }

    /** What the probing row's tests show of a parameter, or of a composite key, does not hold for every key. */
    private static boolean keepsAssumptions(Query.Fold perKey, Index index) {
        boolean hasCompositeKey = index.keys().stream().anyMatch(GroupSubqueries::isComposite);
        return !Assumptions.areMadeBy(
                hasCompositeKey ? perKey : perKey.withSteps(Terms.concat(index.steps(), perKey.steps())));
    }

    private static boolean isComposite(Index.Key key) {
        return key.comparison() == Comparison.EQUAL
                && Leaf.isComposite(key.type().shape());
    }

    private static boolean canRunForEveryKey(Query.Fold perKey, Index index, RowVariables rows) {
        boolean stopsEarly =
                perKey.aggregations().stream().anyMatch(each -> each.aggregate().isDecidedByFirstRow());
        return perKey.steps().stream().allMatch(Evaluation::canFeedAggregate)
                && index.binds().containsAll(rows.readBy(perKey))
                && perKey.aggregations().stream()
                        .noneMatch(each -> each.aggregate().rejectsRows())
                && !Terms.runsUserCode(perKey)
                && !(stopsEarly && Terms.canFail(perKey));
    }
}
