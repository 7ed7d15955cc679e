package dev.mochiquery.io.text;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads dates and times: by the option {@code date_format} where that matches, and else by their usual spellings. */
final class TimeParser extends ValueParser {

    private final Kind kind;
    private final @Nullable DatePattern pattern;
    private final DayOrder order;

    /** Under yyyy-dd-MM, a date that only reads as ISO is a wrong one. */
    private final boolean needsPattern;

    TimeParser(Column column, @Nullable DatePattern pattern, Supplier<Stream<String>> firstCells) {
        super(column);
        this.pattern = pattern;
        kind = column.type().kind();
        order = new DayOrder(column, pattern, firstCells);
        needsPattern = pattern != null && pattern.hasDayFirst() && !pattern.endsWithYear() && pattern.suits(kind);
    }

    @Override
    public boolean parsePlain(char[] text, int offset, int length, Values into, int index) {
        try {
            Temporal time = pattern == null ? IsoTimes.read(text, offset, length) : null;
            if (time != null) {
                column.putObject(into, index, time);
            }
            return time != null;
        } catch (DateTimeException | BadRow wrong) {
            // The general way has the better words for what is wrong.
            return false;
        }
    }

    @Override
    void put(String value, Values into, int index) {
        Temporal time;
        try {
            time = value.length() > TimeSpellings.MAX_LENGTH ? null : read(value);
        } catch (DateTimeException impossible) {
            throw wrong(value, ": there is no such day or time");
        }
        if (time == null) {
            throw wrong(value, (pattern != null ? " in " + pattern : "") + adviceFor(value));
        }
        try {
            column.putObject(into, index, time);
        } catch (BadRow | DateTimeException otherKind) {
            throw wrong(value, ". The type that holds it is " + time.getClass().getSimpleName());
        }
    }

    private String adviceFor(String value) {
        if (value.chars().noneMatch(Character::isDigit)) {
            return ". If this is no row of the table, such as a line of totals, the option on_error can pass over it";
        } else if (value.matches("\\d{5}([.,]\\d+)?")) {
            return ". If it is a spreadsheet's count of days, format the column as dates there and export it again";
        }
        return pattern != null ? "" : PatternAdvice.forDate(value);
    }

    private @Nullable Temporal read(String value) {
        Temporal matched = pattern == null ? null : pattern.read(value);
        if (matched != null || needsPattern) {
            return matched;
        } else if (kind == Kind.LOCAL_TIME) {
            return TimeSpellings.timeOfDay(value);
        } else if (kind == Kind.YEAR_MONTH) {
            return TimeSpellings.yearAndMonth(value);
        } else if (value.endsWith("]")) {
            return ZonedDateTime.parse(value.replace(' ', 'T'));
        } else if (kind == Kind.INSTANT && (value.startsWith("+") || value.startsWith("-"))) {
            // An instant reaches a year further than any date does.
            return Instant.parse(value);
        }
        return TimeSpellings.dateAndTime(value, order);
    }

    private BadRow wrong(String value, String advice) {
        return new BadRow(column.path(), column.wrong(value).getMessage() + advice);
    }
}
