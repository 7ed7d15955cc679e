package dev.mochiquery.spark;

import dev.mochiquery.runtime.MochiQueryException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import scala.Tuple2;

/** Refuses the values that Spark would round or wrap without a word. */
final class Exact {
    private static final int SCALE = 18;
    private static final int WHOLE_DIGITS = 20;
    private static final int NANOS_PER_MICRO = 1_000;

    // A little short of Spark's own limits, at which its change of calendars for a filter on a file overflows.
    private static final long FARTHEST_DAY = 2_100_000_000L;
    private static final long FARTHEST_SECOND = 9_200_000_000_000L;

    private Exact() {}

    /** Whether a column can have this very value. */
    static boolean isHeld(Object value) {
        if (value instanceof BigDecimal number) {
            return fits(number.stripTrailingZeros());
        }
        return value instanceof BigInteger whole
                ? fits(new BigDecimal(whole))
                : nearest(value, false).equals(value);
    }

    private static boolean fits(BigDecimal value) {
        return value.scale() <= SCALE
                && (value.signum() == 0 || (long) value.precision() - value.scale() <= WHOLE_DIGITS);
    }

    static BigDecimal decimal(BigDecimal value) {
        BigDecimal shortest = value.scale() > SCALE ? value.stripTrailingZeros() : value;
        if (!fits(shortest)) {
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

    /** What a column holds of it, and what is left. That is less than one, so its text orders as it does. */
    static Tuple2<BigDecimal, String> split(BigDecimal value) {
        BigDecimal held = decimal(value.setScale(SCALE, RoundingMode.FLOOR));
        return new Tuple2<>(held, plain(value.subtract(held)).toPlainString());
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

    // Only the part below a second matters here.
    @SuppressWarnings({"JavaDurationGetSecondsGetNano", "JavaInstantGetSecondsGetNano", "JavaLocalDateTimeGetNano"})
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
        // LocalDate.MIN and its like are the usual way to leave a range open.
        if (value instanceof LocalDate date && Math.abs(date.toEpochDay()) > FARTHEST_DAY) {
            return LocalDate.ofEpochDay(Long.signum(date.toEpochDay()) * FARTHEST_DAY);
        } else if (value instanceof Instant instant && Math.abs(instant.getEpochSecond()) > FARTHEST_SECOND) {
            return Instant.ofEpochSecond(Long.signum(instant.getEpochSecond()) * FARTHEST_SECOND);
        } else if (value instanceof LocalDateTime local) {
            return LocalDateTime.ofInstant((Instant) nearest(local.toInstant(ZoneOffset.UTC), isAbove), ZoneOffset.UTC);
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
