package dev.mochiquery.runtime;

/** Floats compare by value: the two zeros are equal, and NaN equals itself and is greater than every number. */
public final class Floats {
    private static final double LONG_RANGE = 0x1p63;

    private Floats() {}

    /** A long that is equal and ordered exactly as the float is. Keys and sorts work on it. */
    public static long code(double value) {
        // Adding zero turns -0.0 into 0.0, and doubleToLongBits gives every NaN the same bits.
        return inOrder(Double.doubleToLongBits(value + 0.0));
    }

    /** Turns a float's bits into a long that sorts as {@link Double#compare} would, and back. */
    static long inOrder(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    public static boolean equal(double a, double b) {
        return a == b || (Double.isNaN(a) && Double.isNaN(b));
    }

    public static boolean less(double a, double b) {
        return !(a >= b) && !Double.isNaN(a);
    }

    public static boolean greater(double a, double b) {
        return less(b, a);
    }

    /** Drops the fraction. */
    public static long toLong(double value, String site) {
        if (!(value >= -LONG_RANGE && value < LONG_RANGE)) {
            throw Checks.overflow(site, value, "long");
        }
        return (long) value;
    }

    /** Rounds to the nearest Java float. */
    public static float toFloat(double value, String site) {
        float narrowed = (float) value;
        if (Float.isInfinite(narrowed) && !Double.isInfinite(value)) {
            throw Checks.overflow(site, value, "float");
        }
        return narrowed;
    }

    /** Whether a long holds this value exactly. */
    public static boolean isLong(double value) {
        return value >= -LONG_RANGE && value < LONG_RANGE && value == Math.rint(value);
    }
}
