package dev.mochiquery.io.csv;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the shape of each row, and puts its cells into the fields that the query uses. */
final class RowBinder {
    private final Layout layout;
    private final FirstRows firstRows;
    private final List<Column> columns;
    private final Options options;
    private final Cells cells;

    RowBinder(Layout layout, FirstRows firstRows, Column rows, Options options, Values row) {
        this.layout = layout;
        this.firstRows = firstRows;
        this.options = options;
        columns = rows.parts();
        int places = Math.max(layout.width(), layout.header().size());
        @Nullable CellReader[] readers = new CellReader[places];
        boolean[] cannotBeText = new boolean[places];
        for (int field = 0; field < columns.size(); field++) {
            Column column = columns.get(field);
            int place = layout.places().get(field);
            if (place != ColumnNames.ABSENT) {
                readers[place] = column.isUsed() ? new CellReader(column, field, layout, firstRows, options) : null;
                cannotBeText[place] = !TextCells.isText(column.type().kind());
            }
        }
        cells = new Cells(layout, readers, cannotBeText, row);
    }

    /** Where the library is to put each row. */
    Cells cells() {
        return cells;
    }

    /** Finishes the row that the library has just read. */
    void bind() {
        if (cells.isLikeHeader() && cells.getFieldCount() >= layout.header().size() && !headerCouldBeData()) {
            throw new BadRow("", "this row repeats the header. Remove it, or pass over it with the option on_error");
        } else if (cells.getFieldCount() != layout.width() || cells.hasValueBeyondHeader()) {
            throw wrongWidth();
        }
        cells.readWaiting();
    }

    /** In a file of nothing but text, a row may be the same as the header by chance. */
    private boolean headerCouldBeData() {
        try {
            for (int field = 0; field < columns.size(); field++) {
                int place = layout.places().get(field);
                if (place != ColumnNames.ABSENT
                        && !columns.get(field).type().kind().isNested()) {
                    new CellReader(columns.get(field), field, layout, firstRows, options)
                            .read(layout.header().get(place), true, new Values(columns.size()));
                }
            }
            return true;
        } catch (BadRow notAValue) {
            return false;
        }
    }

    private BadRow wrongWidth() {
        int count = cells.getFieldCount();
        int named = layout.header().size();
        String expected = layout.header().isEmpty()
                ? "the record has " + counted(layout.width(), "field")
                : count == layout.width() || named == layout.width()
                        ? "the header has " + named
                        : "the first rows have " + layout.width();
        String separator = layout.separator() == '\t' ? "a tab" : "'" + layout.separator() + "'";
        String advice = count < layout.width()
                ? "A value or a separator is missing, or this is not a row of the table, such as a line of totals,"
                        + " which the option on_error can pass over"
                : "A value that contains " + separator + " must be in double quotes"
                        + (layout.width() == 1 ? ", unless the option delimiter names another separator" : "");
        return new BadRow("", "this row has " + counted(count, "cell") + ", but " + expected + ". " + advice);
    }

    private static String counted(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }
}
