package dev.mochiquery.io.text;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/** Reads what programs write, {@code 2024-12-31T23:59:30.25Z} or a start of it, many times faster than a formatter. */
final class IsoTimes {
    private static final int DATE_LENGTH = "2024-12-31".length();
    private static final int DATE_TIME_LENGTH = "2024-12-31T23:59:30".length();
    private static final int NANO_DIGITS = 9;

    private IsoTimes() {}

    /** Null for any other spelling. Throws {@link java.time.DateTimeException} if a part is not a number in its range. */
    static @Nullable Temporal read(char[] text, int at, int length) {
        if (length < DATE_LENGTH || text[at + 4] != '-' || text[at + 7] != '-') {
            return null;
        }
        int year = number(text, at, 4);
        int month = number(text, at + 5, 2);
        int day = number(text, at + 8, 2);
        if ((year | month | day) < 0) {
            return null;
        }
        LocalDate date = LocalDate.of(year, month, day);
        return length == DATE_LENGTH ? date : length < DATE_TIME_LENGTH ? null : withTime(date, text, at, length);
    }

    private static @Nullable Temporal withTime(LocalDate date, char[] text, int at, int length) {
        boolean isUtc = text[at + length - 1] == 'Z';
        int fractionLength = length - DATE_TIME_LENGTH - (isUtc ? 1 : 0);
        int nanos = fractionLength == 0 ? 0 : nanos(text, at + DATE_TIME_LENGTH, fractionLength - 1);
        if (nanos < 0
                || (text[at + 10] != 'T' && text[at + 10] != ' ')
                || text[at + 13] != ':'
                || text[at + 16] != ':') {
            return null;
        }
        LocalDateTime time =
                date.atTime(number(text, at + 11, 2), number(text, at + 14, 2), number(text, at + 17, 2), nanos);
        return isUtc ? time.toInstant(ZoneOffset.UTC) : time;
    }

    private static int nanos(char[] text, int point, int digits) {
        if (digits < 1 || digits > NANO_DIGITS || text[point] != '.') {
            return -1;
        }
        int nanos = number(text, point + 1, digits);
        for (int i = digits; i < NANO_DIGITS; i++) {
            nanos *= 10;
        }
        return nanos;
    }

    /** Negative unless they are all digits. */
    private static int number(char[] text, int at, int digits) {
        int number = 0;
        for (int i = at; i < at + digits; i++) {
            char digit = (char) (text[i] - '0');
            if (digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number;
    }
}
