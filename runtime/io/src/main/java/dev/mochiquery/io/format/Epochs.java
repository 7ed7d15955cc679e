package dev.mochiquery.io.format;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Locale;

/**
 * Times as binary formats hold them: a count of one of these units since 1970, or since midnight. Each method throws a
 * {@link BadRow} about {@code column} for a value that does not fit, and rounds nothing.
 */
public enum Epochs {
    SECONDS(1),
    MILLISECONDS(1_000),
    MICROSECONDS(1_000_000),
    NANOSECONDS(1_000_000_000);

    private static final int SECONDS_PER_DAY = 86_400;

    private final long perSecond;
    private final int nanos;

    Epochs(int perSecond) {
        this.perSecond = perSecond;
        nanos = 1_000_000_000 / perSecond;
    }

    /** The unit of a column of times that is being written. */
    public static Epochs of(Digits digits) {
        return digits.scale() > 6 ? NANOSECONDS : MICROSECONDS;
    }

    /** Days since 1970, which these formats hold in 32 bits. */
    public static int days(LocalDate date, String column) {
        long days = date.toEpochDay();
        if (days != (int) days) {
            throw new BadRow(column, BadRow.quoted(date) + " is too far from 1970 for the file's 32-bit count of days");
        }
        return (int) days;
    }

    public Instant instant(long count, String column) {
        try {
            return Instant.ofEpochSecond(Math.floorDiv(count, perSecond), fraction(count));
        } catch (DateTimeException tooFar) {
            throw noSuch("date", count, column);
        }
    }

    public LocalDateTime dateTime(long count, String column) {
        try {
            return LocalDateTime.ofEpochSecond(Math.floorDiv(count, perSecond), fraction(count), ZoneOffset.UTC);
        } catch (DateTimeException tooFar) {
            throw noSuch("date", count, column);
        }
    }

    public LocalTime time(long count, String column) {
        if (count < 0 || count >= SECONDS_PER_DAY * perSecond) {
            throw noSuch("time of day", count, column);
        }
        return LocalTime.ofNanoOfDay(count * nanos);
    }

    public Duration duration(long count) {
        return Duration.ofSeconds(Math.floorDiv(count, perSecond), fraction(count));
    }

    public long count(Instant instant, String column) {
        return count(instant.getEpochSecond(), instant.getNano(), instant, column);
    }

    public long count(LocalDateTime time, String column) {
        return count(time.toEpochSecond(ZoneOffset.UTC), time.get(ChronoField.NANO_OF_SECOND), time, column);
    }

    public long count(LocalTime time, String column) {
        return count(time.toSecondOfDay(), time.get(ChronoField.NANO_OF_SECOND), time, column);
    }

    private long count(long seconds, int nano, Object value, String column) {
        if (nano % nanos != 0) {
            throw new BadRow(column, BadRow.quoted(value) + " is not a whole number of " + unit());
        }
        // Before 1970 the seconds alone can overflow where the whole value does not.
        int borrowed = seconds < 0 ? 1 : 0;
        try {
            return Math.addExact(
                    Math.multiplyExact(seconds + borrowed, perSecond), nano / nanos - borrowed * perSecond);
        } catch (ArithmeticException tooFar) {
            String why = this == NANOSECONDS
                    ? ", which holds the years 1678 to 2261. Truncate the column's values to microseconds to hold more"
                    : "";
            throw new BadRow(
                    column,
                    BadRow.quoted(value) + " is too far from 1970 for the file's 64-bit count of " + unit() + why);
        }
    }

    private int fraction(long count) {
        return (int) Math.floorMod(count, perSecond) * nanos;
    }

    private BadRow noSuch(String thing, long count, String column) {
        return new BadRow(column, "a count of " + count + " " + unit() + " is no " + thing);
    }

    private String unit() {
        return name().toLowerCase(Locale.ROOT);
    }
}
