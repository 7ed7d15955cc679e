package dev.mochiquery.io.text;

import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one decimal mark of a column, which the option or the first value that shows it settles. */
final class NumberConvention {
    private static final Pattern UNIT = Pattern.compile("[\\p{Sc}%]");

    private final Column column;
    private final Presumption presumption;
    private final Supplier<Stream<String>> firstCells;
    private @Nullable NumberSpelling settled;

    private Supplier<String> settledBy = () -> "the option decimal";

    /** Whether rows were handed on with a reading that no value had shown to be right. */
    private boolean isPresumed;

    NumberConvention(Column column, Options options, Presumption presumption, Supplier<Stream<String>> firstCells) {
        this.firstCells = firstCells;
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
        if (withPoint != null && withComma != null && !withPoint.equals(withComma)) {
            readAmbiguous(value, withPoint, withComma, user);
            return;
        }
        String number = withPoint != null ? withPoint : withComma;
        if (number == null) {
            throw notANumber(value);
        }
        user.accept(number);
        settled = onlyOf(withPoint, withComma);
        settledBy = () -> "the earlier value " + BadRow.quoted(value);
    }

    private void readAmbiguous(String value, String withPoint, String withComma, Consumer<String> user) {
        char mark = value.contains(".") ? '.' : ',';
        boolean mayPresume = presumption.settles(mark);
        Optional<String> witness = mayPresume
                ? firstCells
                        .get()
                        .map(String::strip)
                        .filter(cell -> !cell.isEmpty() && shownBy(cell) != null)
                        .findFirst()
                : Optional.empty();
        NumberSpelling spelling = witness.map(NumberConvention::shownBy).orElse(NumberSpelling.POINT);
        // Where a point is usual, one decimal comma is too little to make thousands of 1.234.
        if (!mayPresume || (spelling == NumberSpelling.COMMA && mark == '.')) {
            throw new BadRow(
                    column.path(),
                    BadRow.quoted(value) + " could be " + withPoint + " or " + withComma
                            + ". Say which with {decimal: '.'} for the first, or {decimal: ','} for the second");
        }
        user.accept(spelling == NumberSpelling.POINT ? withPoint : withComma);
        settled = spelling;
        isPresumed = witness.isEmpty();
        settledBy = () -> (isPresumed ? "the earlier value " : "the value ") + BadRow.quoted(witness.orElse(value));
    }

    private BadRow notANumber(String value) {
        BadRow wrong = column.wrong(value);
        Matcher unit = UNIT.matcher(value);
        return unit.find()
                ? new BadRow(
                        column.path(),
                        wrong.getMessage() + ", as it has the sign '" + unit.group()
                                + "'. Export the column as plain numbers, or load it as a String and convert that")
                : wrong;
    }

    /** Null unless just one spelling reads it. */
    private static @Nullable NumberSpelling shownBy(String value) {
        return onlyOf(NumberSpelling.POINT.read(value), NumberSpelling.COMMA.read(value));
    }

    private static @Nullable NumberSpelling onlyOf(@Nullable String withPoint, @Nullable String withComma) {
        boolean hasPoint = withPoint != null;
        boolean hasComma = withComma != null;
        return hasPoint == hasComma ? null : hasPoint ? NumberSpelling.POINT : NumberSpelling.COMMA;
    }

    private String readAs(NumberSpelling spelling, String value) {
        String number = spelling.read(value);
        if (number != null) {
            return number;
        }
        NumberSpelling other = spelling.other();
        if (other.read(value) == null) {
            throw notANumber(value);
        }
        String reason = BadRow.quoted(value) + " is written for a decimal " + other.markName + ", but "
                + settledBy.get() + " gave this column a decimal " + spelling.markName + ". If they all have a "
                + other.markName + ", say so with {decimal: '" + other.mark + "'}";
        // It may be the earlier rows that are wrong, so passing over this one would not do.
        throw isPresumed
                ? new BadFile("in the column '" + column.path() + "', " + reason)
                : new BadRow(column.path(), reason);
    }
}
