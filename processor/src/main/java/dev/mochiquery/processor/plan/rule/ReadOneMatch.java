package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.BestBy;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a range from the end at which the wanted row stands, and stops there.
 *
 * <pre>
 * max(from p in prices                    index prices, sorted by p.at desc
 *     where p.at &lt;= t.at          =&gt;      max(range join prices where p.at &lt;= t.at
 *     select p.at)                            limit 1)
 * </pre>
 */
final class ReadOneMatch implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = query.steps();
        if (!(query instanceof Query.Fold fold
                && fold.aggregations().size() == 1
                && fold.aggregations().get(0).steps().isEmpty()
                && Evaluation.afterRowByRow(steps, 1) == steps.size()
                && steps.get(0) instanceof Probe probe
                && probe.index() instanceof Index index
                && index.layout() instanceof IndexLayout.Ranges ranges)) {
            return query;
        }
        IndexLayout wantedFirst = wantedFirst(fold.aggregations().get(0).map(Aliases.ofNames(steps)::resolve), ranges);
        if (wantedFirst == null) {
            return query;
        }
        List<Step> limited = new ArrayList<>(steps);
        limited.set(0, probe.with(index.with(wantedFirst)));
        limited.add(new Step.Page(null, Term.Constant.of(1)));
        return query.withSteps(limited);
    }

    private static @Nullable IndexLayout wantedFirst(Aggregation aggregation, IndexLayout.Ranges ranges) {
        Aggregate aggregate = aggregation.aggregate();
        if (aggregate == Gathering.LAST) {
            IndexLayout.Order backwards =
                    ranges.isExact() ? IndexLayout.Order.REVERSED : IndexLayout.Order.INPUT_REVERSED;
            return ranges.columns().size() == 1
                    ? new IndexLayout.Ranges(ranges.columns(), backwards, ranges.isExact())
                    : null;
        }
        boolean isMax = aggregate == Summary.MAX || aggregate == BestBy.MAX_BY;
        boolean isMin = aggregate == Summary.MIN || aggregate == BestBy.MIN_BY;
        return (isMax || isMin) && ranges.isSortedBy(aggregation.arguments().get(0)) ? ranges.sorted(isMax) : null;
    }
}
