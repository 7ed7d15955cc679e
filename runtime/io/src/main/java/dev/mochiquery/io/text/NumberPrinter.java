package dev.mochiquery.io.text;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Limits;
import java.math.BigDecimal;
import tools.jackson.core.io.NumberOutput;

/** Writes the numbers that may have a fraction, or any number of digits. */
final class NumberPrinter implements TextPrinter {
    private final Kind kind;
    private final char mark;

    /** Whether a reader without the option would refuse 1.234, or misread 1,234. */
    private boolean isUnsettled;

    NumberPrinter(Kind kind, Options options, Presumption presumption) {
        this.kind = kind;
        mark = options.decimal().orElse('.');
        isUnsettled = mark == ',' || (options.decimal().isEmpty() && !presumption.settles('.'));
    }

    @Override
    public String print(Values values, int index) {
        // Java 17's own printing of a double is several times slower than Jackson's, and not always the shortest.
        String number = switch (kind) {
            case FLOAT -> NumberOutput.toString((float) values.getDouble(index), true);
            case DOUBLE -> NumberOutput.toString(values.getDouble(index), true);
            default -> exact(values.get(index));
        };
        if (isUnsettled && number.contains(".")) {
            isUnsettled = false;
            if (NumberSpelling.COMMA.read(number) != null) {
                // This ending shows that the mark groups no thousands. A zero would change a decimal's scale.
                number += kind == Kind.DECIMAL ? "E0" : "0";
            }
        }
        return mark == '.' ? number : number.replace('.', mark);
    }

    private static String exact(BigDecimal number) {
        if (!NumberParser.isWithinLimits(number)) {
            throw new BadRow("", "a number of more than " + Limits.DIGITS + " digits could not be loaded again");
        }
        // Only an exponent keeps a negative scale.
        return number.scale() < 0 ? number.toString() : number.toPlainString();
    }
}
