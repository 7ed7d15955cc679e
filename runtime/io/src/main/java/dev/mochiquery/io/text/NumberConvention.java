package dev.mochiquery.io.text;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one decimal mark of a column, which the option or the first value that shows it settles. */
final class NumberConvention {
    private final Column column;
    private final Presumption presumption;
    private @Nullable NumberSpelling settled;
    private String settledBy = "the option decimal";

    NumberConvention(Column column, Options options, Presumption presumption) {
        this.column = column;
        this.presumption = presumption;
        settled = options.decimal().map(NumberSpelling::withMark).orElse(null);
    }

    boolean isDecimalMark(char character) {
        return settled != null && settled.mark == character;
    }

    /** Hands over the number as Java writes it. A value that {@code user} refuses settles nothing. */
    void read(String value, Consumer<String> user) {
        if (settled != null) {
            user.accept(readAs(settled, value));
            return;
        }
        String withPoint = NumberSpelling.POINT.read(value);
        String withComma = NumberSpelling.COMMA.read(value);
        boolean showsMark = withPoint == null || !withPoint.equals(withComma);
        if (showsMark
                && withPoint != null
                && withComma != null
                && !presumption.settles(value.contains(".") ? '.' : ',')) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " could be " + withPoint + " or " + withComma
                            + ". Say which with {decimal: '.'} for the first, or {decimal: ','} for the second");
        }
        String number = withPoint != null ? withPoint : withComma;
        if (number == null) {
            throw column.wrong(value);
        }
        user.accept(number);
        if (showsMark) {
            settled = withPoint != null ? NumberSpelling.POINT : NumberSpelling.COMMA;
            settledBy = "the earlier value " + BadRow.quoted(value);
        }
    }

    private String readAs(NumberSpelling spelling, String value) {
        String number = spelling.read(value);
        if (number != null) {
            return number;
        }
        NumberSpelling other = spelling.other();
        if (other.read(value) == null) {
            throw column.wrong(value);
        }
        throw new BadRow(
                column.path(),
                BadRow.quoted(value) + " is written for a decimal " + other.markName + ", but " + settledBy
                        + " gave this column a decimal " + spelling.markName + ". If they all have a "
                        + other.markName + ", say so with {decimal: '" + other.mark + "'}");
    }
}
