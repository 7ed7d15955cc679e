package dev.mochiquery.spark;

import dev.mochiquery.runtime.MochiQueryException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;

/** Refuses the values that Spark would round or wrap without a word. */
final class Exact {
    private static final int SCALE = 18;
    private static final int WHOLE_DIGITS = 20;
    private static final int NANOS_PER_MICRO = 1_000;

    private Exact() {}

    static BigDecimal decimal(BigDecimal value) {
        BigDecimal shortest = value.scale() > SCALE ? value.stripTrailingZeros() : value;
        if (shortest.scale() > SCALE
                || (shortest.signum() != 0 && (long) shortest.precision() - shortest.scale() > WHOLE_DIGITS)) {
            throw refusal(
                    value,
                    "a decimal has at most " + WHOLE_DIGITS + " digits before the point and " + SCALE
                            + " after it. Round it");
        }
        return shortest;
    }

    /** Without the zeros that Spark has padded it with. */
    static BigDecimal plain(BigDecimal padded) {
        BigDecimal shortest = padded.stripTrailingZeros();
        return shortest.scale() < 0 ? shortest.setScale(0) : shortest;
    }

    static Object time(Object value) {
        if (value instanceof LocalDate date && date.toEpochDay() != (int) date.toEpochDay()) {
            throw refusal(value, "a date is within about five million years of 1970");
        }
        if (nanosOf(value) % NANOS_PER_MICRO != 0) {
            throw refusal(value, "a time is held to the microsecond. Use truncatedTo(ChronoUnit.MICROS)");
        }
        return value;
    }

    private static int nanosOf(Object time) {
        if (time instanceof Duration length) {
            return length.getNano();
        }
        return time instanceof Instant instant
                ? instant.getNano()
                : time instanceof LocalDateTime local ? local.getNano() : 0;
    }

    /** The nearest value above or below that Spark holds, which a column compares with as it would with this one. */
    static Object nearest(Object value, boolean isAbove) {
        if (value instanceof BigDecimal number) {
            return number.scale() <= SCALE
                    ? number
                    : number.setScale(SCALE, isAbove ? RoundingMode.CEILING : RoundingMode.FLOOR);
        }
        int extra = nanosOf(value) % NANOS_PER_MICRO;
        Duration change = Duration.ofNanos(extra != 0 && isAbove ? NANOS_PER_MICRO - extra : -extra);
        if (change.isZero()) {
            return value;
        }
        return value instanceof Duration length ? length.plus(change) : ((Temporal) value).plus(change);
    }

    private static MochiQueryException refusal(Object value, String limit) {
        return new MochiQueryException("a Spark column", "cannot hold " + value + " exactly: " + limit, null);
    }
}
