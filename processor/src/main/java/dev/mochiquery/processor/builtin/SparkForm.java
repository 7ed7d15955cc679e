package dev.mochiquery.processor.builtin;

import org.jspecify.annotations.Nullable;

/**
 * An operation as a Spark column. One that has none runs on the executors as the same Java that it is on lists.
 *
 * @param isSure false if it gives null where it overflows or differs, which the Java then decides
 * @param extra a literal argument after the operation's own
 */
public record SparkForm(
        Kind kind,
        String function,
        boolean isSure,
        @Nullable String extra) {
    public enum Kind {
        /** A method of Spark's {@code functions}. */
        FUNCTION,
        /** A method of Spark's {@code Column}. */
        OPERATOR,
        /** A method of the runtime's {@code Columns}. */
        RUNTIME,
        /** The name of the type to cast to. */
        CAST
    }

    static SparkForm of(String function) {
        return new SparkForm(Kind.FUNCTION, function, true, null);
    }

    static SparkForm attempting(Kind kind, String function) {
        return new SparkForm(kind, function, false, null);
    }

    static SparkForm cast(String type) {
        return new SparkForm(Kind.CAST, type, true, null);
    }
}
