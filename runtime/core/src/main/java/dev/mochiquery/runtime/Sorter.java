package dev.mochiquery.runtime;

import java.util.Objects;

/**
 * A stable sort of row numbers by several keys.
 *
 * <p>It sorts by one key, then each run of ties by the next. For a key with codes, the leading bits of the code and
 * the row's number are packed into one long, and those are radix sorted. Every range that is still to be sorted holds
 * its rows in ascending order, so the row's number is also the tie-break that makes the sort stable.
 */
public final class Sorter {

    /** Strings that each extend the last would otherwise take a round, and a stack frame, for every few of them. */
    private static final int MAX_ROUNDS = 12;

    /** Code bits beyond those that number the rows: enough for a float's sign and exponent, and to make ties rare. */
    private static final int EXTRA_BITS = 19;

    /** Fewer codes than this stay in the cache, where reading them out of order costs nothing. */
    private static final int MIN_ROWS_FOR_TWO = 1 << 16;

    private final SortKey[] keys;
    private final int[] rows;
    private final long[] packed;
    private final int rowBits;
    private final RadixSort radix = new RadixSort();

    /** Sorters of ranges that do not overlap may share the arrays. */
    Sorter(int[] rows, long[] packed, SortKey[] keys) {
        this.keys = keys;
        this.rows = rows;
        this.packed = packed;
        rowBits = bitsOf(rows.length);
    }

    /** The row numbers below {@code count}, in order. */
    public static int[] order(int count, SortKey... keys) {
        int[] rows = new int[count];
        for (int row = 0; row < count; row++) {
            rows[row] = row;
        }
        if (count <= MergeSort.MAX_INSERTION_LENGTH && keys.length > 0) {
            MergeSort.insertionSort(rows, 0, count, keys, 0);
        } else if (keys.length > 0) {
            new Sorter(rows, new long[count], keys).sort(0, count, 0);
        }
        return rows;
    }

    /** Sorts a range by the keys from {@code k} on. */
    void sort(int from, int to, int k) {
        if (to - from < 2 || k == keys.length) {
            return;
        }
        if (to - from <= MergeSort.MAX_INSERTION_LENGTH) {
            MergeSort.insertionSort(rows, from, to, keys, k);
        } else if (!keys[k].hasNones()) {
            sortValues(from, to, k, 0);
        } else if (keys[k].order.nonesFirst) {
            int split = partition(from, to, keys[k]);
            sort(from, split, k + 1);
            sortValues(split, to, k, 0);
        } else {
            int split = partition(from, to, keys[k]);
            sortValues(from, split, k, 0);
            sort(split, to, k + 1);
        }
    }

    /** Moves the nones to their end, and returns where the second part starts. */
    private int partition(int from, int to, SortKey key) {
        int split = from;
        int held = from;
        for (int i = from; i < to; i++) {
            if (key.isNone(rows[i]) == key.order.nonesFirst) {
                rows[split++] = rows[i];
            } else {
                packed[held++] = rows[i];
            }
        }
        for (int i = from; i < held; i++) {
            rows[split + i - from] = (int) packed[i];
        }
        return split;
    }

    private void sortValues(int from, int to, int k, int round) {
        if (to - from < 2) {
            return;
        }
        boolean byCodes = keys[k].hasExactCodes() || (to - from > MergeSort.MAX_INSERTION_LENGTH && round < MAX_ROUNDS);
        long[] codes = byCodes ? keys[k].codes(rows, from, to, round) : null;
        if (codes == null) {
            MergeSort.sort(rows, from, to, keys, k);
        } else {
            sortCodes(from, to, codes, k, round);
        }
    }

    private void sortCodes(int from, int to, long[] codes, int k, int round) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            long code = codes[rows[i]];
            packed[i] = code;
            min = Math.min(min, code);
            max = Math.max(max, code);
        }
        int codeBits = bitsOf(max - min);
        int keptBits = Math.min(codeBits, Math.min(Long.SIZE - 1 - rowBits, bitsOf(to - from) + EXTRA_BITS));
        int droppedBits = codeBits - keptBits;
        int spareBits = Math.min(Long.SIZE - 1 - rowBits, codeBits + bitsOf(to - from) + EXTRA_BITS / 2) - codeBits;
        if (droppedBits == 0
                && spareBits > EXTRA_BITS
                && to - from >= MIN_ROWS_FOR_TWO
                && isPlain(k)
                && isPlain(k + 1)) {
            keptBits += packTwo(from, to, min, Objects.requireNonNull(keys[k + 1].codes(rows, from, to, 0)), spareBits);
        } else {
            for (int i = from; i < to; i++) {
                packed[i] = (((packed[i] - min) >>> droppedBits) << rowBits) | rows[i];
            }
        }
        radix.sort(packed, from, to, rowBits, keptBits);
        long rowMask = (1L << rowBits) - 1;
        for (int i = from; i < to; i++) {
            rows[i] = (int) (packed[i] & rowMask);
        }
        if (droppedBits == 0 && keys[k].hasExactCodes() && k == keys.length - 1) {
            return;
        }
        int start = from;
        while (start < to) {
            int end = endOfRun(start, to);
            if (end - start > 1 && droppedBits > 0) {
                sortCodes(start, end, codes, k, round);
            } else if (end - start > 1) {
                sortTies(start, end, k, round);
            }
            start = end;
        }
    }

    private boolean isPlain(int k) {
        return k < keys.length && keys[k].hasExactCodes() && !keys[k].hasNones();
    }

    /**
     * Packs a whole code and the leading bits of the next key's, and returns how many of those. The next key is then read
     * in the order of the rows, and again only for the few that still tie.
     */
    private int packTwo(int from, int to, long min, long[] next, int spareBits) {
        long nextMin = Long.MAX_VALUE;
        long nextMax = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            nextMin = Math.min(nextMin, next[rows[i]]);
            nextMax = Math.max(nextMax, next[rows[i]]);
        }
        int keptBits = Math.min(spareBits, bitsOf(nextMax - nextMin));
        int droppedBits = bitsOf(nextMax - nextMin) - keptBits;
        for (int i = from; i < to; i++) {
            long both = ((packed[i] - min) << keptBits) | ((next[rows[i]] - nextMin) >>> droppedBits);
            packed[i] = (both << rowBits) | rows[i];
        }
        return keptBits;
    }

    private int endOfRun(int start, int to) {
        int end = start + 1;
        while (end < to && (packed[end] ^ packed[start]) >>> rowBits == 0) {
            end++;
        }
        return end;
    }

    private void sortTies(int from, int to, int k, int round) {
        if (keys[k].hasExactCodes() || allEqual(from, to, keys[k])) {
            sort(from, to, k + 1);
        } else {
            sortValues(from, to, k, round + 1);
        }
    }

    private boolean allEqual(int from, int to, SortKey key) {
        for (int i = from + 1; i < to; i++) {
            if (key.compareValues(rows[from], rows[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    private static int bitsOf(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }
}
