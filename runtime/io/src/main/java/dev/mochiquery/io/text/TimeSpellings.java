package dev.mochiquery.io.text;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ways to write dates and times that need no pattern. A year has four digits, since two leave the century to a guess.
 * Each method gives null for other text, and throws {@link java.time.DateTimeException} for a day or an hour that does
 * not exist.
 */
final class TimeSpellings {
    /** Longer text is no date, and is not worth matching. */
    static final int MAX_LENGTH = 200;

    private static final String YEAR = "(?<year>\\d{4})";
    private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
    private static final String MONTH = "(?<month>\\d{1,2})";
    private static final String MONTH_NAME = "(?<month>[a-z]{3,9})";
    private static final String GAP = "[-/.,\\h]{0,2}";
    private static final String CLOCK = "(?<hour>\\d{1,2}):(?<minute>\\d\\d)"
            + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9})0*+)?)?(?:\\h?(?<half>[ap])\\.?m\\.?)?";

    private static final Pattern YEAR_LAST = pattern("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})(?!\\d)");
    private static final Pattern[] DATES = {
        pattern("(?<year>\\d{4}|[-+]\\d{4,9})([-/.])" + MONTH + "\\2" + DAY),
        pattern("(?<year>(?:19|20)\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)"),
        pattern(DAY + GAP + MONTH_NAME + GAP + YEAR),
        pattern(MONTH_NAME + GAP + DAY + "[-/.,\\h]{1,2}" + YEAR),
        pattern(YEAR + GAP + MONTH_NAME + GAP + DAY)
    };
    private static final Pattern[] MONTHS = {
        pattern("(?<year>[-+]?\\d{4,9})[-/.]" + MONTH),
        pattern(MONTH + "[-/.]" + YEAR),
        pattern(MONTH_NAME + GAP + YEAR)
    };
    private static final Pattern WEEKDAY = pattern("((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*),?\\h");
    private static final Pattern TIME = pattern(CLOCK);
    private static final Pattern AFTER_DATE = pattern("(?:T|,?\\h+)" + CLOCK
            + "(?<zone>\\h?(?:Z|UTC|GMT|(?:UTC|GMT)?(?<offset>[-+]\\d{1,2}|[-+]\\d\\d(?::?\\d\\d){1,2})))?");

    private TimeSpellings() {}

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** A date, with the time and the offset that follow it, if any. */
    static @Nullable Temporal dateAndTime(String value, DayOrder order) {
        Matcher yearLast = YEAR_LAST.matcher(value);
        if (yearLast.lookingAt()) {
            LocalDate date = order.read(
                    value,
                    Integer.parseInt(yearLast.group(1)),
                    yearLast.group(2).charAt(0),
                    Integer.parseInt(yearLast.group(3)),
                    Integer.parseInt(yearLast.group(4)));
            return withTime(date, value.substring(yearLast.end()));
        }
        for (Pattern spelling : DATES) {
            Matcher date = spelling.matcher(value);
            YearMonth month = date.lookingAt() ? monthIn(date) : null;
            if (month != null) {
                return withTime(month.atDay(number(date, "day")), value.substring(date.end()));
            }
        }
        return afterWeekday(value, order);
    }

    private static @Nullable Temporal afterWeekday(String value, DayOrder order) {
        Matcher weekday = WEEKDAY.matcher(value);
        Temporal date = weekday.lookingAt() ? dateAndTime(value.substring(weekday.end()), order) : null;
        return date != null && abbreviates(weekday.group(1), DayOfWeek.from(date)) ? date : null;
    }

    /** {@code rest} is all that follows the date. */
    static @Nullable Temporal withTime(LocalDate date, String rest) {
        if (rest.isEmpty()) {
            return date;
        }
        Matcher after = AFTER_DATE.matcher(rest);
        LocalTime time = after.matches() ? timeIn(after) : null;
        if (time == null) {
            return null;
        } else if (after.group("zone") == null) {
            return date.atTime(time);
        }
        String offset = after.group("offset");
        return date.atTime(time).atOffset(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
    }

    static @Nullable LocalTime timeOfDay(String value) {
        Matcher clock = TIME.matcher(value);
        return clock.matches() ? timeIn(clock) : null;
    }

    static @Nullable YearMonth yearAndMonth(String value) {
        for (Pattern spelling : MONTHS) {
            Matcher month = spelling.matcher(value);
            if (month.matches()) {
                return monthIn(month);
            }
        }
        return null;
    }

    private static @Nullable YearMonth monthIn(Matcher match) {
        String written = match.group("month");
        if (Character.isDigit(written.charAt(0))) {
            return YearMonth.of(number(match, "year"), Integer.parseInt(written));
        }
        for (Month month : Month.values()) {
            if (abbreviates(written, month)) {
                return YearMonth.of(number(match, "year"), month);
            }
        }
        return null;
    }

    private static boolean abbreviates(String written, Enum<?> name) {
        return name.name().startsWith(written.toUpperCase(Locale.ROOT));
    }

    private static @Nullable LocalTime timeIn(Matcher clock) {
        int hour = number(clock, "hour");
        String half = clock.group("half");
        if (half != null) {
            if (hour < 1 || hour > 12) {
                return null;
            }
            hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        String fraction = clock.group("fraction");
        int nanos = fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
        return LocalTime.of(hour, number(clock, "minute"), number(clock, "second"), nanos);
    }

    private static int number(Matcher match, String group) {
        String digits = match.group(group);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
