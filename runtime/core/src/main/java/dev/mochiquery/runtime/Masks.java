package dev.mochiquery.runtime;

/**
 * Conditions as numbers: all ones for true and zero for false. A sum that masks each value with its filter has no
 * branch for the processor to mispredict, which the JIT does not reliably achieve from {@code c ? x : 0}.
 */
public final class Masks {
    /** A shorter input is filtered with a branch. Tests lower it. */
    public static final int MIN_ROWS = Integer.getInteger("dev.mochiquery.masks.minRows", 4096);

    private Masks() {}

    public static long less(long a, long b) {
        long difference = a - b;
        // The difference's sign, corrected when the subtraction overflowed.
        return (difference ^ ((a ^ b) & (difference ^ a))) >> 63;
    }

    /** For numbers whose difference cannot overflow. */
    public static long lessOfSmall(long a, long b) {
        return (a - b) >> 63;
    }

    public static long greater(long a, long b) {
        return less(b, a);
    }

    public static long equal(long a, long b) {
        long difference = a ^ b;
        return ~((difference | -difference) >> 63);
    }

    public static long of(boolean condition) {
        return -(long) (condition ? 1 : 0);
    }

    /** The value where the mask is true, and zero where it is false. */
    public static double keep(double value, long mask) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(value) & mask);
    }
}
