package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.PureCalls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Moves a filter that compares two rows in front of the lets before it. It then follows its input, and can be the
 * condition of a join, which also knows what to do with a key that fails.
 *
 * <pre>
 * from y in ys                      from y in ys
 * let k = y.k * 2          =&gt;       where y.k * 2 == x.k
 * where k == x.k                    let k = y.k * 2
 * </pre>
 */
final class InlineJoinKeys implements Rule.OnQueriesWithRows {
    @Override
    public Term rewrite(Query query, RowVariables rows) {
        return query.withSteps(inlined(query.steps(), rows));
    }

    private static List<Step> inlined(List<Step> written, RowVariables rows) {
        List<Step> steps = new ArrayList<>();
        for (Step step : written) {
            int start = steps.size();
            while (step instanceof Step.Filter && start > 0 && canRepeat(steps, start - 1)) {
                start--;
            }
            Aliases lets = Aliases.ofAll(steps.subList(start, steps.size()));
            if (step instanceof Step.Filter filter && isHeldBack(filter, lets, rows)) {
                steps.add(start, filter.map(lets::resolve));
            } else {
                steps.add(step);
            }
        }
        return steps;
    }

    /** A chain of lets that each read the last twice would double in size with each one. */
    private static boolean canRepeat(List<Step> steps, int at) {
        return steps.get(at) instanceof Step.Bind bind
                && PureCalls.areAllIn(bind.value())
                && !Terms.bindsAnything(bind.value())
                && Terms.countReads(new Query.Side(steps.subList(at, steps.size())), bind.variable()) <= 1;
    }

    /** {@link PushFilters} moves a part that neither reads the lets nor can fail. */
    private static boolean isHeldBack(Step.Filter filter, Aliases lets, RowVariables rows) {
        return Terms.conjuncts(filter.condition()).stream()
                .filter(part -> lets.areReadBy(part) || Terms.canFail(part))
                .anyMatch(part -> comparesRows(lets.resolve(part), rows));
    }

    private static boolean comparesRows(Term condition, RowVariables rows) {
        if (!(condition instanceof Term.Compare compare)) {
            return condition instanceof Term.Test
                    && condition.children().stream().anyMatch(part -> comparesRows(part, rows));
        }
        Set<Variable> left = rows.readBy(compare.left());
        Set<Variable> right = rows.readBy(compare.right());
        return !left.isEmpty() && !right.isEmpty() && Collections.disjoint(left, right);
    }
}
