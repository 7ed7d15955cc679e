package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounding to a number of digits after the point, or before it if the number is negative. */
public final class Rounding {
    /** More digits than any float has, and a bound on the memory that a decimal's zeros may take. */
    private static final int MAX_DIGITS = 10_000;

    private Rounding() {}

    /** To a whole number, half away from zero. */
    public static double round(double value) {
        double whole = Math.floor(Math.abs(value));
        return Math.copySign(Math.abs(value) - whole >= 0.5 ? whole + 1 : whole, value);
    }

    /** Rounds the float as it prints, so that 2.675 is a tie although the nearest double lies just below it. */
    public static double round(double value, long digits, RoundingMode mode, String site) {
        return Double.isFinite(value)
                ? round(BigDecimal.valueOf(value), digits, mode, site).doubleValue()
                : value;
    }

    public static long round(long value, long digits, RoundingMode mode, String site) {
        return digits >= 0 ? value : Decimals.toLong(round(BigDecimal.valueOf(value), digits, mode, site), site);
    }

    public static BigDecimal round(BigDecimal value, long digits, RoundingMode mode, String site) {
        if (digits < -MAX_DIGITS || digits > MAX_DIGITS) {
            throw new MochiQueryException(site, "cannot round to " + digits + " digits: the limit is " + MAX_DIGITS);
        }
        try {
            return value.setScale((int) digits, mode);
        } catch (ArithmeticException e) {
            throw new MochiQueryException(site, "cannot round " + value + ": " + e.getMessage());
        }
    }
}
