package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamCall;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.plan.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** How often, in the written order, each part of a query runs. */
public final class Evaluation {
    private Evaluation() {}

    /** The terms that run for every row that enters the query's steps. A lazy result may be abandoned. */
    static List<Term> forEveryRow(Query query) {
        if (query.type().isOneShot()) {
            return List.of();
        }
        List<Term> terms = new ArrayList<>();
        for (int at = 0; at < query.steps().size(); at++) {
            Step step = query.steps().get(at);
            if (stopsEarly(query, at)) {
                return terms;
            }
            if (step instanceof Step.Bind || step instanceof Step.Sort || step instanceof Step.Filter) {
                terms.addAll(step.children());
            }
            if (!(step instanceof Step.Bind || step instanceof Step.Sort)) {
                return terms;
            }
        }
        return query instanceof Query.Collect ? Terms.concat(terms, query.perRow()) : terms;
    }

    /** Visits the term, and the parts of it that run whenever it does. */
    public static void visitUnconditional(Term term, Consumer<Term> action) {
        action.accept(term);
        List<Term> parts = term instanceof Query || term instanceof PerWindow || term instanceof StreamCall
                ? List.of()
                : term.children();
        boolean mayStopEarly = term instanceof Term.If || term instanceof Term.Logical || term instanceof Term.Default;
        for (Term part : mayStopEarly ? parts.subList(0, 1) : parts) {
            visitUnconditional(part, action);
        }
    }

    /** The terms directly in a query that run once, and not once for each row. */
    static Set<Term> once(Query query) {
        Set<Term> once = Collections.newSetFromMap(new IdentityHashMap<>());
        if (query.steps().get(0) instanceof Step.Scan scan) {
            once.add(scan.list());
        }
        query.steps().forEach(step -> once.addAll(step.setup()));
        if (query instanceof Query.Fold fold) {
            once.add(fold.result());
        } else if (query instanceof Query.Reduce reduce) {
            once.add(reduce.start());
        }
        return once;
    }

    /** The same for any term. A window's query, and an operator that runs for each event, are repeated too. */
    static Set<Term> onceIn(Term term) {
        if (term instanceof Query query) {
            return once(query);
        }
        Set<Term> once = Collections.newSetFromMap(new IdentityHashMap<>());
        once.addAll(term.children());
        repeatedIn(term).forEach(once::remove);
        return once;
    }

    /** Whether some part of the term can run many times when the term runs once. */
    static boolean repeats(Term term) {
        return term instanceof Query || !repeatedIn(term).isEmpty();
    }

    private static List<Term> repeatedIn(Term term) {
        if (term instanceof PerWindow windows) {
            List<Term> repeated = new ArrayList<>(List.of(windows.query()));
            windows.inputs().forEach(input -> Optional.ofNullable(input.time()).ifPresent(repeated::add));
            return repeated;
        }
        if (term instanceof Ask ask) {
            return ask.repeated();
        }
        return term instanceof Run run && run.parallel() != null ? List.of(run.query()) : List.of();
    }

    /** Whether a condition may also run for rows that the written order keeps from it. */
    static boolean canRunAnywhere(Term condition) {
        return !Terms.canFail(condition) && !Assumptions.areMadeByQueryIn(condition);
    }

    /** Whether the query may end before it has taken all the rows that enter the step at this position. */
    static boolean stopsEarly(Query query, int from) {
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

    /** The position of the first step from this one on that is neither a filter nor a binding. */
    static int afterRowByRow(List<Step> steps, int from) {
        int at = from;
        while (at < steps.size() && (steps.get(at) instanceof Step.Filter || steps.get(at) instanceof Step.Bind)) {
            at++;
        }
        return at;
    }

    /** Whether the step can be one of an aggregation's own. */
    static boolean canFeedAggregate(Step step) {
        return step instanceof Step.Filter || step instanceof Step.Bind || step instanceof Step.Distinct;
    }
}
