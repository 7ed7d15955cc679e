package dev.mochiquery.io.json;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.math.BigDecimal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a number of a text format straight into the type that is wanted, so that no other type rounds it on the way. */
final class WrittenNumbers {
    private WrittenNumbers() {}

    static void put(JsonParser parser, Column column, Values into, int index) {
        switch (column.type().kind()) {
            case FLOAT, DOUBLE -> column.putDouble(into, index, floating(parser, column));
            case BYTE, SHORT, INT, LONG, BIG_INTEGER, DECIMAL, BOOLEAN -> {
                if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
                    column.putLong(into, index, parser.getLongValue());
                } else {
                    column.putDecimal(into, index, decimal(parser, column));
                }
            }
            default -> column.putText(into, index, parser.getString());
        }
    }

    private static double floating(JsonParser parser, Column column) {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) {
            BigDecimal whole = parser.getDecimalValue();
            if (whole.signum() == 0) {
                return parser.getString().startsWith("-") ? -0.0 : 0.0;
            }
            return finite(
                    column.type().kind() == Kind.FLOAT ? whole.floatValue() : whole.doubleValue(), parser, column);
        } else if (parser.isNaN()) {
            return parser.getDoubleValue();
        }
        char[] text = parser.getStringCharacters();
        int start = parser.getStringOffset();
        int length = parser.getStringLength();
        double value = column.type().kind() == Kind.FLOAT
                ? JavaFloatParser.parseFloat(text, start, length)
                : JavaDoubleParser.parseDouble(text, start, length);
        return finite(value, parser, column);
    }

    private static double finite(double value, JsonParser parser, Column column) {
        if (Double.isInfinite(value)) {
            throw new BadRow(column.path(), BadRow.quoted(parser.getString()) + " is too large for its type");
        }
        return value;
    }

    private static BigDecimal decimal(JsonParser parser, Column column) {
        if (parser.currentToken() == JsonToken.VALUE_NUMBER_INT) {
            return parser.getDecimalValue();
        }
        try {
            return new BigDecimal(parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
        } catch (NumberFormatException notFiniteOrHugeExponent) {
            throw column.wrong(parser.getString());
        }
    }
}
