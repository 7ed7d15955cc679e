package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.stream.LongStream;

/**
 * Arithmetic on decimals that are held as a long and a scale, as a table holds them. A result that does not fit is
 * {@link #WIDE}, and so is any result of that. The caller then computes it again with {@link BigDecimal}.
 */
public final class Scaled {
    public static final long WIDE = Long.MIN_VALUE;

    static final int MAX_DIGITS = 18;

    private static final long[] POWERS_OF_TEN =
            LongStream.iterate(1, power -> power * 10).limit(MAX_DIGITS + 1).toArray();

    private Scaled() {}

    /** The digits of a decimal whose scale is not negative and fits in a byte. */
    public static long of(BigDecimal value) {
        // Unlike unscaledValue's result, the JIT does not have to make this object.
        return value.precision() <= MAX_DIGITS && value.scale() >= 0 && value.scale() <= Byte.MAX_VALUE
                ? value.scaleByPowerOfTen(value.scale()).longValue()
                : WIDE;
    }

    /** The result has the larger of the scales. */
    public static long add(long a, int aScale, long b, int bScale) {
        long left = aScale >= bScale ? a : shifted(a, bScale - aScale);
        long right = bScale >= aScale ? b : shifted(b, aScale - bScale);
        return left == WIDE || right == WIDE || Ints.wraps(left, right) ? WIDE : left + right;
    }

    public static long subtract(long a, int aScale, long b, int bScale) {
        return add(a, aScale, -b, bScale);
    }

    /** The result has the sum of the scales. */
    public static long multiply(long a, long b) {
        long product = a * b;
        return a == WIDE || b == WIDE || Math.multiplyHigh(a, b) != product >> 63 ? WIDE : product;
    }

    private static long shifted(long value, int digits) {
        return digits > MAX_DIGITS ? WIDE : multiply(value, POWERS_OF_TEN[digits]);
    }
}
