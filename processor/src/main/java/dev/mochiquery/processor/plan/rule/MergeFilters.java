package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins neighbouring filters.
 *
 * <pre>
 * where a                 where a &amp;&amp; b
 * where b         =&gt;
 * </pre>
 */
final class MergeFilters implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>();
        for (Step step : query.steps()) {
            if (step instanceof Step.Filter filter
                    && !steps.isEmpty()
                    && steps.get(steps.size() - 1) instanceof Step.Filter last) {
                List<Term> both = Terms.concat(Terms.conjuncts(last.condition()), Terms.conjuncts(filter.condition()));
                steps.set(steps.size() - 1, new Step.Filter(Terms.all(both)));
            } else {
                steps.add(step);
            }
        }
        return query.withSteps(steps);
    }
}
