package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.SCALED;

import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Encoding;
import dev.mochiquery.processor.code.Value.Scalar;
import org.jspecify.annotations.Nullable;

/** Decimal arithmetic on the digits that a table holds, beside the {@code BigDecimal} code that it falls back on. */
final class ScaledDecimals {
    /** A scale's code is repeated in the digits' code, so a long formula would grow quadratically. */
    private static final int MAX_WEIGHT = 400;

    private ScaledDecimals() {}

    /** Null unless an operand comes from a table, and the other has digits that are quick to get. */
    static Encoding.@Nullable Scaled of(Arithmetic operator, Scalar left, Scalar right) {
        Encoding.Scaled a = scaled(left);
        Encoding.Scaled b = scaled(right);
        if (a == null
                || b == null
                || !(a.isStored() || b.isStored())
                || a.digits().weight() + b.digits().weight() > MAX_WEIGHT) {
            return null;
        }
        return switch (operator) {
            case ADD, SUBTRACT ->
                new Encoding.Scaled(
                        Code.call(
                                SCALED,
                                operator == Arithmetic.ADD ? "add" : "subtract",
                                a.digits(),
                                a.scale(),
                                b.digits(),
                                b.scale()),
                        Code.call(Math.class, "max", a.scale(), b.scale()),
                        true);
            case MULTIPLY ->
                new Encoding.Scaled(
                        Code.call(SCALED, "multiply", a.digits(), b.digits()),
                        a.scale().binary("+", b.scale()),
                        true);
            case DIVIDE, REMAINDER, NEGATE -> null;
        };
    }

    private static Encoding.@Nullable Scaled scaled(Scalar value) {
        if (value.encoding() instanceof Encoding.Scaled scaled) {
            return scaled;
        }
        return value.code().isAtomic()
                ? new Encoding.Scaled(
                        Code.call(SCALED, "of", value.code()), value.code().invoke("scale"), false)
                : null;
    }

    static Condition fits(Code digits) {
        return Condition.compare(digits, "!=", Code.of("$T.WIDE", SCALED));
    }

    /** A number with the sign of {@code a - b}. */
    static Code compare(Scalar a, Scalar b) {
        Code slowly = a.code().invoke("compareTo", b.code());
        Encoding.Scaled difference = of(Arithmetic.SUBTRACT, a, b);
        return difference == null ? slowly : fits(difference.digits()).choose(difference.digits(), slowly);
    }
}
