package dev.mochiquery.runtime;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;

/** Arithmetic on {@code java.time} values. A result outside their range throws, as an overflow does. */
public final class Times {
    /** What {@link #truncate} can go back to the start of. */
    public enum Unit {
        HOUR,
        DAY,
        WEEK,
        MONTH,
        QUARTER,
        YEAR
    }

    private Times() {}

    @SuppressWarnings("unchecked") // Temporal promises that the result is of the same class.
    public static <T extends Temporal> T plus(T time, Duration duration, String site) {
        try {
            if (!(time instanceof LocalDate date)) {
                return (T) time.plus(duration);
            }
            if (!duration.equals(Duration.ofDays(duration.toDays()))) {
                throw new MochiQueryException(site, "a date moves only by whole days, and not by " + duration);
            }
            return (T) date.plusDays(duration.toDays());
        } catch (DateTimeException | ArithmeticException e) {
            throw outOfRange(site, e);
        }
    }

    public static <T extends Temporal> T minus(T time, Duration duration, String site) {
        return plus(time, minus(Duration.ZERO, duration, site), site);
    }

    public static Duration plus(Duration a, Duration b, String site) {
        try {
            return a.plus(b);
        } catch (ArithmeticException e) {
            throw outOfRange(site, e);
        }
    }

    public static Duration minus(Duration a, Duration b, String site) {
        try {
            return a.minus(b);
        } catch (ArithmeticException e) {
            throw outOfRange(site, e);
        }
    }

    /** {@code end - start}. */
    public static Duration difference(Temporal end, Temporal start) {
        return end instanceof LocalDate
                ? Duration.ofDays(ChronoUnit.DAYS.between(start, end))
                : Duration.between(start, end);
    }

    public static ZonedDateTime inZone(Instant time, ZoneId zone, String site) {
        try {
            return time.atZone(zone);
        } catch (DateTimeException e) {
            throw outOfRange(site, e);
        }
    }

    /** A week starts on Monday. */
    public static LocalDate truncate(LocalDate date, Unit unit) {
        return switch (unit) {
            case HOUR, DAY -> date;
            case WEEK -> date.with(ChronoField.DAY_OF_WEEK, 1);
            case MONTH -> date.withDayOfMonth(1);
            case QUARTER -> LocalDate.of(date.getYear(), date.getMonth().firstMonthOfQuarter(), 1);
            case YEAR -> date.withDayOfYear(1);
        };
    }

    public static LocalDateTime truncate(LocalDateTime time, Unit unit) {
        return unit == Unit.HOUR
                ? time.truncatedTo(ChronoUnit.HOURS)
                : truncate(time.toLocalDate(), unit).atStartOfDay();
    }

    public static OffsetDateTime truncate(OffsetDateTime time, Unit unit) {
        return truncate(time.toLocalDateTime(), unit).atOffset(time.getOffset());
    }

    /** A day starts when it does in the zone, which is not always at midnight. */
    public static ZonedDateTime truncate(ZonedDateTime time, Unit unit) {
        return unit == Unit.HOUR
                ? time.truncatedTo(ChronoUnit.HOURS)
                : truncate(time.toLocalDate(), unit).atStartOfDay(time.getZone());
    }

    private static MochiQueryException outOfRange(String site, RuntimeException cause) {
        return new MochiQueryException(site, "overflow: " + cause.getMessage());
    }

    /** Rounded down. A time without an offset is in UTC, and a date is its midnight. */
    public static long epochMillis(Temporal time, String site) {
        Instant instant = time instanceof Instant exact
                ? exact
                : time instanceof LocalDate date
                        ? date.atStartOfDay().toInstant(ZoneOffset.UTC)
                        : time instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(time);
        try {
            return instant.toEpochMilli();
        } catch (ArithmeticException e) {
            throw outOfRange(site, e);
        }
    }
}
