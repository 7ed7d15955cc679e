package dev.mochiquery.io.csv;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.text.TextParser;
import java.util.Arrays;

/** Puts the cells of one column into their field. */
final class CellReader {
    private static final char[] NONE = SeparatedFormat.NONE.toCharArray();

    private final Column column;
    private final int field;
    private final TextParser parser;
    private final boolean unescapes;
    private final boolean followsSpace;

    CellReader(Column column, int field, Layout layout, FirstRows firstRows, Options options) {
        this.column = column;
        this.field = field;
        parser = TextParser.forCells(column, options, layout.separator(), () -> firstRows.cellsOf(field));
        unescapes = TextCells.isText(column.type().kind()) && !options.keepsFormulas();
        followsSpace = layout.hasSpaceAfterSeparators() && layout.places().get(field) > 0;
    }

    /** As {@link TextParser#parsePlain}, but it throws nothing. */
    boolean readPlain(char[] text, int offset, int length, boolean isQuoted, Values row) {
        try {
            return read(text, offset, length, isQuoted, row, true);
        } catch (BadRow wrong) {
            return false;
        }
    }

    void read(String text, boolean isQuoted, Values row) {
        read(text.toCharArray(), 0, text.length(), isQuoted, row, false);
    }

    private boolean read(char[] text, int offset, int length, boolean isQuoted, Values row, boolean isOnlyPlain) {
        int end = offset + length;
        int start = followsSpace && !isQuoted && length > 0 && text[offset] == ' ' ? offset + 1 : offset;
        if (!isQuoted
                && (start == end
                        || (text[start] == NONE[0] && Arrays.equals(text, start, end, NONE, 0, NONE.length)))) {
            column.putNone(row, field);
            return true;
        }
        if (unescapes && Formulas.isEscaped(text, start, end - start)) {
            start++;
        }
        if (isOnlyPlain) {
            return TextParser.parsePlainWith(parser, text, start, end - start, row, field);
        }
        parser.parse(text, start, end - start, row, field);
        return true;
    }
}
