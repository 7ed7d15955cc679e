package dev.mochiquery.io.text;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import java.math.BigDecimal;
import java.util.Base64;

/** Writes the values of one column as text, which {@link TextParser} reads back equal under the same options. */
@FunctionalInterface
public interface TextPrinter {
    /** The value is present, and holds no others. */
    String print(Values values, int index);

    static TextPrinter of(DataType type, Options options) {
        return switch (type.kind()) {
            case BOOLEAN -> (values, index) -> Boolean.toString(values.getBoolean(index));
            case BYTE, SHORT, INT, LONG -> (values, index) -> Long.toString(values.getLong(index));
            case FLOAT -> (values, index) -> Float.toString((float) values.getDouble(index));
            case DOUBLE -> (values, index) -> Double.toString(values.getDouble(index));
            case DECIMAL, BIG_INTEGER ->
                (values, index) -> values.<BigDecimal>get(index).toString();
            case ENUM -> (values, index) -> values.<Enum<?>>get(index).name();
            case BYTES -> (values, index) -> Base64.getEncoder().encodeToString(values.get(index));
            default -> (values, index) -> values.<Object>get(index).toString();
        };
    }
}
