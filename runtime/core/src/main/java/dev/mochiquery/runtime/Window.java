package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows of an {@code over (…)}: which partition each is in, and their order there. Rows are numbered as they are
 * added, and all are added before anything is asked. Every result is indexed by row number.
 *
 * <p>A <i>position</i> is an index into {@link #order}.
 */
public final class Window {
    private final SortKey[] keys;
    private int[] partitionOf;
    private int size;
    private int partitions;
    private int @Nullable [] order;
    private int @Nullable [] starts;

    public Window(int capacity, SortKey... keys) {
        this.keys = keys;
        partitionOf = new int[capacity];
    }

    /** Adds a row. Partitions are numbered from 0, in order of first appearance. */
    public void add(int partition) {
        if (size == partitionOf.length) {
            partitionOf = Arrays.copyOf(partitionOf, Columns.grown(size));
        }
        partitionOf[size++] = partition;
        partitions = Math.max(partitions, partition + 1);
    }

    public int partitions() {
        return partitions;
    }

    public int partitionOf(int row) {
        return partitionOf[row];
    }

    /** The rows, partition by partition, each in its order. Rows that tie stay as they came. */
    public int[] order() {
        if (order == null) {
            order = keys.length == 0 ? byPartition() : Sorter.order(size, partitions > 1 ? withPartition() : keys);
        }
        return order;
    }

    private int[] byPartition() {
        int[] next = starts().clone();
        int[] rows = new int[size];
        for (int row = 0; row < size; row++) {
            rows[next[partitionOf[row]]++] = row;
        }
        return rows;
    }

    private SortKey[] withPartition() {
        LongSortKey partition = new LongSortKey(SortOrder.ASCENDING, size);
        for (int row = 0; row < size; row++) {
            partition.set(row, partitionOf[row]);
        }
        SortKey[] all = new SortKey[keys.length + 1];
        all[0] = partition;
        System.arraycopy(keys, 0, all, 1, keys.length);
        return all;
    }

    /** The position at which each partition starts, and then the one at which the last ends. */
    int[] starts() {
        if (starts == null) {
            starts = new int[partitions + 1];
            for (int row = 0; row < size; row++) {
                starts[partitionOf[row] + 1]++;
            }
            for (int partition = 0; partition < partitions; partition++) {
                starts[partition + 1] += starts[partition];
            }
        }
        return starts;
    }

    /** The position after the last row that ties with the one at this position, in a partition with this end. */
    int endOfTies(int position, int end) {
        int[] rows = order();
        int next = position + 1;
        while (next < end && SortKey.compare(keys, 0, rows[position], rows[next]) == 0) {
            next++;
        }
        return next;
    }

    /** For each row, the one that is this many after it in its partition, or -1. A negative offset looks back. */
    public int[] neighbours(long offset) {
        int[] rows = order();
        int[] bounds = starts();
        int[] neighbours = new int[size];
        for (int partition = 0; partition < partitions; partition++) {
            for (int position = bounds[partition]; position < bounds[partition + 1]; position++) {
                boolean isInside = offset >= bounds[partition] - position && offset < bounds[partition + 1] - position;
                neighbours[rows[position]] = isInside ? rows[position + (int) offset] : -1;
            }
        }
        return neighbours;
    }
}
