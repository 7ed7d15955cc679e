package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Narrowing;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Makes a left join an inner one if the filter after it rejects every row without a match.
 *
 * <pre>
 * left join o in orders on …            join o in orders on …
 * where o.total &gt; 5             =&gt;      where o.total &gt; 5
 * </pre>
 */
final class NarrowOuterJoins implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>(query.steps());
        for (int at = 0; at + 1 < steps.size(); at++) {
            if (steps.get(at) instanceof Step.Join join
                    && join.kind() == Step.JoinKind.LEFT
                    && steps.get(at + 1) instanceof Step.Filter filter
                    && requiresAny(filter.condition(), join.binds())) {
                steps.set(
                        at,
                        new Step.Join(
                                Step.JoinKind.INNER,
                                join.right(),
                                join.on(),
                                join.expectsNestedLoops(),
                                join.origin()));
            }
        }
        return query.withSteps(steps);
    }

    private static boolean requiresAny(Term condition, List<Variable> variables) {
        Set<Object> present = Narrowing.presentWhen(condition, true);
        return variables.stream().anyMatch(variable -> present.contains(Terms.identity(new Term.Ref(variable))));
    }
}
