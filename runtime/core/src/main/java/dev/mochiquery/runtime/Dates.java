package dev.mochiquery.runtime;

import java.time.LocalDate;
import java.time.OffsetTime;

/** Dates and times as keys. */
public final class Dates {
    private Dates() {}

    /** A long that is equal and ordered exactly as the date is, and much cheaper than its epoch day. */
    public static long code(LocalDate date) {
        return ((long) date.getYear() << 9) + (date.getMonthValue() << 5) + date.getDayOfMonth();
    }

    static LocalDate ofCode(long code) {
        return LocalDate.of((int) (code >> 9), (int) (code >> 5) & 15, (int) code & 31);
    }

    /** The nanoseconds since midnight in UTC, which may be negative or more than a day. */
    public static long code(OffsetTime time) {
        return time.toLocalTime().toNanoOfDay() - time.getOffset().getTotalSeconds() * 1_000_000_000L;
    }
}
