package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.BestBy;
import dev.mochiquery.processor.builtin.Joining;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;

/** Tells whether parallel chunks can each accumulate their own rows, with the same result and the same errors. */
final class MergeableAggregates {
    private MergeableAggregates() {}

    /** {@code steps} are those of the aggregations' query. */
    static boolean areAll(List<Aggregation> aggregations, List<Step> steps, OuterValues outer) {
        return aggregations.stream().allMatch(each -> canMerge(each, steps, outer));
    }

    private static boolean canMerge(Aggregation aggregation, List<Step> steps, OuterValues outer) {
        Aggregate aggregate = aggregation.aggregate();
        List<Term> arguments = aggregation.arguments();
        Term last = arguments.get(arguments.size() - 1);
        // These compute their last argument for only some rows, and each chunk would have such rows of its own.
        boolean skipsRows = aggregate.isDecidedByFirstRow() || aggregate instanceof BestBy || aggregate == Joining.JOIN;
        return !aggregate.rejectsRows()
                && !(skipsRows && outer.isRisky(last))
                && !(aggregate == Joining.JOIN
                        && Terms.reads(last, Terms.boundBy(Terms.concat(steps, aggregation.steps()))))
                && takesOnlyDistinctKey(aggregation);
    }

    /** To merge, a chunk's distinct values are added again, and nothing else of their rows is left by then. */
    private static boolean takesOnlyDistinctKey(Aggregation aggregation) {
        List<Step> own = aggregation.steps();
        for (int at = 0; at < own.size(); at++) {
            if (own.get(at) instanceof Step.Distinct distinct) {
                return at == own.size() - 1 && aggregation.arguments().equals(List.of(distinct.key()));
            }
        }
        return true;
    }
}
