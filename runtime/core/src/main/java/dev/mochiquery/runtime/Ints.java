package dev.mochiquery.runtime;

import java.math.BigInteger;

/** Integer arithmetic that is exact or throws. */
public final class Ints {
    private Ints() {}

    public static long add(long a, long b, String site) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException e) {
            throw Checks.overflow(site, a + " + " + b, "long");
        }
    }

    public static long subtract(long a, long b, String site) {
        try {
            return Math.subtractExact(a, b);
        } catch (ArithmeticException e) {
            throw Checks.overflow(site, a + " - " + b, "long");
        }
    }

    public static long multiply(long a, long b, String site) {
        try {
            return Math.multiplyExact(a, b);
        } catch (ArithmeticException e) {
            throw Checks.overflow(site, a + " * " + b, "long");
        }
    }

    public static long divide(long a, long b, String site) {
        if (b == 0) {
            throw Checks.divisionByZero(site);
        }
        return b == -1 ? negate(a, site) : a / b;
    }

    public static long remainder(long a, long b, String site) {
        if (b == 0) {
            throw Checks.divisionByZero(site);
        }
        return a % b;
    }

    public static long negate(long a, String site) {
        if (a == Long.MIN_VALUE) {
            throw Checks.overflow(site, "-(" + a + ")", "long");
        }
        return -a;
    }

    public static int toInt(long value, String site) {
        int narrowed = (int) value;
        requireUnchanged(value, narrowed, site, "int");
        return narrowed;
    }

    public static short toShort(long value, String site) {
        short narrowed = (short) value;
        requireUnchanged(value, narrowed, site, "short");
        return narrowed;
    }

    public static byte toByte(long value, String site) {
        byte narrowed = (byte) value;
        requireUnchanged(value, narrowed, site, "byte");
        return narrowed;
    }

    private static void requireUnchanged(long value, long narrowed, String site, String javaType) {
        if (value != narrowed) {
            throw Checks.overflow(site, value, javaType);
        }
    }

    /** A sum that may be too large to count on, such as the rows that a page skips and takes. */
    public static long saturatedAdd(long a, long b) {
        return wraps(a, b) ? (b > 0 ? Long.MAX_VALUE : Long.MIN_VALUE) : a + b;
    }

    /**
     * Whether {@code sum + value} wraps around. A running sum counts its wraps, up and down, instead of failing: a
     * later value may bring the total back into range.
     */
    public static boolean wraps(long sum, long value) {
        long next = sum + value;
        return ((sum ^ next) & (value ^ next)) < 0;
    }

    /** The total of a running sum: see {@link #wraps}. */
    public static long total(long sum, long wraps, String site) {
        if (wraps != 0) {
            throw Checks.overflow(site, exactTotal(sum, wraps), "long");
        }
        return sum;
    }

    /** The mean of a running sum: see {@link #wraps}. */
    public static double average(long sum, long wraps, long count) {
        return (wraps == 0 ? (double) sum : exactTotal(sum, wraps).doubleValue()) / (double) count;
    }

    private static BigInteger exactTotal(long sum, long wraps) {
        return BigInteger.valueOf(wraps).shiftLeft(Long.SIZE).add(BigInteger.valueOf(sum));
    }

    public static long abs(long value, String site) {
        return value < 0 ? negate(value, site) : value;
    }

    /** The key by which a constant is hashed and sorted. */
    @SuppressWarnings("EnumOrdinal") // Constants are ordered by declaration, and the number is never stored.
    public static int ordinal(Enum<?> constant) {
        return constant.ordinal();
    }

    /** About how far it is from zero, but at least one, so that a product of these bounds each of its factors too. */
    public static double magnitude(long value) {
        return Math.max(1, Math.abs((double) value));
    }
}
