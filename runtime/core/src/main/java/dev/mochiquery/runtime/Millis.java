package dev.mochiquery.runtime;

import java.time.Duration;

/** Times and lengths of time in milliseconds. Sums stop at the ends of a long's range, which stand for "never". */
public final class Millis {
    private static final Duration LONGEST = Duration.ofMillis(Long.MAX_VALUE);

    private Millis() {}

    /** Converts a length, which the message calls {@code what}. */
    public static long positive(Duration length, String what, String site) {
        if (length.isNegative() || length.isZero()) {
            throw new MochiQueryException(site, what + " must be positive, but it is " + length);
        }
        return whole(length, what, site);
    }

    static long notNegative(Duration length, String what, String site) {
        if (length.isNegative()) {
            throw new MochiQueryException(site, what + " cannot be negative, but it is " + length);
        }
        return whole(length, what, site);
    }

    private static long whole(Duration length, String what, String site) {
        if (length.toNanosPart() % 1_000_000 != 0) {
            throw new MochiQueryException(site, what + " must be whole milliseconds, but it is " + length);
        }
        if (length.compareTo(LONGEST) > 0) {
            throw new MochiQueryException(site, what + " is too long to count in milliseconds: " + length);
        }
        return length.toMillis();
    }

    /** The length must not be negative. */
    public static long after(long time, long length) {
        long sum = time + length;
        return sum < time ? Long.MAX_VALUE : sum;
    }

    static long before(long time, long length) {
        long difference = time - length;
        return difference > time ? Long.MIN_VALUE : difference;
    }
}
