package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stable sort of row numbers by comparison, for keys that have no codes. The JDK has none for an {@code int[]}. */
final class MergeSort {
    /** Up to this many rows, nothing beats moving each to its place. */
    static final int MAX_INSERTION_LENGTH = 16;

    private MergeSort() {}

    /** Sorts by the keys from {@code k} on. */
    static void sort(int[] rows, int from, int to, SortKey[] keys, int k) {
        if (to - from <= MAX_INSERTION_LENGTH) {
            insertionSort(rows, from, to, keys, k);
        } else {
            sort(rows, from, to, keys, k, Arrays.copyOfRange(rows, from, from + (to - from) / 2));
        }
    }

    private static void sort(int[] rows, int from, int to, SortKey[] keys, int k, int[] spare) {
        if (to - from <= MAX_INSERTION_LENGTH) {
            insertionSort(rows, from, to, keys, k);
            return;
        }
        int half = (to - from) / 2;
        int right = from + half;
        sort(rows, from, right, keys, k, spare);
        sort(rows, right, to, keys, k, spare);
        if (SortKey.compare(keys, k, rows[right - 1], rows[right]) <= 0) {
            return;
        }
        System.arraycopy(rows, from, spare, 0, half);
        int left = 0;
        for (int out = from; left < half; out++) {
            boolean takeRight = right < to && SortKey.compare(keys, k, rows[right], spare[left]) < 0;
            rows[out] = takeRight ? rows[right++] : spare[left++];
        }
    }

    static void insertionSort(int[] rows, int from, int to, SortKey[] keys, int k) {
        long[] codes = keys[k].hasExactCodes() && !keys[k].hasNones() ? keys[k].codes(rows, from, to, 0) : null;
        for (int i = from + 1; i < to; i++) {
            int row = rows[i];
            int at = i;
            for (; at > from && isBefore(row, rows[at - 1], codes, keys, k); at--) {
                rows[at] = rows[at - 1];
            }
            rows[at] = row;
        }
    }

    private static boolean isBefore(int a, int b, long @Nullable [] codes, SortKey[] keys, int k) {
        if (codes != null && codes[a] != codes[b]) {
            return codes[a] < codes[b];
        }
        return SortKey.compare(keys, k, a, b) < 0;
    }
}
