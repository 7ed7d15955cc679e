package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_FRAME;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISPLACED_AGGREGATE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISPLACED_ANALYTIC;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_ORDER;
import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_OVER;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_ANALYTIC;

/** Misuse of {@code over}. */
public final class AnalyticProblems {
    private AnalyticProblems() {}

    public static Problem misplaced(Span span, String name) {
        return new Problem(
                MISPLACED_ANALYTIC,
                span,
                "'" + name
                        + "' with 'over' can stand only in a query's select, let or order by, and not in a lambda or a"
                        + " fun. Name it in a let clause first, and use the name here.");
    }

    public static Problem nested(Span span, String name) {
        return new Problem(
                MISPLACED_ANALYTIC,
                span,
                "One analytic function cannot stand inside another. Name this '" + name + "' in a let clause first, and"
                        + " use the name here.");
    }

    public static Problem aggregateInside(Span span, String name) {
        return new Problem(
                MISPLACED_AGGREGATE,
                span,
                "Inside an analytic function, '" + name + "' of a value for each row needs a 'group by' before it. For"
                        + " that of all rows, write let all = " + name + "(...) over () first.");
    }

    public static Problem missingOver(Span span, String name) {
        return new Problem(
                MISSING_OVER,
                span,
                "'" + name + "' needs to know which rows to look at. Follow it with over (order by ...).");
    }

    public static Problem notAnalytic(Span span, String name) {
        return new Problem(
                NOT_ANALYTIC,
                span,
                "'" + name + "' cannot take 'over'. Use a ranking function, lag, lead, or an aggregate such as sum.");
    }

    public static Problem missingOrder(Span span, String name) {
        return new Problem(
                MISSING_ORDER,
                span,
                "Without an order all rows tie, so '" + name
                        + "' is the same for each. Add order by inside over (...).");
    }

    public static Problem needlessFrame(Span span, String name) {
        return new Problem(
                BAD_FRAME,
                span,
                "'" + name + "' looks at the whole partition, so it takes no frame. Remove 'rows between ...'.");
    }

    public static Problem backwardFrame(Span span) {
        return new Problem(
                BAD_FRAME,
                span,
                "This frame can hold no row. Write the earlier bound first, as in: rows between 2 preceding and current row.");
    }

    public static Problem needsWholePartition(Span span, String name) {
        return new Problem(
                BAD_FRAME,
                span,
                "'" + name + "' can only take the whole partition. Remove the order by and the frame from over (...).");
    }

    public static Problem cannotSlide(Span span, String name) {
        return new Problem(
                BAD_FRAME,
                span,
                "'" + name + "' cannot take a frame that slides. Start the frame at unbounded preceding.");
    }
}
