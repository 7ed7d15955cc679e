package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Hints;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns each join into an index of its right side and a probe for each left row. A filter that ties rows to an outer
 * row by an equality is a join too, whether it follows a further {@code from} or stands in a subquery.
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
        int here = depth;
        return depths.inside(query, here, () -> {
            Query indexed = query.withSteps(indexed(query, here));
            Set<Term> once = Evaluation.once(indexed);
            Term result = indexed.map(part -> {
                depth = once.contains(part) ? here : here + 1;
                return apply(part);
            });
            depth = here;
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
            int end = next == 0 ? invariantPrefix(steps, here) : next + 1;
            if (step instanceof Step.Join join) {
                done.addAll(explicit(join, done, repeats, !stopsEarly(query, next)));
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
                Optional<Step> probe = implicit(join, done, repeats, !stopsEarly(query, end));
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

    private static boolean stopsEarly(Query query, int from) {
        for (Step step : query.steps().subList(from, query.steps().size())) {
            if (step instanceof Step.Sort || step instanceof Step.Group) {
                return false;
            }
            if (step instanceof Step.Page || step instanceof Step.Zip) {
                return true;
            }
        }
        return query instanceof Query.Fold fold
                && fold.aggregations().stream()
                        .anyMatch(each -> each.aggregate().isDecidedByFirstRow());
    }

    private List<Step> explicit(Step.Join join, List<Step> left, int repeats, boolean readsEveryPair) {
        int stable = depths.of(join.right().steps());
        if (stable >= repeats) {
            return LoopJoins.asLoops(join);
        }
        JoinCondition condition = condition(join, stable, readsEveryPair && join.kind() != Step.JoinKind.FULL);
        if (!condition.indexKeys.isEmpty()) {
            return List.of(probe(join, condition, left));
        }
        if (!join.expectsNestedLoops() && join.origin().span() != null) {
            report.add(QueryProblems.nestedLoops(join.origin().span()));
        }
        return LoopJoins.asLoops(join);
    }

    private Optional<Step> implicit(Step.Join join, List<Step> left, int repeats, boolean meetsEveryPair) {
        int stable = depths.of(join.right().steps());
        if (stable >= repeats) {
            return Optional.empty();
        }
        JoinCondition condition = condition(join, stable, meetsEveryPair);
        Term list = ((Step.Scan) join.right().steps().get(0)).list();
        boolean isWrittenOut = list instanceof Term.ListOf || list instanceof Term.Range;
        if (condition.indexKeys.isEmpty()
                && condition.comparesPairs()
                && stable == 0
                && !isWrittenOut
                && join.origin().span() != null) {
            report.add(QueryProblems.correlatedLoops(join.origin().span()));
        }
        return condition.indexKeys.isEmpty() || list instanceof Term.Range
                ? Optional.empty()
                : Optional.of(probe(join, condition, left));
    }

    private JoinCondition condition(Step.Join join, int stable, boolean meetsEveryPair) {
        return new JoinCondition(
                variable -> depths.of(variable) > stable, Set.copyOf(join.binds()), join.on(), meetsEveryPair);
    }

    private Probe probe(Step.Join join, JoinCondition condition, List<Step> left) {
        List<Step> right = join.right().steps();
        boolean keepsAll = join.kind() == Step.JoinKind.FULL;
        Index.Key first = condition.indexKeys.get(0);
        boolean merges = condition.indexKeys.size() == 1
                && first.comparison() == Comparison.MATCHES
                && Domain.canMerge(first.type().shape())
                && KnownOrder.startsWith(method, left, condition.probeKeys.get(0))
                && KnownOrder.startsWith(method, right, first.value());
        Index index = new Index(
                right,
                Terms.all(condition.rightFilters),
                condition.indexKeys,
                merges ? Index.Method.MERGE : Index.Method.HASH,
                keepsAll,
                keepsAll ? null : uniqueIn(right, condition.indexKeys),
                LoopJoins.nameOf(join));
        return new Probe(
                join.kind(),
                index.method(),
                Terms.all(condition.guards),
                index,
                condition.probeKeys,
                Terms.all(condition.residuals),
                LoopJoins.variablesOf(join));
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
