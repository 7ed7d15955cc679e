package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.TopK;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps only the rows that a limit will take, instead of sorting them all. A {@code let} in between then runs for just
 * those rows; any other step could change which rows they are.
 *
 * <pre>
 * order by k              top n by k
 * let v = e       =&gt;      let v = e
 * limit n
 * </pre>
 */
final class KeepTopRows implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>();
        for (Step step : query.steps()) {
            int before = steps.size() - 1;
            while (before >= 0 && steps.get(before) instanceof Step.Bind) {
                before--;
            }
            if (step instanceof Step.Page page
                    && page.limit() != null
                    && before >= 0
                    && steps.get(before) instanceof Step.Sort sort
                    && !sort.keys().isEmpty()) {
                steps.set(before, new TopK(sort, page));
            } else {
                steps.add(step);
            }
        }
        return query.withSteps(steps);
    }
}
