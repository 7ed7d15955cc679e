package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;

/**
 * Gives a subquery the filter of its only aggregate, if that ties it to the outer row, so that it can be a join's.
 *
 * <pre>
 * count_if(from y in ys select y.k == x.k)      =&gt;      count(from y in ys where y.k == x.k)
 * </pre>
 */
final class LiftAggregateFilters implements Rule.OnQueriesWithRows {
    @Override
    public Term rewrite(Query query, RowVariables rows) {
        return query instanceof Query.Fold fold ? rewritten(fold, rows) : query;
    }

    private static Term rewritten(Query.Fold fold, RowVariables rows) {
        if (fold.aggregations().size() != 1) {
            return fold;
        }
        Aggregation only = fold.aggregations().get(0);
        if (only.defersFailure() || fold.binds().containsAll(rows.readBy(only.steps()))) {
            return fold;
        }
        return new Query.Fold(
                Terms.concat(fold.steps(), only.steps()),
                List.of(only.withSteps(List.of())),
                fold.result(),
                fold.origin());
    }
}
