package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_DECLARATION;
import static dev.mochiquery.processor.diagnostic.ProblemCode.BAD_WINDOW;
import static dev.mochiquery.processor.diagnostic.ProblemCode.DEPENDS_ON_ROW;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_PARALLEL;
import static dev.mochiquery.processor.diagnostic.ProblemCode.OPTIONAL_VALUE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RESULT_TYPE;
import static dev.mochiquery.processor.diagnostic.ProblemCode.UNBOUNDED_STREAM;

/** Problems with streams and windows. */
public final class StreamProblems {
    private static final String IF_IT_ENDS = "If the stream does end, mark its parameter @Bounded, or add a limit.";

    private StreamProblems() {}

    /** {@code what} starts the sentence. */
    public static Problem unbounded(Span span, String what) {
        return new Problem(
                        UNBOUNDED_STREAM,
                        span,
                        what
                                + " would hold or wait for a whole stream that may never end. Give the source a window, as in:"
                                + " from e in events window 60s ...")
                .withNote(IF_IT_ENDS);
    }

    public static Problem acrossWindows(Span span, String what) {
        return new Problem(
                        UNBOUNDED_STREAM,
                        span,
                        what
                                + " would hold or wait for all windows of a stream that may never end. For it to run within each window, write it after a window that has no 'into'.")
                .withNote(IF_IT_ENDS);
    }

    public static Problem allWindows(Span span, String what) {
        return new Problem(
                UNBOUNDED_STREAM,
                span,
                what + " would wait for all windows of a stream that may never end. Return a Flux, mark the parameter"
                        + " @Bounded if it does end, or limit the rows of all windows, as in:"
                        + " from r in (from e in events window 60s ...) limit 10");
    }

    public static Problem endlessOuterJoin(Span span) {
        return new Problem(
                        UNBOUNDED_STREAM,
                        span,
                        "An outer join knows that a row has no match in this stream only at its end, which may never come."
                                + " Keep the stream's rows instead, as in: from e in events left join p in list on ...;"
                                + " or give each stream a window.")
                .withNote(IF_IT_ENDS);
    }

    public static Problem streamInWindow(Span span) {
        return new Problem(
                DEPENDS_ON_ROW,
                span,
                "A stream that depends on the row cannot be read within a window. Read it in a query around the window's,"
                        + " as in: from x in (from e in events window 60s select e) from y in lookup(x)");
    }

    public static Problem searchedForEachRow(Span span) {
        return new Problem(
                DEPENDS_ON_ROW,
                span,
                "This would search a stream again for each row. Mark that stream @Bounded, or give both a window and join"
                        + " them, as in: from a in s window 60s join b in t window 60s on ...");
    }

    public static Problem checkedException(Span span, String method, String exception) {
        return new Problem(
                ProblemCode.CHECKED_EXCEPTION,
                span,
                "'" + method + "' throws " + exception
                        + ", which a stream or a future cannot declare. Call it from a default"
                        + " method that handles that.");
    }

    public static Problem endlessJoin(Span span) {
        return new Problem(
                        UNBOUNDED_STREAM,
                        span,
                        "This side of a join is held in memory, and this stream may never end. To join a list, write the"
                                + " stream first. To join two streams, give each a window, as in:"
                                + " from a in s window 60s join b in t window 60s on ...")
                .withNote(IF_IT_ENDS);
    }

    public static Problem dependsOnRow(Span span) {
        return new Problem(
                DEPENDS_ON_ROW,
                span,
                "A stream that depends on the row cannot be waited for here. Read it with a further 'from' of the outermost"
                        + " query, as in: from x in xs from y in lookup(x)");
    }

    public static Problem needsReactiveResult(Span span) {
        return new Problem(
                RESULT_TYPE,
                span,
                "A query that reads a stream, or has parallel(n), must return a Flux or a Publisher, or else a Mono,"
                        + " a CompletableFuture or a CompletionStage of its value or list.");
    }

    public static Problem misplacedParallel(Span span) {
        return new Problem(
                NOT_PARALLEL,
                span,
                "parallel(n) belongs on the first source of a query that gives a stream, and not inside a window or a row."
                        + " For lists, use @parallel.");
    }

    public static Problem parallelHint(Span span) {
        return new Problem(
                NOT_PARALLEL, span, "@parallel is for lists. On a stream, write: from x in xs parallel(4) select ...");
    }

    public static Problem optionalRow(Span span) {
        return new Problem(
                OPTIONAL_VALUE,
                span,
                "A stream or a window cannot give none, but this value can be none. Give a default with ??, drop such rows"
                        + " with 'where', or select a record.");
    }

    public static Problem optionalResult(Span span, String place, String javaType) {
        return new Problem(
                OPTIONAL_VALUE,
                span,
                place + " cannot be null, but this value can be none. Give a default with ??, or use Optional<"
                        + javaType + ">.");
    }

    public static Problem boundedList(String parameter) {
        return new Problem(BAD_DECLARATION, null, "'" + parameter + "' is not a stream, so it cannot be @Bounded.");
    }

    public static Problem needsEventTime(Span span) {
        return new Problem(
                BAD_WINDOW,
                span,
                "The rows of a list do not arrive at any time, so say which time they have, as in: window 1h by e.at");
    }

    public static Problem onlyFor(Span span, String word, String kind) {
        return new Problem(BAD_WINDOW, span, "'" + word + "' is only for " + kind + ".");
    }

    public static Problem unmatchedWindow(Span span) {
        return new Problem(
                BAD_WINDOW,
                span,
                "A further source can have a window only if the first has one of the same kind, size and step, and neither"
                        + " has 'into'.");
    }

    public static Problem compared(Span span) {
        return new Problem(
                ProblemCode.WRONG_TYPE,
                span,
                "A stream cannot be compared, sorted by or grouped by. Compare the events of two with zip, or make a list of"
                        + " one that ends, as in: from x in xs select x");
    }

    public static Problem notInWindow(Span span, String variable) {
        return new Problem(
                ProblemCode.NOT_AGGREGATED,
                span,
                "After 'into', each window is one row, and '" + variable
                        + "' has a value for each of its events. Put it in an"
                        + " aggregate such as sum or max, or drop 'into' for the clauses to run within each window.");
    }

    /** {@code example} is the clause as it might be written. */
    public static Problem notAfterSource(Span span, String example) {
        return new Problem(
                ProblemCode.SYNTAX,
                span,
                "'" + span.excerpt() + "' goes right after a source, before any join or where, as in: from e in events "
                        + example + " where ... To filter first, write: from e in filter(events, x => ...) " + example);
    }

    public static Problem havingWithoutGroup(Span span) {
        return new Problem(
                ProblemCode.SYNTAX, span, "'having' goes right after 'group by ... into'. Write 'where' here.");
    }
}
