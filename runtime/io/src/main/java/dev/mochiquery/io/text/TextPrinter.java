package dev.mochiquery.io.text;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import java.time.format.DateTimeFormatter;
import java.util.Base64;

/** Writes the values of one column as text, which {@link TextParser} reads back equal under the same options. */
@FunctionalInterface
public interface TextPrinter {
    /**
     * The value is present, and holds no others. Throws a {@link dev.mochiquery.io.format.BadRow} that names no column
     * if it would not be read back.
     */
    String print(Values values, int index);

    /** For the strings of a format that has types of its own. */
    static TextPrinter of(DataType type, Options options) {
        return of(type, options, Presumption.DECIMAL_POINT);
    }

    /** For the cells of a file that has this character between them. */
    static TextPrinter forCells(DataType type, Options options, char separator) {
        return of(type, options, Presumption.forSeparator(separator));
    }

    private static TextPrinter of(DataType type, Options options, Presumption presumption) {
        return switch (type.kind()) {
            case BOOLEAN -> (values, index) -> Boolean.toString(values.getBoolean(index));
            case BYTE, SHORT, INT, LONG -> (values, index) -> Long.toString(values.getLong(index));
            case FLOAT, DOUBLE, DECIMAL, BIG_INTEGER -> new NumberPrinter(type.kind(), options, presumption);
            case ENUM -> (values, index) -> values.<Enum<?>>get(index).name();
            case BYTES -> (values, index) -> Base64.getEncoder().encodeToString(values.get(index));
            case LOCAL_DATE, INSTANT, YEAR_MONTH -> byPatternOr(TextPrinter::plainly, type, options);
            // Their own toString leaves out zero seconds, which other readers need.
            case LOCAL_TIME -> byPatternOr(by(DateTimeFormatter.ISO_LOCAL_TIME), type, options);
            case LOCAL_DATE_TIME, OFFSET_DATE_TIME, ZONED_DATE_TIME ->
                byPatternOr(by(DateTimeFormatter.ISO_DATE_TIME), type, options);
            case STRING, CHAR, UUID, DURATION, LIST, MAP, RECORD, MESSAGE -> TextPrinter::plainly;
        };
    }

    private static String plainly(Values values, int index) {
        return values.<Object>get(index).toString();
    }

    private static TextPrinter by(DateTimeFormatter formatter) {
        return (values, index) -> formatter.format(values.get(index));
    }

    private static TextPrinter byPatternOr(TextPrinter iso, DataType type, Options options) {
        DatePattern pattern = DatePattern.of(options);
        return pattern != null && pattern.suits(type.kind())
                ? (values, index) -> pattern.print(values.get(index))
                : iso;
    }
}
