package dev.mochiquery.runtime;

import java.util.Arrays;

/** Finds the value that a sort would put at one position, in time that is linear as a rule. The JDK has no such method. */
final class QuickSelect {
    private static final int SORTED_LENGTH = 24;

    private QuickSelect() {}

    /** Moves that value there, with none that is greater before it and none that is less after it. */
    static void place(long[] values, int size, int position) {
        int from = 0;
        int to = size;
        // Pivots that keep being poor give way to a sort.
        for (int rounds = 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(size));
                rounds > 0 && to - from > SORTED_LENGTH;
                rounds--) {
            int quarter = (to - from) / 4;
            long pivot = middle(values[from + quarter], values[from + 2 * quarter], values[from + 3 * quarter]);
            int split = moveLessToFront(values, from, to, pivot);
            if (position < split) {
                to = split;
            } else if (split > from) {
                from = split;
            } else {
                // The pivot is the least value, and may be a great many of them.
                from = pivot == Long.MAX_VALUE ? to : moveLessToFront(values, from, to, pivot + 1);
                if (position < from) {
                    return;
                }
            }
        }
        Arrays.sort(values, from, to);
    }

    private static long middle(long a, long b, long c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }

    /** Returns where the others start. It swaps every value, and so has no branch to guess wrong. */
    private static int moveLessToFront(long[] values, int from, int to, long pivot) {
        int split = from;
        for (int i = from; i < to; i++) {
            long value = values[i];
            values[i] = values[split];
            values[split] = value;
            split -= (int) Masks.less(value, pivot);
        }
        return split;
    }
}
