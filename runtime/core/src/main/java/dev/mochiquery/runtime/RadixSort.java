package dev.mochiquery.runtime;

import java.util.Arrays;

/** Sorts non-negative longs by a field of their bits, least significant digit first. It keeps its buffers. */
final class RadixSort {
    private static final int MIN_LENGTH = 96;
    private static final int MAX_DIGIT_BITS = 11;
    private static final int CACHED_LENGTH = 1 << 16;
    private static final int LEADING_BITS = 8;
    private static final long[] NO_VALUES = {};
    private static final int[] NO_COUNTS = {};

    private long[] spare = NO_VALUES;
    private int[] starts = NO_COUNTS;

    /** Sorts a range that is already in order of the bits below the field, and is all alike above it. */
    void sort(long[] values, int from, int to, int lowestBit, int bits) {
        int length = to - from;
        if (length < MIN_LENGTH) {
            Arrays.sort(values, from, to);
            return;
        }
        if (isSorted(values, from, to)) {
            return;
        }
        if (length > CACHED_LENGTH && bits > 2 * MAX_DIGIT_BITS) {
            sortByParts(values, from, to, lowestBit, bits);
            return;
        }
        // A digit has no more values than the range has elements, or counting would cost more than moving.
        int widestDigit = Math.min(MAX_DIGIT_BITS, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(length));
        int passes = (bits + widestDigit - 1) / widestDigit;
        int digitBits = (bits + passes - 1) / passes;
        reserve(length, digitBits);
        for (int pass = 0; pass < passes; pass++) {
            int shift = lowestBit + pass * digitBits;
            if (pass % 2 == 0) {
                distribute(values, from, spare, 0, length, shift, digitBits);
            } else {
                distribute(spare, 0, values, from, length, shift, digitBits);
            }
        }
        if (passes % 2 == 1) {
            System.arraycopy(spare, 0, values, from, length);
        }
    }

    /** One pass on the leading digit leaves parts that fit in the cache for all their other passes. */
    private void sortByParts(long[] values, int from, int to, int lowestBit, int bits) {
        int length = to - from;
        int restBits = bits - LEADING_BITS;
        reserve(length, LEADING_BITS);
        distribute(values, from, spare, 0, length, lowestBit + restBits, LEADING_BITS);
        System.arraycopy(spare, 0, values, from, length);
        int start = 0;
        for (int end : Arrays.copyOf(starts, 1 << LEADING_BITS)) {
            sort(values, from + start, from + end, lowestBit, restBits);
            start = end;
        }
    }

    private void reserve(int length, int digitBits) {
        if (spare.length < length) {
            spare = new long[length];
        }
        if (starts.length < 1 << digitBits) {
            starts = new int[1 << digitBits];
        }
    }

    /** It leaves in {@link #starts} where each digit's values end. */
    private void distribute(long[] source, int from, long[] target, int at, int length, int shift, int digitBits) {
        int[] next = starts;
        int mask = (1 << digitBits) - 1;
        Arrays.fill(next, 0, mask + 1, 0);
        for (int i = from; i < from + length; i++) {
            next[(int) (source[i] >>> shift) & mask]++;
        }
        int start = at;
        for (int digit = 0; digit <= mask; digit++) {
            int count = next[digit];
            next[digit] = start;
            start += count;
        }
        for (int i = from; i < from + length; i++) {
            target[next[(int) (source[i] >>> shift) & mask]++] = source[i];
        }
    }

    private static boolean isSorted(long[] values, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            if (values[i - 1] > values[i]) {
                return false;
            }
        }
        return true;
    }
}
