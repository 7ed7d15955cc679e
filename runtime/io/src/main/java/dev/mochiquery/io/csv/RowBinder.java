package dev.mochiquery.io.csv;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import dev.mochiquery.io.text.TextParser;
import java.util.ArrayList;
import java.util.List;

/** Checks the shape of each row, and puts its cells into the fields that the query uses. */
final class RowBinder {
    private record Binding(int place, int field, Column column, TextParser parser, boolean unescapes) {}

    private final Layout layout;
    private final List<Column> columns;
    private final Options options;
    private final Binding[] bindings;
    private final Cells cells;

    RowBinder(Layout layout, Column rows, Options options) {
        this.layout = layout;
        this.options = options;
        columns = rows.parts();
        int places = Math.max(layout.width(), layout.header().size());
        boolean[] isWanted = new boolean[places];
        boolean[] cannotBeText = new boolean[places];
        List<Binding> used = new ArrayList<>();
        for (int field = 0; field < columns.size(); field++) {
            Column column = columns.get(field);
            boolean isText = TextCells.isText(column.type().kind());
            int place = layout.places().get(field);
            if (place != ColumnNames.ABSENT) {
                isWanted[place] = column.isUsed();
                cannotBeText[place] = !isText;
            }
            if (column.isUsed()) {
                used.add(new Binding(place, field, column, parserFor(column), isText && !options.keepsFormulas()));
            }
        }
        bindings = used.toArray(Binding[]::new);
        cells = new Cells(layout, isWanted, cannotBeText);
    }

    private TextParser parserFor(Column column) {
        return TextParser.forCells(column, options, layout.separator());
    }

    /** Where the library is to put each row. */
    Cells cells() {
        return cells;
    }

    void bind(Values row) {
        if (cells.isLikeHeader() && cells.getFieldCount() >= layout.header().size() && !headerCouldBeData()) {
            throw new BadRow("", "this row repeats the header. Remove it, or pass over it with the option on_error");
        } else if (cells.getFieldCount() != layout.width() || cells.hasValueBeyondHeader()) {
            throw wrongWidth();
        }
        char[] text = cells.characters();
        for (Binding binding : bindings) {
            if (cells.isNone(binding.place)) {
                binding.column.putNone(row, binding.field);
            } else {
                int start = cells.start(binding.place);
                int length = cells.length(binding.place);
                int escape = binding.unescapes && Formulas.isEscaped(text, start, length) ? 1 : 0;
                binding.parser.parse(text, start + escape, length - escape, row, binding.field);
            }
        }
    }

    /** In a file of nothing but text, a row may be the same as the header by chance. */
    private boolean headerCouldBeData() {
        try {
            for (int field = 0; field < columns.size(); field++) {
                int place = layout.places().get(field);
                if (place != ColumnNames.ABSENT
                        && !columns.get(field).type().kind().isNested()) {
                    char[] name = layout.header().get(place).toCharArray();
                    int escape = Formulas.isEscaped(name, 0, name.length) ? 1 : 0;
                    parserFor(columns.get(field)).parse(name, escape, name.length - escape, new Values(1), 0);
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
