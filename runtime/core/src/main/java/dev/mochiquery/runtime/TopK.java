package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The first k rows of a stable sort, in memory for k + 1.
 *
 * <p>The caller asks the first key whether it {@code admits} a row, which turns most away with one comparison. It
 * writes any other at {@link #nextRow} and calls {@link #offer}. Once there are more than k rows they form a heap with
 * the last on top, and the row that drops out is the next to be overwritten.
 */
public final class TopK {
    /** Keeping more than this share of a large input, a radix sort of everything beats a heap. */
    private static final int ROWS_PER_KEPT_ROW = 16;

    private static final int SMALL_LIMIT = 4;
    private static final int[] NO_HEAP = {};
    private static final long[] NO_ARRIVALS = {};

    private final SortKey[] keys;
    private final long limit;
    private final boolean sortsEverything;

    private int[] heap = NO_HEAP;
    private long[] arrivals = NO_ARRIVALS;
    private long offered;
    private int nextRow;

    /** {@code expectedRows} is the most rows that can come, or {@code Integer.MAX_VALUE} if that is not known. */
    public TopK(long limit, int expectedRows, SortKey... keys) {
        this.keys = keys;
        this.limit = limit;
        sortsEverything = sortsEverything(limit, expectedRows);
    }

    /** How many rows to make room for at first. A huge limit alone reserves nothing. */
    public static int capacity(long limit, int expectedRows) {
        return (int) Math.min(Math.min(limit, 1024) + 1, expectedRows);
    }

    private static boolean sortsEverything(long limit, int expectedRows) {
        return limit > Math.max(SMALL_LIMIT, expectedRows / ROWS_PER_KEPT_ROW);
    }

    /** Where to write the keys and values of the next row. */
    public int nextRow() {
        return nextRow;
    }

    /** Keeps the row that was just written, if it is among the first k so far. */
    public void offer() {
        if (sortsEverything || offered < limit) {
            nextRow++;
        } else if (limit > 0) {
            if (offered == limit) {
                buildHeap();
            }
            replaceLast();
        }
        offered++;
    }

    /** The rows that are kept, in order. Call it once, after the last row. */
    public int[] order() {
        if (heap.length == 0) {
            return firstOf(Sorter.order(nextRow, keys));
        }
        for (int size = heap.length - 1; size > 0; size--) {
            int last = heap[0];
            siftDown(heap[size], 0, size);
            heap[size] = last;
        }
        return heap;
    }

    /** As {@link #order}, on several threads if there are many rows to sort. */
    public int[] orderInParallel() {
        return heap.length == 0 ? firstOf(ParallelSorter.order(nextRow, keys)) : order();
    }

    /** The rows that are kept, with ties in the order of their arrival. Call it once, in place of {@link #order}. */
    public int[] candidates() {
        return heap.length == 0 ? IntStream.range(0, nextRow).toArray() : order();
    }

    private int[] firstOf(int[] order) {
        return order.length > limit ? Arrays.copyOf(order, (int) limit) : order;
    }

    private void buildHeap() {
        heap = new int[nextRow];
        arrivals = new long[nextRow + 1];
        for (int row = nextRow - 1; row >= 0; row--) {
            arrivals[row] = row;
            siftDown(row, row, heap.length);
        }
        keys[0].setBound(heap[0]);
    }

    private void replaceLast() {
        int last = heap[0];
        if (SortKey.compare(keys, 0, nextRow, last) < 0) {
            arrivals[nextRow] = offered;
            siftDown(nextRow, 0, heap.length);
            nextRow = last;
            keys[0].setBound(heap[0]);
        }
    }

    private void siftDown(int row, int from, int size) {
        int at = from;
        while (at < size / 2) {
            int child = 2 * at + 1;
            if (child + 1 < size && isAfter(heap[child + 1], heap[child])) {
                child++;
            }
            if (!isAfter(heap[child], row)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = row;
    }

    private boolean isAfter(int a, int b) {
        int order = SortKey.compare(keys, 0, a, b);
        return order == 0 ? arrivals[a] > arrivals[b] : order > 0;
    }
}
