package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Computes the analytic functions that have the same partition and order in one step, and so with one sort. A later
 * function joins an earlier one, and takes along the steps in between that it reads.
 *
 * <pre>
 * rank() over w                  let v = x.a * 2
 * let v = x.a * 2        =&gt;      rank(), sum(v) over w
 * sum(v) over w
 * </pre>
 */
final class ShareWindows implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>();
        for (Step step : query.steps()) {
            if (!(step instanceof Analysis analysis && joinEarlier(steps, analysis))) {
                steps.add(step);
            }
        }
        return query.withSteps(steps);
    }

    private static boolean joinEarlier(List<Step> steps, Analysis later) {
        Deque<Step> moving = new ArrayDeque<>(List.of(later));
        Deque<Step> staying = new ArrayDeque<>();
        for (int at = steps.size() - 1; at >= 0; at--) {
            Step step = steps.get(at);
            boolean isRead = moving.stream().anyMatch(each -> Terms.reads(each, step.binds()));
            if (!isRead && step instanceof Analysis earlier && windowOf(earlier).equals(windowOf(later))) {
                moving.removeLast();
                steps.subList(at, steps.size()).clear();
                steps.addAll(moving);
                steps.add(earlier.with(Terms.concat(earlier.functions(), later.functions())));
                steps.addAll(staying);
                return true;
            }
            boolean keepsRows = step instanceof Step.Bind
                    || step instanceof Analysis
                    || (step instanceof Step.Sort && moving.stream().allMatch(ShareWindows::ignoresRowOrder));
            if (!keepsRows) {
                return false;
            }
            (isRead ? moving : staying).addFirst(step);
        }
        return false;
    }

    private static boolean ignoresRowOrder(Step step) {
        return !(step instanceof Analysis analysis)
                || analysis.functions().stream()
                        .allMatch(each -> each instanceof Analytic.Rank rank
                                && rank.ranking().treatsTiesAlike());
    }

    private static Object windowOf(Analysis analysis) {
        return List.of(
                Set.copyOf(Terms.each(analysis.partition(), Terms::identity)),
                Terms.each(
                        analysis.order().keys(),
                        key -> List.of(Terms.identity(key.value()), key.descending(), key.nonesFirst())));
    }
}
