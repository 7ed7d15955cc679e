package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.MISSING_ORDER;
import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_ON_SPARK;

import org.jspecify.annotations.Nullable;

/** What a query cannot do on Spark. */
public final class SparkProblems {
    private SparkProblems() {}

    public static Problem cannotRun(Span span, String what, String advice) {
        return new Problem(NOT_ON_SPARK, span, what + " cannot run on Spark. " + advice);
    }

    public static Problem cannotHold(@Nullable Span span, String obstacle) {
        return new Problem(NOT_ON_SPARK, span, "Spark cannot hold a " + obstacle + ".")
                .withNote("It holds numbers, strings, enums, UUID, LocalDate, LocalDateTime, Instant and Duration,"
                        + " and public records, lists, sets, arrays and maps of them.");
    }

    public static Problem needsOrder(Span span, String what) {
        return new Problem(
                MISSING_ORDER,
                span,
                what + " depends on the order of the rows, and on Spark they have none. Add an order by before it.");
    }

    public static Problem noDataset(Span span) {
        return cannotRun(span, "A query with no Dataset among its parameters", "Pass one, or return a List.");
    }
}
