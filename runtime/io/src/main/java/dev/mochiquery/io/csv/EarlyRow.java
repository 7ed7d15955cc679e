package dev.mochiquery.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a file's first rows, as it reads with one separator. It is read on its own and leniently, since a title need not
 * be CSV at all, and a stray quote in it must not swallow the header.
 *
 * @param separator what it was split at
 * @param line where it starts, counted from zero
 * @param nextLine where the row after it starts
 * @param cells without their quotes
 */
record EarlyRow(char separator, int line, int nextLine, List<String> cells) {
    private static final int MAX_LINES = 50;

    /** Null if there is no such line to look at. */
    static @Nullable EarlyRow at(Lookahead text, int line, char separator) {
        String first = text.line(line);
        if (first == null) {
            return null;
        }
        StringBuilder row = new StringBuilder();
        boolean isInQuotes = false;
        for (int last = line; last < line + MAX_LINES; last++) {
            String more = last == line ? first : text.line(last);
            if (more == null) {
                break;
            }
            row.append(more);
            isInQuotes = endsInQuotes(more, isInQuotes, separator);
            if (!isInQuotes) {
                return new EarlyRow(separator, line, last + 1, split(row.toString(), separator));
            }
        }
        return new EarlyRow(separator, line, line + 1, split(first, separator));
    }

    /** A quote in the middle of an unquoted cell, as in {@code 12" pipe}, opens nothing. */
    private static boolean endsInQuotes(String line, boolean startsInQuotes, char separator) {
        boolean isInQuotes = startsInQuotes;
        int closed = -1;
        for (int at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) {
            if (isInQuotes) {
                isInQuotes = false;
                closed = at;
            } else {
                isInQuotes = at == closed + 1 || line.charAt(at - 1) == separator;
            }
        }
        return isInQuotes;
    }

    private static List<String> split(String row, char separator) {
        try {
            return List.of(CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .ofSingleCsvRecord(StringArrayHandler.of(limits -> limits.maxFields(Integer.MAX_VALUE)), row));
        } catch (CsvParseException notCsvWithThisSeparator) {
            return List.of(row.strip());
        }
    }

    /** Up to {@code count} rows that are not blank, from a line on. */
    static List<EarlyRow> from(Lookahead text, int line, char separator, int count) {
        List<EarlyRow> rows = new ArrayList<>();
        int next = line;
        while (rows.size() < count) {
            EarlyRow row = at(text, next, separator);
            if (row == null) {
                break;
            } else if (row.filledWidth() > 0) {
                rows.add(row);
            }
            next = row.nextLine();
        }
        return rows;
    }

    int width() {
        return cells.size();
    }

    /** Its width without the blank cells at its end. */
    int filledWidth() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    /** Whether a cell ends with a colon, and the next is a value for it. */
    boolean hasLabelAt(int place) {
        return endsWithColon(place)
                && place + 1 < width()
                && !cells.get(place + 1).isBlank()
                && !endsWithColon(place + 1);
    }

    private boolean endsWithColon(int place) {
        return cells.get(place).strip().endsWith(":");
    }
}
