package dev.mochiquery.io.text;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Base64;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the kinds that are spelt the same everywhere: a character, bytes, a UUID and a duration. */
final class FixedSpellingParser extends ValueParser {
    private static final int BASE64_BLOCK = 4;
    private static final Pattern STOPWATCH = Pattern.compile("(-?)(\\d{1,15}):([0-5]\\d):([0-5]\\d(?:\\.\\d{1,9})?)");

    private final Kind kind;

    FixedSpellingParser(Column column) {
        super(column);
        kind = column.type().kind();
    }

    @Override
    public void parse(char[] text, int offset, int length, Values into, int index) {
        if (kind == Kind.CHAR && length == 1) {
            put(String.valueOf(text[offset]), into, index);
        } else {
            super.parse(text, offset, length, into, index);
        }
    }

    /** Empty text and NULL are both whole Base64. */
    @Override
    boolean meansNone(String value) {
        return super.meansNone(value) && !(kind == Kind.BYTES && value.length() % BASE64_BLOCK == 0);
    }

    @Override
    void put(String value, Values into, int index) {
        try {
            if (kind == Kind.CHAR && value.length() == 1) {
                into.set(index, value);
            } else if (kind == Kind.BYTES) {
                column.putObject(into, index, Base64.getDecoder().decode(value));
            } else if (kind == Kind.UUID) {
                column.putObject(into, index, uuid(value));
            } else if (kind == Kind.DURATION) {
                column.putObject(into, index, duration(value));
            } else {
                throw column.wrong(value);
            }
        } catch (IllegalArgumentException | DateTimeException invalid) {
            throw column.wrong(value);
        }
    }

    /** Java alone would take 1-2-3-4-5, and a UUID that has lost its end. */
    private UUID uuid(String value) {
        UUID uuid = UUID.fromString(value);
        if (!uuid.toString().equalsIgnoreCase(value)) {
            throw column.wrong(value);
        }
        return uuid;
    }

    private static Duration duration(String value) {
        Matcher stopwatch = STOPWATCH.matcher(value);
        return Duration.parse(stopwatch.matches() ? stopwatch.replaceFirst("$1PT$2H$3M$4S") : value);
    }
}
