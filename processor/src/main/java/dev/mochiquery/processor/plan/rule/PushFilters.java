package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves each part of a filter to the earliest step that has its variables. A part that can fail stays where it is.
 *
 * <pre>
 * from a in xs                            from a in xs
 * join b in ys on a.k == b.k              where a.v &gt; 1
 * where a.v &gt; 1 &amp;&amp; b.w &gt; 2        =&gt;      join b in ys on a.k == b.k &amp;&amp; b.w &gt; 2
 * </pre>
 */
final class PushFilters implements Rule.OnQueriesWithRows {
    @Override
    public Term rewrite(Query query, RowVariables rows) {
        return query.withSteps(pushed(query.steps(), rows));
    }

    private static List<Step> pushed(List<Step> written, RowVariables rows) {
        List<Step> steps = new ArrayList<>();
        for (Step step : written) {
            if (step instanceof Step.Filter filter && !steps.isEmpty()) {
                Terms.conjuncts(filter.condition()).forEach(part -> place(part, steps, rows));
            } else if (step instanceof Step.Join join && join.kind() == Step.JoinKind.INNER && !steps.isEmpty()) {
                List<Term> on = new ArrayList<>();
                for (Term part : Terms.conjuncts(join.on())) {
                    if (Evaluation.canRunAnywhere(part) && !Terms.reads(part, join.binds())) {
                        place(part, steps, rows);
                    } else {
                        on.add(part);
                    }
                }
                steps.add(join.withCondition(Terms.all(on)));
            } else {
                steps.add(step);
            }
        }
        return steps;
    }

    private static void place(Term written, List<Step> steps, RowVariables rows) {
        int at = steps.size();
        Term condition = written;
        // Below a group or a sort, a filter that is tied to an outer row would make that run again for each such row.
        boolean isTied = !new HashSet<>(Terms.boundBy(steps)).containsAll(rows.readBy(written));
        boolean canMove = Evaluation.canRunAnywhere(written);
        while (canMove && at > 1) {
            Step before = steps.get(at - 1);
            Term earlier = isTied && (before instanceof Step.Sort || before instanceof Step.Group)
                    ? null
                    : inFrontOf(before, condition);
            if (earlier == null) {
                break;
            }
            condition = earlier;
            at--;
        }
        if (at < steps.size()
                && steps.get(at) instanceof Step.Filter filter
                && !(canMove && takesIt(steps.get(at - 1)))) {
            steps.set(at, new Step.Filter(both(filter.condition(), condition)));
        } else if (canMove && steps.get(at - 1) instanceof Step.Join join && takesIt(join)) {
            steps.set(at - 1, join.withCondition(both(join.on(), condition)));
        } else if (steps.get(at - 1) instanceof Step.Filter filter) {
            steps.set(at - 1, new Step.Filter(both(filter.condition(), condition)));
        } else {
            steps.add(at, new Step.Filter(condition));
        }
    }

    private static boolean takesIt(Step step) {
        return step instanceof Step.Join join && join.kind() == Step.JoinKind.INNER;
    }

    /** The condition that drops the same rows if it comes before the step, or null if there is none. */
    private static @Nullable Term inFrontOf(Step step, Term condition) {
        if (step instanceof Step.Bind bind) {
            return without(List.of(bind), condition);
        }
        if (step instanceof Step.Group group) {
            // Equal keys that can be told apart, such as 2.5 and 2.50, might pass and fail within one group.
            boolean readsOnlyKeys = !Terms.reads(condition, Terms.boundBy(group.aggregations()))
                    && group.keys().stream()
                            .allMatch(key -> Domain.isToldByEquality(
                                            key.variable().type().shape())
                                    || !Terms.reads(condition, key.binds()));
            return readsOnlyKeys ? without(group.keys(), condition) : null;
        }
        boolean keepsEachRowApart = step instanceof Step.Filter
                || step instanceof Step.Scan
                || step instanceof Step.Sort
                || (step instanceof Step.Join join && join.kind() != Step.JoinKind.FULL);
        return keepsEachRowApart && !Terms.reads(condition, step.binds()) ? condition : null;
    }

    /** The condition with the values in place of their names, if that repeats no work. */
    private static @Nullable Term without(List<Step.Bind> binds, Term condition) {
        Map<Variable, Term> values = new HashMap<>();
        for (Step.Bind bind : binds) {
            if (Terms.reads(condition, bind.binds())) {
                if (!Terms.isPath(bind.value())) {
                    return null;
                }
                values.put(bind.variable(), bind.value());
            }
        }
        Term changed = values.isEmpty() ? condition : Terms.substitute(condition, values);
        return values.isEmpty() || Evaluation.canRunAnywhere(changed) ? changed : null;
    }

    private static Term both(Term first, Term second) {
        return Terms.all(Terms.concat(Terms.conjuncts(first), List.of(second)));
    }
}
