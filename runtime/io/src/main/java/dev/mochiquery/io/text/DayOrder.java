package dev.mochiquery.io.text;

import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether the dates of a column that end with the year start with the day or with the month. */
final class DayOrder {
    private static final int MONTHS = 12;
    private static final char ANY = 0;

    private final Column column;
    private final Supplier<Stream<String>> firstCells;
    private boolean hasLookedAhead;
    private @Nullable String settledBy;
    private boolean isDayFirst;
    private char settledSeparator = ANY;

    DayOrder(Column column, @Nullable DatePattern pattern, Supplier<Stream<String>> firstCells) {
        this.firstCells = firstCells;
        this.column = column;
        if (pattern != null && pattern.endsWithYear()) {
            settledBy = "the option date_format";
            isDayFirst = pattern.hasDayFirst();
        }
    }

    /** Reads the three numbers of the date in {@code value}. Throws {@link DateTimeException} if there is no such day. */
    LocalDate read(String value, int first, char separator, int second, int year) {
        if (first == second) {
            return LocalDate.of(year, first, first);
        }
        boolean showsOrder = first > MONTHS || second > MONTHS;
        // Nobody who writes dots puts the month first, unless an earlier date has shown it.
        boolean isAmbiguous = !showsOrder && separator != '.';
        if (isAmbiguous && settledBy == null && !hasLookedAhead) {
            lookAhead(separator);
        }
        // Dates with another separator came from somewhere else, and say nothing about this one.
        boolean followsEarlier = settledBy != null && (settledSeparator == ANY || settledSeparator == separator);
        if (isAmbiguous && !followsEarlier) {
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

    /** Takes the order that the column's first cells show, unless they show both. */
    private void lookAhead(char separator) {
        hasLookedAhead = true;
        Map<Boolean, String> witnesses = new HashMap<>();
        firstCells.get().map(String::strip).forEach(cell -> {
            DayOrder shown = shownBy(cell);
            if (shown != null && shown.settledSeparator == separator) {
                witnesses.putIfAbsent(shown.isDayFirst, cell);
            }
        });
        if (witnesses.size() == 1) {
            isDayFirst = witnesses.containsKey(true);
            settledBy =
                    "the date " + BadRow.quoted(witnesses.values().iterator().next());
            settledSeparator = separator;
        }
    }

    /** The order of a column that has only this cell, or null if the cell could not be read there. */
    private @Nullable DayOrder shownBy(String cell) {
        DayOrder alone = new DayOrder(column, null, Stream::empty);
        try {
            return cell.length() <= TimeSpellings.MAX_LENGTH && TimeSpellings.dateAndTime(cell, alone) != null
                    ? alone
                    : null;
        } catch (BadRow | DateTimeException ambiguousOrWrong) {
            return null;
        }
    }

    private static String option(boolean hasDayFirst, char separator) {
        return "{date_format: '" + (hasDayFirst ? "dd/MM/yyyy" : "MM/dd/yyyy").replace('/', separator) + "'}";
    }
}
