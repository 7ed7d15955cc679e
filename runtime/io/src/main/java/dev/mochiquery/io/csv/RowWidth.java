package dev.mochiquery.io.csv;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How many cells each row under a header must have. That is one number for the whole file: a row with a cell more or less
 * than the others may have any of its values in the wrong column, even if its last cell is empty.
 */
final class RowWidth {
    private static final int SAMPLE_ROWS = 20;
    private static final Pattern BEFORE_COMMA = Pattern.compile("\\s*[-+]?[\\d.]+");
    private static final Pattern AFTER_COMMA = Pattern.compile("(\\d+|\\d{3}\\.\\d+)\\s*");

    private RowWidth() {}

    /** The header's own width, unless only the header, or only the rows, end with separators. */
    static int under(EarlyRow header, Lookahead text) {
        List<EarlyRow> first = EarlyRow.from(text, header.nextLine(), header.separator(), 1);
        if (first.isEmpty() || first.get(0).width() < header.filledWidth()) {
            return header.width();
        }
        int width = first.get(0).width();
        if (width <= header.width() && header.filledWidth() == header.width()) {
            return width;
        }
        List<EarlyRow> sample = EarlyRow.from(text, header.nextLine(), header.separator(), SAMPLE_ROWS);
        if (width <= header.width()) {
            refuseSplitNumbers(header, sample);
            return sample.stream()
                    .mapToInt(EarlyRow::width)
                    .filter(each -> each >= header.filledWidth())
                    .min()
                    .orElse(width);
        }
        boolean allEndWithSeparator = sample.size() > 1
                && sample.stream().allMatch(row -> row.width() == width && row.filledWidth() <= header.width())
                && !sample.stream().allMatch(RowWidth::mayHaveSplitNumber);
        return allEndWithSeparator ? width : header.width();
    }

    /**
     * Under a header that ends with a separator, a value with no name above it is an extra column, as a note beside a
     * spreadsheet's table is. But decimal commas without quotes would push a value there too.
     */
    private static void refuseSplitNumbers(EarlyRow header, List<EarlyRow> sample) {
        List<EarlyRow> overfull = sample.stream()
                .filter(row -> row.filledWidth() > header.filledWidth() && row.width() <= header.width())
                .toList();
        if (!overfull.isEmpty() && overfull.stream().allMatch(RowWidth::mayHaveSplitNumber)) {
            EarlyRow first = overfull.get(0);
            throw new BadFile("line " + (first.line() + 1) + " has "
                    + BadRow.quoted(first.cells().get(first.filledWidth() - 1))
                    + " in a last column that has no name, so a number before it may have been split at its comma."
                    + " Put such numbers in double quotes, or give the column a name");
        }
    }

    private static boolean mayHaveSplitNumber(EarlyRow row) {
        return row.separator() == ','
                && IntStream.range(1, row.width())
                        .anyMatch(place -> BEFORE_COMMA
                                        .matcher(row.cells().get(place - 1))
                                        .matches()
                                && AFTER_COMMA.matcher(row.cells().get(place)).matches());
    }
}
