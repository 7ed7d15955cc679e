package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Hints;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns each join into an index of its right side and a probe for each left row. A filter that ties rows to an outer
 * row by an equality or a range is a join too, whether it follows a further {@code from} or stands in a subquery.
 *
 * <pre>
 * join u in users                            index users where u.active by u.id
 *   on u.active &amp;&amp; u.id == o.userId    =&gt;    probe with o.userId
 * </pre>
 *
 * <p>A part of the condition that can fail moves only if every part before it still runs first. So a division that
 * only some pairs reach is not computed for the others.
 */
final class IndexJoins implements Rule {
    /**
     * Where a join's condition stands in its query.
     *
     * @param left the steps before the join
     * @param repeats in how many loops the join stands
     */
    private record Place(Query query, int at, List<Step> left, int repeats) {}

    private final CheckedQuery method;
    private final Report report;
    private final Depths depths = new Depths();
    private int depth;

    IndexJoins(CheckedQuery method, Report report) {
        this.method = method;
        this.report = report;
    }

    @Override
    public Term apply(Term term) {
        if (!(term instanceof Query query)) {
            term.binds().forEach(variable -> depths.put(variable, depth));
            return term.map(this::apply);
        }
        int outer = depth;
        // A subquery will be moved out of the loops that it does not depend on.
        int here = Math.min(outer, depths.of(List.of(query)));
        return depths.inside(query, here, () -> {
            Query indexed = query.withSteps(indexed(query, here));
            Set<Term> once = Evaluation.once(indexed);
            Term result = indexed.map(part -> {
                depth = once.contains(part) ? here : here + 1;
                return apply(part);
            });
            depth = outer;
            return result;
        });
    }

    private List<Step> indexed(Query query, int here) {
        List<Step> steps = query.steps();
        List<Step> done = new ArrayList<>();
        int next = 0;
        while (next < steps.size()) {
            Step step = steps.get(next);
            // The first step runs as often as the query does, and any other once for each of its rows.
            int repeats = next == 0 ? here : here + 1;
            int end = next == 0 ? invariantPrefix(steps, here) : endOfUnnesting(steps, next);
            if (step instanceof Step.Join join) {
                done.addAll(explicit(join, new Place(query, next, done, repeats)));
            } else if (step instanceof Step.Scan scan
                    && end > next
                    && end < steps.size()
                    && steps.get(end) instanceof Step.Filter filter) {
                Step.Join join = new Step.Join(
                        Step.JoinKind.INNER,
                        new Query.Side(steps.subList(next, end)),
                        filter.condition(),
                        false,
                        scan.origin());
                Optional<Step> probe = implicit(join, new Place(query, end, done, repeats));
                done.add(probe.orElse(step));
                next = probe.isPresent() ? end : next;
            } else {
                done.add(step);
            }
            next++;
        }
        return done;
    }

    /** How many of the first steps give the same rows each time that the query runs. */
    private int invariantPrefix(List<Step> steps, int here) {
        int end = 0;
        while (here > 0 && end < steps.size() && depths.of(steps.subList(0, end + 1)) < here) {
            end++;
        }
        return end;
    }

    /** Where the input at this position ends, along with the scans of lists in its rows that a filter comes after. */
    private int endOfUnnesting(List<Step> steps, int from) {
        int end = from + 1;
        while (end < steps.size()
                && steps.get(end) instanceof Step.Scan scan
                && Terms.isPath(scan.list())
                && Terms.reads(scan, Terms.boundBy(steps.subList(from, end)))) {
            end++;
        }
        return end;
    }

    private List<Step> explicit(Step.Join join, Place place) {
        int stable = depths.of(join.right().steps());
        if (stable >= place.repeats()) {
            return LoopJoins.asLoops(join);
        }
        JoinCondition condition = condition(join, stable, place);
        if (!canSearch(condition) && !join.expectsNestedLoops() && join.origin().span() != null) {
            report.add(QueryProblems.nestedLoops(join.origin().span()));
        }
        return paysToHold(join, condition) ? List.of(probe(join, condition, place)) : LoopJoins.asLoops(join);
    }

    private Optional<Step> implicit(Step.Join join, Place place) {
        int stable = depths.of(join.right().steps());
        if (stable >= place.repeats() || sourceOf(join) instanceof Term.Range) {
            return Optional.empty();
        }
        JoinCondition condition = condition(join, stable, place);
        boolean canHold = !(Evaluation.stopsEarly(place.query(), place.at())
                && mayFailLater(join.right().steps()));
        if ((canSearch(condition) ? !canHold : condition.comparesPairs())
                && stable == 0
                && !(sourceOf(join) instanceof Term.ListOf)
                && join.origin().span() != null) {
            Span span = join.origin().span();
            report.add(
                    canSearch(condition) ? QueryProblems.searchedInLoops(span) : QueryProblems.correlatedLoops(span));
        }
        return canHold && paysToHold(join, condition) ? Optional.of(probe(join, condition, place)) : Optional.empty();
    }

    /** Whether a row that a search never comes to could fail. A sort or a group has read all the rows by then. */
    private static boolean mayFailLater(List<Step> steps) {
        return steps.stream().noneMatch(step -> step instanceof Step.Sort || step instanceof Step.Group)
                && steps.stream().skip(1).anyMatch(Terms::canFail);
    }

    private static Term sourceOf(Step.Join join) {
        return join.right().steps().get(0) instanceof Step.Scan scan ? scan.list() : Term.NONE;
    }

    private static boolean canSearch(JoinCondition condition) {
        return !condition.indexKeys.isEmpty() || !condition.ranges().bounds.isEmpty();
    }

    /**
     * Even without a key, each row is then filtered only once. But a range, or a source that is read once, may never end, and an
     * outer join holds the rows that fail the filter too, which only a key can set apart.
     */
    private static boolean paysToHold(Step.Join join, JoinCondition condition) {
        return canSearch(condition)
                || (!condition.rightFilters.isEmpty()
                        && join.kind() != Step.JoinKind.FULL
                        && Terms.isPath(sourceOf(join))
                        && !sourceOf(join).type().isOneShot());
    }

    private JoinCondition condition(Step.Join join, int stable, Place place) {
        return new JoinCondition(
                variable -> depths.of(variable) > stable,
                Set.copyOf(join.binds()),
                join.on(),
                join.kind() != Step.JoinKind.FULL && !Evaluation.stopsEarly(place.query(), place.at()));
    }

    private Probe probe(Step.Join join, JoinCondition condition, Place place) {
        RangeCondition ranges = condition.ranges();
        IndexLayout layout = ranges.columns.isEmpty()
                ? chains(join, condition, place.left())
                : new IndexLayout.Ranges(
                        ranges.columns,
                        RowOrder.canShow(place.query(), place.at())
                                ? IndexLayout.Order.INPUT
                                : IndexLayout.Order.SORTED,
                        false);
        Index index = new Index(
                join.right().steps(),
                Terms.all(condition.rightFilters),
                condition.indexKeys,
                layout,
                join.kind() == Step.JoinKind.FULL,
                LoopJoins.nameOf(join));
        return new Probe(
                join.kind(),
                layout.joinMethod(),
                Terms.all(condition.guards),
                index,
                condition.probeKeys,
                ranges.bounds,
                Terms.all(condition.residuals),
                LoopJoins.variablesOf(join));
    }

    private IndexLayout chains(Step.Join join, JoinCondition condition, List<Step> left) {
        List<Step> right = join.right().steps();
        List<Index.Key> keys = condition.indexKeys;
        boolean merges = keys.size() == 1
                && keys.get(0).comparison() == Comparison.MATCHES
                && Domain.canMerge(keys.get(0).type().shape())
                && KnownOrder.startsWith(method, left, condition.probeKeys.get(0))
                && KnownOrder.startsWith(method, right, keys.get(0).value());
        return new IndexLayout.Chains(merges, join.kind() == Step.JoinKind.FULL ? null : uniqueIn(right, keys));
    }

    private @Nullable String uniqueIn(List<Step> right, List<Index.Key> keys) {
        if (right.size() > 1 || !(right.get(0) instanceof Step.Scan scan)) {
            return null;
        }
        Hints hints = method.hintsOf(scan.list()).orElse(null);
        Term unique = hints == null || hints.unique() == null ? null : hints.forRow(hints.unique(), scan.variable());
        boolean isKey = unique != null
                && keys.stream()
                        .anyMatch(key -> key.comparison() == Comparison.MATCHES
                                && Terms.identity(key.value()).equals(Terms.identity(unique)));
        return isKey ? Terms.hint(scan.list(), "") : null;
    }
}
