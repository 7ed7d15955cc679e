package dev.mochiquery.io.text;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the values of one column from text. It remembers the column's conventions, so it serves one file. */
public interface TextParser {
    /** Throws {@link dev.mochiquery.io.format.BadRow} for text that is no such value. */
    void parse(char[] text, int offset, int length, Values into, int index);

    /**
     * Reads only the spelling that programs write, which is quick and settles no convention. Returns false, or throws a
     * {@code BadRow}, for text that is left to {@link #parse}.
     */
    boolean parsePlain(char[] text, int offset, int length, Values into, int index);

    /**
     * Calls {@link #parsePlain}, for a loop over columns of many kinds. The JIT inlines nothing where it has seen over two classes, so
     * the two that most cells have get call sites of their own.
     */
    static boolean parsePlainWith(TextParser parser, char[] text, int offset, int length, Values into, int index) {
        if (parser instanceof NumberParser numbers) {
            return numbers.parsePlain(text, offset, length, into, index);
        } else if (parser instanceof StringParser strings) {
            return strings.parsePlain(text, offset, length, into, index);
        }
        return parser.parsePlain(text, offset, length, into, index);
    }

    /** For the strings of a format that has types of its own. */
    static TextParser forTypedFile(Column column, Options options) {
        return of(column, options, Presumption.DECIMAL_POINT, Stream::empty);
    }

    /** For the cells of a file that has this character between them. {@code firstCells} are the column's. */
    static TextParser forCells(Column column, Options options, char separator, Supplier<Stream<String>> firstCells) {
        return of(column, options, Presumption.forCells(column.type().kind(), separator), firstCells);
    }

    private static TextParser of(
            Column column, Options options, Presumption presumption, Supplier<Stream<String>> firstCells) {
        return switch (column.type().kind()) {
            case STRING -> new StringParser();
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL, BIG_INTEGER ->
                new NumberParser(column, new NumberConvention(column, options, presumption, firstCells));
            case LOCAL_DATE, LOCAL_TIME, LOCAL_DATE_TIME, INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME, YEAR_MONTH ->
                new TimeParser(column, DatePattern.of(options), firstCells);
            case BOOLEAN -> new BooleanParser(column);
            case ENUM -> new EnumParser(column);
            case CHAR, BYTES, UUID, DURATION, LIST, MAP, RECORD, MESSAGE -> new FixedSpellingParser(column);
        };
    }
}
