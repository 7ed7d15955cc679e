package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** Decimal arithmetic where it differs from {@link BigDecimal}'s own. */
public final class Decimals {
    private static final int LONG_DIGITS = 19;
    private static final int MAX_EXPONENT = 100_000;
    private static final int MAX_QUICK_STRIP_DIGITS = 1_000;

    private Decimals() {}

    /** Keeps 34 digits. */
    public static BigDecimal divide(BigDecimal a, BigDecimal b, String site) {
        return a.divide(nonZero(b, site), MathContext.DECIMAL128);
    }

    public static BigDecimal remainder(BigDecimal a, BigDecimal b, String site) {
        return a.remainder(nonZero(b, site));
    }

    public static BigDecimal average(BigDecimal sum, long count) {
        return sum.divide(BigDecimal.valueOf(count), MathContext.DECIMAL128);
    }

    /** The shortest decimal that reads back as this float. */
    public static BigDecimal of(double value, String site) {
        if (!Double.isFinite(value)) {
            throw new MochiQueryException(site, value + " is not a decimal");
        }
        return BigDecimal.valueOf(value);
    }

    /** As {@link #of(double, String)}, without the digits that widening to a double would add. */
    public static BigDecimal of(float value, String site) {
        return Float.isFinite(value) ? new BigDecimal(Float.toString(value)) : of((double) value, site);
    }

    /** Drops the fraction. */
    public static long toLong(BigDecimal value, String site) {
        // Counting digits first keeps a value such as 1E+999999999 from being written out in full.
        long wholeDigits = value.signum() == 0 ? 0 : (long) value.precision() - value.scale();
        if (wholeDigits <= 0) {
            return 0;
        }
        if (wholeDigits > LONG_DIGITS || value.toBigInteger().bitLength() >= Long.SIZE) {
            throw Checks.overflow(site, value, "long");
        }
        return value.longValue();
    }

    /** Returns a value that is to go into a {@code BigInteger}. */
    public static BigDecimal whole(BigDecimal value, String site) {
        if (!isWhole(value)) {
            throw new MochiQueryException(site, value + " does not fit in a BigInteger");
        }
        return value;
    }

    public static boolean isWhole(BigDecimal value) {
        return value.scale() <= 0 || value.stripTrailingZeros().scale() <= 0;
    }

    /** Whether a long holds this value exactly. */
    public static boolean isLong(BigDecimal value) {
        return isWhole(value)
                && value.compareTo(BigDecimal.valueOf(Long.MIN_VALUE)) >= 0
                && value.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) <= 0;
    }

    /** Keeps 34 digits. */
    public static BigDecimal sqrt(BigDecimal value, String site) {
        if (value.signum() < 0) {
            throw new MochiQueryException(site, value + " has no square root");
        }
        return value.sqrt(MathContext.DECIMAL128);
    }

    /** Exact, unless the exponent is negative: then it keeps 34 digits. */
    public static BigDecimal pow(BigDecimal base, long exponent, String site) {
        if (exponent < -MAX_EXPONENT || exponent > MAX_EXPONENT) {
            throw new MochiQueryException(
                    site, "a decimal's exponent can be at most " + MAX_EXPONENT + ", but it is " + exponent);
        }
        BigDecimal power = base.pow((int) Math.abs(exponent));
        return exponent < 0 ? divide(BigDecimal.ONE, power, site) : power;
    }

    /** As {@link BigDecimal#stripTrailingZeros}, which divides once for each zero, and so takes minutes for a million. */
    static BigDecimal stripped(BigDecimal value) {
        if (value.precision() <= MAX_QUICK_STRIP_DIGITS) {
            return value.stripTrailingZeros();
        }
        BigInteger digits = value.unscaledValue();
        int scale = value.scale();
        // Each zero is a factor of two, so there are no more of them than of those.
        for (int zeros = Integer.highestOneBit(digits.getLowestSetBit()); zeros > 0; zeros /= 2) {
            BigInteger[] divided = digits.divideAndRemainder(BigInteger.TEN.pow(zeros));
            if (divided[1].signum() == 0) {
                digits = divided[0];
                scale = Math.subtractExact(scale, zeros);
            }
        }
        return new BigDecimal(digits, scale);
    }

    private static BigDecimal nonZero(BigDecimal divisor, String site) {
        if (divisor.signum() == 0) {
            throw Checks.divisionByZero(site);
        }
        return divisor;
    }
}
