package dev.mochiquery.runtime;

import java.util.List;

/** The least and the greatest key of a column, and of each block of its rows. Keys that are none do not count. */
final class KeyRanges {
    private static final int BLOCK = Batch.MAX_ROWS;

    /** Both are zero if there is no key. */
    final long min;

    final long max;

    /** How many keys there could be, and one for none; or {@code Long.MAX_VALUE} if that is more. */
    final long slots;

    private final long[] mins;
    private final long[] maxes;

    KeyRanges(OrderedColumn column) {
        int size = column.size();
        mins = new long[size == 0 ? 0 : (size - 1) / BLOCK + 1];
        maxes = new long[mins.length];
        Batch batch = new Batch(size);
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int block = 0; block < mins.length; block++) {
            batch.load(RowSet.all(size), block * BLOCK, Math.min(BLOCK, size - block * BLOCK), List.of());
            column.dropNones(batch);
            column.readKeys(batch, batch.keys());
            measure(block, batch.keys(), batch.count);
            least = Math.min(least, mins[block]);
            greatest = Math.max(greatest, maxes[block]);
        }
        min = least <= greatest ? least : 0;
        max = least <= greatest ? greatest : 0;
        slots = max - min < 0 ? Long.MAX_VALUE : Ints.saturatedAdd(max - min, 2);
    }

    private void measure(int block, long[] keys, int count) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, keys[i]);
            greatest = Math.max(greatest, keys[i]);
        }
        mins[block] = least;
        maxes[block] = greatest;
    }

    /** No key in the batch's stretch of rows, which is at most two blocks, is less than this. */
    long minOf(Batch batch) {
        return Math.min(mins[batch.from / BLOCK], mins[(batch.to - 1) / BLOCK]);
    }

    long maxOf(Batch batch) {
        return Math.max(maxes[batch.from / BLOCK], maxes[(batch.to - 1) / BLOCK]);
    }
}
