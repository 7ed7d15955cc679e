package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Ranking;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Running;

/**
 * Computes row numbers and running totals as the rows pass, if they are wanted in the order in which the rows come.
 *
 * <pre>
 * sum(v) over (partition by k rows between           a total for each k,
 *     unbounded preceding and current row)     =&gt;    read after each row is added
 * </pre>
 */
final class RunTotals implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        return query.withSteps(Terms.each(
                query.steps(),
                step -> step instanceof Analysis analysis && runs(analysis) ? new Running(analysis) : step));
    }

    private static boolean runs(Analysis analysis) {
        return analysis.order().keys().isEmpty()
                && analysis.functions().stream().allMatch(RunTotals::runs);
    }

    private static boolean runs(Analytic function) {
        return function instanceof Analytic.Framed framed
                ? framed.frame().equals(Frame.SO_FAR)
                : function instanceof Analytic.Rank rank && rank.ranking() == Ranking.ROW_NUMBER;
    }
}
