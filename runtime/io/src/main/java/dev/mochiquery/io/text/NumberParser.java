package dev.mochiquery.io.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import ch.randelshofer.fastdoubleparser.JsonDoubleParser;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Limits;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Reads every kind of number. */
final class NumberParser extends ValueParser {

    /** A double holds any whole number of this many digits, so that one division rounds correctly. */
    private static final int DOUBLE_DIGITS = 15;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(DOUBLE_DIGITS).toArray();

    /** Leaves room for the separators between the digits. */
    private static final int MAX_LENGTH = 2 * Limits.DIGITS;

    private final Kind kind;
    private final NumberConvention convention;

    NumberParser(Column column, NumberConvention convention) {
        super(column);
        this.convention = convention;
        kind = column.type().kind();
    }

    @Override
    public boolean parsePlain(char[] text, int offset, int length, Values into, int index) {
        return (kind == Kind.DOUBLE && length > DOUBLE_DIGITS)
                ? putLongDouble(text, offset, length, into, index)
                : putDigits(text, offset, length, into, index);
    }

    private boolean putLongDouble(char[] text, int offset, int length, Values into, int index) {
        // Padding is common enough to be worth finding without an exception.
        if (!convention.isDecimalMark('.')
                || text[offset] == ' '
                || text[offset + length - 1] == ' '
                || length > Limits.DIGITS) {
            return false;
        }
        try {
            // JSON's grammar, unlike Java's, has no 1d or 0x1p3.
            double number = JsonDoubleParser.parseDouble(text, offset, length);
            column.putDouble(into, index, number);
            return Double.isFinite(number);
        } catch (NumberFormatException notPlain) {
            return false;
        }
    }

    /** Reads a minus sign, digits and the settled decimal mark. */
    private boolean putDigits(char[] text, int offset, int length, Values into, int index) {
        int end = offset + length;
        boolean isNegative = length > 0 && text[offset] == '-';
        int start = isNegative ? offset + 1 : offset;
        int mark = -1;
        long digits = 0;
        for (int i = start; i < end; i++) {
            char digit = (char) (text[i] - '0');
            if (digit <= 9) {
                digits = digits * 10 + digit;
            } else if (mark < 0 && convention.isDecimalMark(text[i])) {
                mark = i;
            } else {
                return false;
            }
        }
        int count = end - start - (mark < 0 ? 0 : 1);
        int scale = mark < 0 ? 0 : end - mark - 1;
        long signed = isNegative ? -digits : digits;
        if (count == 0 || count > Digits.IN_LONG) {
            return false;
        } else if (kind == Kind.DOUBLE) {
            double size = digits / POWERS_OF_TEN[scale];
            column.putDouble(into, index, isNegative ? -size : size);
        } else if (mark < 0 && kind != Kind.FLOAT) {
            column.putLong(into, index, signed);
        } else if (kind == Kind.DECIMAL) {
            column.putDecimal(into, index, BigDecimal.valueOf(signed, scale));
        } else if (kind == Kind.FLOAT && (mark < 0 || text[mark] == '.')) {
            column.putDouble(into, index, floating(text, offset, length));
        } else {
            return false;
        }
        return true;
    }

    /** A float that went through a double would be rounded twice. */
    private double floating(char[] text, int offset, int length) {
        return kind == Kind.FLOAT
                ? JavaFloatParser.parseFloat(text, offset, length)
                : JavaDoubleParser.parseDouble(text, offset, length);
    }

    @Override
    void put(String value, Values into, int index) {
        if (value.length() > MAX_LENGTH) {
            throw tooLong(value);
        }
        if (kind != Kind.DOUBLE && kind != Kind.FLOAT) {
            convention.read(value, number -> putExact(value, new BigDecimal(number), into, index));
            return;
        }
        switch (value.toLowerCase(Locale.ROOT)) {
            case "nan" -> column.putDouble(into, index, Double.NaN);
            case "inf", "+inf", "infinity", "+infinity" -> column.putDouble(into, index, Double.POSITIVE_INFINITY);
            case "-inf", "-infinity" -> column.putDouble(into, index, Double.NEGATIVE_INFINITY);
            default -> convention.read(value, number -> putFinite(value, number, into, index));
        }
    }

    private void putFinite(String value, String number, Values into, int index) {
        double nearest = floating(number.toCharArray(), 0, number.length());
        if (Double.isInfinite(nearest)) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " is too large for a " + (kind == Kind.FLOAT ? "float" : "double"));
        }
        column.putDouble(into, index, nearest);
    }

    private void putExact(String value, BigDecimal number, Values into, int index) {
        if (!isWithinLimits(number)) {
            throw tooLong(value);
        }
        // Programs write 1e5 for a number that is round, and spreadsheets 1E+11 for one that is nearly so.
        if (kind != Kind.DECIMAL && number.scale() < 0 && (number.precision() > 1 || value.contains("E+"))) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value)
                            + " lacks the last digits of a whole number, as when a spreadsheet has rounded it. Export the column as text, or with all its digits");
        }
        try {
            column.putDecimal(into, index, number);
        } catch (BadRow refused) {
            // The message should show the value as the file has it.
            throw column.wrong(value);
        }
    }

    static boolean isWithinLimits(BigDecimal number) {
        return number.precision() <= Limits.DIGITS && Math.abs((long) number.scale()) <= Limits.DIGITS;
    }

    private BadRow tooLong(String value) {
        return new BadRow(
                column.path(), BadRow.quoted(value) + " is not a number of at most " + Limits.DIGITS + " digits");
    }
}
