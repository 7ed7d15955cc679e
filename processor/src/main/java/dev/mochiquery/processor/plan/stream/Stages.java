package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Arranges the steps of a query that a stream drives, so that whatever one operator cannot do is its first source. */
final class Stages {
    private final Bounds bounds;
    private final Cuts cuts;

    Stages(Bounds bounds, Cuts cuts) {
        this.bounds = bounds;
        this.cuts = cuts;
    }

    Query arranged(Query given) {
        Query query = endlessSideFirst(given);
        for (int at = query.steps().size() - 1; at > 0; at--) {
            Step step = query.steps().get(at);
            if (step instanceof Step.Parallel) {
                return afterParallel(query, at);
            }
            if (readsStreamOfRow(query, at) || followsOneRow(query, at)) {
                return flattened(query, at);
            }
        }
        return query;
    }

    /** Whether the step scans a stream that is another for each row. */
    static boolean readsStreamOfRow(Query query, int at) {
        List<Variable> row = Terms.boundBy(query.steps().subList(0, at));
        return query.steps().get(at) instanceof Step.Scan scan
                && StreamTerms.isStream(scan.list())
                && Terms.any(scan.list(), node -> StreamTerms.isPublisher(node) && Terms.reads(node, row));
    }

    /** A stream that may never end can be read for each row if there is at most one. */
    private boolean followsOneRow(Query query, int at) {
        List<Step> steps = query.steps();
        return steps.get(at) instanceof Step.Scan scan
                && !bounds.ends(scan.list())
                && steps.get(0) instanceof Step.Scan first
                && Bounds.isMono(Terms.bare(first.list()))
                && steps.subList(1, at).stream()
                        .allMatch(step -> step instanceof Step.Filter || step instanceof Step.Bind);
    }

    /** A stream that ends can be the indexed side of an inner join, also when it is written first. */
    private Query endlessSideFirst(Query query) {
        List<Step> steps = query.steps();
        for (int at = 1; at < steps.size(); at++) {
            List<Step> left = steps.subList(0, at);
            if (steps.get(at) instanceof Step.Join join
                    && join.kind() == Step.JoinKind.INNER
                    && !bounds.ends(join.right().steps())
                    && bounds.ends(left)
                    && left.get(0) instanceof Step.Scan first
                    && StreamTerms.isStream(first.list())
                    && !Terms.reads(join.right(), Terms.boundBy(left))) {
                Step swapped = new Step.Join(
                        join.kind(), new Query.Side(left), join.on(), join.expectsNestedLoops(), join.origin());
                return query.withSteps(Terms.concat(
                        Terms.concat(join.right().steps(), List.of(swapped)), steps.subList(at + 1, steps.size())));
            }
        }
        return query;
    }

    /** Each row has a stream of its own, and those become one. */
    private Query flattened(Query query, int at) {
        Query later = Cuts.from(query, at + 1);
        Cuts.Crossing crossing = cuts.after(query.steps().subList(0, at + 1), later);
        Origin origin = Cuts.originOf(query);
        Step.Scan scan = (Step.Scan) query.steps().get(at);
        List<Step> steps =
                scan.list() instanceof Query.Collect rows && rows.type().isOwnList()
                        ? Terms.concat(rows.steps(), List.of(new Step.Bind(scan.variable(), rows.select())))
                        : List.of(scan);
        Term inner = StreamTerms.of(new Query.Collect(steps, crossing.record(), origin));
        Term all = allOf(query.steps().subList(0, at), inner, origin);
        return query.withSteps(Terms.concat(crossing.resumed(all, origin), later.steps()));
    }

    /** The events of each row's stream. {@code parallel(n)} subscribes to n of them at a time. */
    private static Term allOf(List<Step> rows, Term inner, Origin origin) {
        int at = rows.size() - 1;
        while (at > 0 && (isRowByRow(rows.get(at)) || rows.get(at) instanceof Step.Scan)) {
            at--;
        }
        if (!(rows.get(at) instanceof Step.Parallel parallel)) {
            Term outer = StreamTerms.of(new Query.Collect(rows, inner, origin));
            return new StreamCall(StreamCall.Combinator.CONCAT_ALL, List.of(outer), inner.type(), origin);
        }
        Variable width = new Variable("width", parallel.width().type());
        List<Step> steps = new ArrayList<>(rows);
        steps.set(at, parallel.map(unused -> new Term.Ref(width)));
        Term all = new StreamCall(
                parallel.isOrdered() ? StreamCall.Combinator.CONCAT_AHEAD : StreamCall.Combinator.MERGE_SOME,
                List.of(StreamTerms.of(new Query.Collect(steps, inner, origin)), new Term.Ref(width)),
                inner.type(),
                origin);
        return new Term.Let(width, parallel.width(), false, all);
    }

    /** What follows {@code parallel(n)} row by row becomes a stream that {@link #isParallel}. */
    private Query afterParallel(Query given, int at) {
        int end = at + 1;
        while (end < given.steps().size() && isRowByRow(given.steps().get(end))) {
            end++;
        }
        Query query = end < given.steps().size() ? given : withResultsBound(given);
        return cuts.at(query, end + query.steps().size() - given.steps().size());
    }

    /** Whether its rows are each computed apart from the others, as they are after a cut by {@link #arranged}. */
    static boolean isParallel(Query query) {
        List<Step> later = query.steps().stream()
                .dropWhile(step -> !(step instanceof Step.Parallel))
                .toList();
        return !later.isEmpty() && later.stream().skip(1).allMatch(Stages::isRowByRow);
    }

    private static boolean isRowByRow(Step step) {
        return step instanceof Step.Filter
                || step instanceof Step.Bind
                || (step instanceof Step.Scan scan && !StreamTerms.isStream(scan.list()))
                || (step instanceof Step.Join join && join.kind() != Step.JoinKind.FULL);
    }

    /** So that the calls in a {@code select}, or in an aggregate's argument, are among the steps that run in parallel. */
    private static Query withResultsBound(Query query) {
        List<Step> steps = new ArrayList<>(query.steps());
        UnaryOperator<Term> bind = value -> {
            Variable variable = Variable.holding(Terms.hint(value, "value"), value);
            steps.add(new Step.Bind(variable, value));
            return new Term.Ref(variable);
        };
        Query changed = query;
        if (query instanceof Query.Collect list) {
            changed = new Query.Collect(list.steps(), bind.apply(list.select()), list.type(), list.origin());
        } else if (query instanceof Query.Fold fold && fold.takesAllRows()) {
            changed = new Query.Fold(
                    fold.steps(),
                    Terms.each(fold.aggregations(), each -> each.map(bind)),
                    fold.result(),
                    fold.origin());
        }
        return changed.withSteps(steps);
    }
}
