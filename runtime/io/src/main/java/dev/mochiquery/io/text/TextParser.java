package dev.mochiquery.io.text;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;

/** Reads the values of one column from text. It remembers the column's conventions, so it serves one file. */
@FunctionalInterface
public interface TextParser {
    /** Throws {@link dev.mochiquery.io.format.BadRow} for text that is no such value. */
    void parse(char[] text, int offset, int length, Values into, int index);

    /** For the strings of a format that has types of its own. */
    static TextParser forTypedFile(Column column, Options options) {
        return of(column, options, Presumption.DECIMAL_POINT);
    }

    /** For the cells of a file that has this character between them. */
    static TextParser forCells(Column column, Options options, char separator) {
        return of(column, options, Presumption.forSeparator(separator));
    }

    private static TextParser of(Column column, Options options, Presumption presumption) {
        return switch (column.type().kind()) {
            case STRING -> (text, offset, length, into, index) -> into.set(index, new String(text, offset, length));
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL, BIG_INTEGER ->
                new NumberParser(column, new NumberConvention(column, options, presumption));
            case LOCAL_DATE, LOCAL_TIME, LOCAL_DATE_TIME, INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME, YEAR_MONTH ->
                new TimeParser(column, DatePattern.of(options));
            case BOOLEAN -> new BooleanParser(column);
            case ENUM -> new EnumParser(column);
            case CHAR, BYTES, UUID, DURATION, LIST, MAP, RECORD, MESSAGE -> new FixedSpellingParser(column);
        };
    }
}
