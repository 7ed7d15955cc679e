package dev.mochiquery.io.text;

import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Whether the dates of a column that end with the year start with the day or with the month. */
final class DayOrder {
    private static final int MONTHS = 12;
    private static final char ANY = 0;

    private final Column column;
    private @Nullable String settledBy;
    private boolean isDayFirst;
    private char settledSeparator = ANY;

    DayOrder(Column column, @Nullable DatePattern pattern) {
        this.column = column;
        if (pattern != null && pattern.endsWithYear()) {
            settledBy = "the option date_format";
            isDayFirst = pattern.hasDayFirst();
        }
    }

    /** Reads the three numbers of the date in {@code value}. Throws {@link java.time.DateTimeException} if there is no such day. */
    LocalDate read(String value, int first, char separator, int second, int year) {
        if (first == second) {
            return LocalDate.of(year, first, first);
        }
        boolean showsOrder = first > MONTHS || second > MONTHS;
        // Dates with another separator came from somewhere else, and say nothing about this one.
        boolean followsEarlier = settledBy != null && (settledSeparator == ANY || settledSeparator == separator);
        // Nobody who writes dots puts the month first, unless an earlier date has shown it.
        if (!showsOrder && !followsEarlier && separator != '.') {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " could have the day or the month first. Say which with "
                            + option(true, separator) + " or " + option(false, separator));
        }
        boolean hasDayFirst = showsOrder ? first > MONTHS : !followsEarlier || isDayFirst;
        LocalDate date = hasDayFirst ? LocalDate.of(year, second, first) : LocalDate.of(year, first, second);
        if (settledBy == null) {
            settledBy = "the earlier date " + BadRow.quoted(value);
            isDayFirst = hasDayFirst;
            settledSeparator = separator;
        } else if (hasDayFirst != isDayFirst) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " has the " + (hasDayFirst ? "day" : "month")
                            + " first, but " + settledBy + " put the " + (isDayFirst ? "day" : "month")
                            + " first in this column. If they all are like this one, say so with "
                            + option(hasDayFirst, separator));
        }
        return date;
    }

    private static String option(boolean hasDayFirst, char separator) {
        return "{date_format: '" + (hasDayFirst ? "dd/MM/yyyy" : "MM/dd/yyyy").replace('/', separator) + "'}";
    }
}
