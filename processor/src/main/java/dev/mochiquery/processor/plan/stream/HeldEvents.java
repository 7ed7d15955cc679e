package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Events;
import dev.mochiquery.processor.plan.Held;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.TopK;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Puts a {@link Held} wherever an event adds to what a window's query keeps, so that only such events count. */
public final class HeldEvents {
    private final Term window;
    private final Step mark;

    private HeldEvents(Variable pane) {
        window = new Term.Ref(pane);
        mark = new Step.Filter(new Held(window, List.of()));
    }

    /** The window's query, after all rules. */
    public static Term markedIn(PerWindow windows) {
        HeldEvents events = new HeldEvents(windows.pane());
        List<Variable> rows = List.of(windows.inputs().get(0).rows());
        return Terms.rewrite(
                windows.query(),
                term -> term instanceof Query query
                                && Events.drive(query)
                                && Terms.reads(query.steps().get(0), rows)
                        ? events.marked(query)
                        : term);
    }

    private Query marked(Query query) {
        List<Step> all = query.steps();
        int end = (int) all.stream().takeWhile(step -> !waits(step)).count();
        List<Step> steps = marked(all.subList(0, end));
        if (end < all.size()) {
            Step step = all.get(end);
            if (step instanceof Step.Group group) {
                Aggregation key = new Aggregation(
                        new Variable("held", Type.BOOL), HeldKey.INSTANCE, List.of(window), Origin.NOWHERE);
                List<Aggregation> aggregations = Terms.concat(marked(group.aggregations(), steps), List.of(key));
                step = new Step.Group(group.keys(), aggregations, group.name(), group.determinant());
            } else if (step instanceof TopK top) {
                steps.addAll(marked(top.page()));
            } else {
                steps.add(mark);
            }
            steps.add(step);
            return query.withSteps(Terms.concat(steps, all.subList(end + 1, all.size())));
        }
        if (query instanceof Query.Fold fold) {
            List<Aggregation> aggregations = marked(fold.aggregations(), steps);
            return new Query.Fold(steps, aggregations, fold.result(), fold.origin());
        }
        return query.withSteps(query instanceof Query.Collect ? Terms.concat(steps, List.of(mark)) : steps);
    }

    /** The mark reads the page's bounds for each event, so it must not be one that calls the user's code. */
    private List<Step> marked(Step.Page page) {
        Term offset = page.offset() == null ? Term.Constant.of(0) : page.offset();
        return page.limit() == null || Terms.runsUserCode(page)
                ? List.of()
                : List.of(new Step.Filter(new Held(window, List.of(offset, page.limit()))));
    }

    /** Whether the steps after it run only when the window closes. */
    private static boolean waits(Step step) {
        return step instanceof Step.Group
                || step instanceof TopK
                || step instanceof Step.Sort
                || step instanceof Analysis
                || (step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL);
    }

    private List<Step> marked(List<Step> steps) {
        List<Step> marked = new ArrayList<>();
        for (Step step : steps) {
            marked.addAll(step instanceof Step.Distinct ? List.of(step, mark) : List.of(step));
        }
        return marked;
    }

    /** One that keeps every row is marked in the steps before them all. */
    private List<Aggregation> marked(List<Aggregation> aggregations, List<Step> before) {
        if (aggregations.stream()
                .anyMatch(each -> each.keepsRows() && each.steps().isEmpty())) {
            before.add(mark);
            return aggregations;
        }
        return Terms.each(
                aggregations,
                each -> each.withSteps(
                        each.keepsRows() ? Terms.concat(each.steps(), List.of(mark)) : marked(each.steps())));
    }
}
