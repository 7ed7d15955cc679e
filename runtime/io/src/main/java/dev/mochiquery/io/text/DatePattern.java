package dev.mochiquery.io.text;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The option {@code date_format}. One pattern serves a whole file, so it may suit only some of the columns. */
final class DatePattern {
    private static final Pattern LITERAL = Pattern.compile("'[^']*'");
    private static final Pattern LITERAL_OR_YEAR = Pattern.compile(LITERAL + "|y");
    private static final ZonedDateTime SAMPLE = ZonedDateTime.of(2024, 12, 31, 13, 0, 0, 0, ZoneOffset.UTC);

    private final String pattern;
    private final String letters;
    private final DateTimeFormatter formatter;

    /** Unlike the formatter, this tells of text that does not match without an exception. */
    private final Format parser;

    DatePattern(String pattern) {
        this.pattern = pattern;
        letters = LITERAL.matcher(pattern).replaceAll("").replace('u', 'y').replace('L', 'M');
        // Only a strict formatter refuses 31 February, and to it y is a year of an era that the text must name.
        String proleptic = letters.contains("G")
                ? pattern
                : LITERAL_OR_YEAR
                        .matcher(pattern)
                        .replaceAll(part -> part.group().equals("y") ? "u" : Matcher.quoteReplacement(part.group()));
        formatter = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(proleptic)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
        parser = formatter.toFormat();
    }

    /** Null if the option is not set. */
    static @Nullable DatePattern of(Options options) {
        DatePattern pattern = options.dateFormat().map(DatePattern::new).orElse(null);
        if (pattern != null && !pattern.isComplete()) {
            throw new BadFile("the option " + pattern + " gives no whole date or time. The year is yyyy, the month MM,"
                    + " the day dd, the hour HH (or hh with a, for AM and PM) and the minute mm");
        }
        return pattern;
    }

    private boolean isComplete() {
        try {
            return read(formatter.format(SAMPLE)) != null;
        } catch (DateTimeException unprintable) {
            return false;
        }
    }

    boolean hasDayFirst() {
        return letters.contains("d") && letters.indexOf('d') < letters.indexOf('M');
    }

    boolean endsWithYear() {
        return letters.contains("d") && letters.contains("M") && letters.indexOf('y') > letters.indexOf('M');
    }

    /** Null if the value does not match. A time may follow a date that does. */
    @Nullable
    Temporal read(String value) {
        ParsePosition position = new ParsePosition(0);
        Temporal start = parser.parseObject(value, position) instanceof TemporalAccessor parts ? whole(parts) : null;
        String rest = value.substring(position.getIndex());
        if (rest.isEmpty()) {
            return start;
        }
        return start instanceof LocalDate date && !rest.startsWith("T") ? TimeSpellings.withTime(date, rest) : null;
    }

    /** Null if a part would be left over, such as an hour with no AM or PM. */
    private static @Nullable Temporal whole(TemporalAccessor parts) {
        LocalDate date = parts.query(TemporalQueries.localDate());
        LocalTime time = parts.query(TemporalQueries.localTime());
        ZoneId zone = parts.query(TemporalQueries.zone());
        if (time == null
                && (parts.isSupported(ChronoField.HOUR_OF_AMPM) || parts.isSupported(ChronoField.MINUTE_OF_HOUR))) {
            return null;
        } else if (date != null) {
            return time == null ? date : zone == null ? date.atTime(time) : ZonedDateTime.from(parts);
        } else if (parts.isSupported(ChronoField.DAY_OF_MONTH) || parts.isSupported(ChronoField.DAY_OF_YEAR)) {
            return null;
        }
        boolean isMonth = parts.isSupported(ChronoField.YEAR) && parts.isSupported(ChronoField.MONTH_OF_YEAR);
        return isMonth && time == null ? YearMonth.from(parts) : time;
    }

    /** Whether it has the parts of this kind of value, and no others. */
    boolean suits(Kind kind) {
        Temporal sample = switch (kind) {
            case LOCAL_DATE -> SAMPLE.toLocalDate();
            case LOCAL_TIME -> SAMPLE.toLocalTime();
            case LOCAL_DATE_TIME -> SAMPLE.toLocalDateTime();
            case YEAR_MONTH -> YearMonth.from(SAMPLE);
            default -> SAMPLE.toInstant();
        };
        return exactly(sample) != null;
    }

    String print(Temporal value) {
        String text = exactly(value);
        if (text == null) {
            throw new BadRow(
                    "",
                    BadRow.quoted(value) + " would not be read back the same from " + this
                            + ". Give the pattern all its parts, or truncate the value in the query");
        }
        return text;
    }

    /** Null if the pattern loses some of the value. */
    private @Nullable String exactly(Temporal value) {
        try {
            Temporal printable = value instanceof Instant instant
                    ? instant.atZone(ZoneOffset.UTC)
                    : value instanceof OffsetDateTime time ? time.toZonedDateTime() : value;
            String text = formatter.format(printable);
            Temporal back = read(text);
            boolean isSame = (value instanceof Instant && back instanceof ZonedDateTime zoned)
                    ? zoned.toInstant().equals(value)
                    : printable.equals(back);
            return isSame ? text : null;
        } catch (DateTimeException lacksAPart) {
            return null;
        }
    }

    @Override
    public String toString() {
        return "date_format " + BadRow.quoted(pattern);
    }
}
