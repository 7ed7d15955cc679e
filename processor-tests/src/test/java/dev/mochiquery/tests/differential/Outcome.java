package dev.mochiquery.tests.differential;

import dev.mochiquery.runtime.MochiQueryException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** What a call gave: rows, each a list of its values, or else an exception. */
record Outcome(List<List<Object>> rows, Throwable thrown) {
    private static final double TOLERANCE = 1e-12;

    static Outcome of(List<List<Object>> rows) {
        return new Outcome(rows, null);
    }

    static Outcome threw(Throwable thrown) {
        return new Outcome(List.of(), thrown);
    }

    boolean failed() {
        return thrown != null;
    }

    /** Whether it threw something that no query may throw. */
    boolean crashed() {
        return failed() && !(thrown instanceof MochiQueryException);
    }

    /** Equality to the last detail: a decimal's scale and the sign of a zero show which of equal values was kept. */
    boolean sameAs(Outcome other) {
        return !failed() && !other.failed() && rows.equals(other.rows);
    }

    /** Equality by value, since SQL has one scale for a column, and its own number types. */
    boolean sameAsSql(Outcome sql) {
        return allMatch(rows, sql.rows, (a, b) -> allMatch(a, b, Outcome::sameValue));
    }

    /** The same exception, or the same rows but for the last digits of floats. */
    boolean sameButForRounding(Outcome other) {
        if (failed() || other.failed()) {
            return toString().equals(other.toString());
        }
        BiPredicate<Object, Object> same = (a, b) -> a instanceof Double ? sameValue(a, b) : Objects.equals(a, b);
        return allMatch(rows, other.rows, (a, b) -> allMatch(a, b, same));
    }

    private static <T> boolean allMatch(List<T> a, List<T> b, BiPredicate<T, T> same) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(n -> same.test(a.get(n), b.get(n)));
    }

    private static boolean sameValue(Object ours, Object sql) {
        if (ours instanceof Double a && sql instanceof Double b) {
            return a.equals(b) || (Double.isFinite(a) && Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a)));
        }
        if (ours instanceof Number && sql instanceof Number && !(ours instanceof Double) && !(sql instanceof Double)) {
            return new BigDecimal(ours.toString()).compareTo(new BigDecimal(sql.toString())) == 0;
        }
        return Objects.equals(ours instanceof Row.Colour colour ? Integer.valueOf(colour.rank()) : ours, sql);
    }

    @Override
    public String toString() {
        return failed() ? thrown.toString() : rows.toString();
    }
}
