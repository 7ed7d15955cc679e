package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Narrowing;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.Probe;
import java.util.List;

/**
 * Counts the rows in a range by its two ends, instead of one by one.
 *
 * <pre>
 * count(from y in ys where y.v &lt; x.v)      =&gt;      the position of x.v among the sorted y.v
 * </pre>
 */
final class CountRanges implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        if (!(query instanceof Query.Fold fold
                && fold.steps().stream().skip(1).allMatch(Step.Bind.class::isInstance)
                && fold.aggregations().size() == 1
                && fold.steps().get(0) instanceof Probe probe
                && probe.index() instanceof Index index
                && index.layout() instanceof IndexLayout.Ranges ranges
                && ranges.columns().size() == 1
                && probe.bounds().size() == Terms.conjuncts(probe.residual()).size()
                && !Terms.canFail(probe.residual())
                && probe.bounds().stream().noneMatch(bound -> Terms.canFail(bound.value()))
                && countsMatches(fold.aggregations().get(0).map(Aliases.ofNames(fold.steps())::resolve), probe))) {
            return query;
        }
        Probe search = probe.with(index.with(ranges.sorted(false)))
                .binding(List.of(fold.aggregations().get(0).variable()));
        return new Lookup(search, fold.result(), false);
    }

    private static boolean countsMatches(Aggregation count, Probe probe) {
        Term counted = count.arguments().get(0);
        return count.aggregate() == Summary.COUNT
                && count.steps().isEmpty()
                && (counted.equals(Term.TRUE)
                        || Narrowing.presentWhen(probe.residual(), true).contains(Terms.identity(counted)));
    }
}
