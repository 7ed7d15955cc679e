package dev.mochiquery.benchmarks.tuned;

import org.jspecify.annotations.Nullable;

/**
 * Maps a long key to the rows that hold it, in row order. A direct array when the keys turn out to
 * be dense, open addressing otherwise; duplicate chains are allocated only if there are duplicates.
 */
public final class JoinIndex {
    private final long[] keys;
    private final int[] slots; // row + 1, or 0 when empty
    private final boolean direct;
    private final long min;
    private final int shift;
    private int @Nullable [] chains; // next row + 1

    public JoinIndex(long[] keys) {
        int count = keys.length;
        this.keys = keys;
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (int row = 0; row < count; row++) {
            low = Math.min(low, keys[row]);
            high = Math.max(high, keys[row]);
        }
        int bits = 34 - Integer.numberOfLeadingZeros(count); // load at most 1/4
        min = low;
        shift = 64 - bits;
        direct = count > 0 && Long.compareUnsigned(high - low, 1L << bits) < 0;
        slots = new int[direct ? (int) (high - low) + 1 : 1 << bits];
        for (int row = count - 1; row >= 0; row--) {
            int slot = direct ? (int) (keys[row] - low) : find(keys[row]);
            if (slots[slot] != 0) {
                if (chains == null) {
                    chains = new int[count];
                }
                chains[row] = slots[slot];
            }
            slots[slot] = row + 1;
        }
    }

    /** The first row with this key, or -1. */
    public int first(long key) {
        if (direct) {
            long slot = key - min;
            return slot >= 0 && slot < slots.length ? slots[(int) slot] - 1 : -1;
        }
        return slots[find(key)] - 1;
    }

    /** The next row with the same key, or -1. */
    public int next(int row) {
        return chains == null ? -1 : chains[row] - 1;
    }

    private int find(long key) {
        int slot = Hashing.home(key, shift);
        for (int entry; (entry = slots[slot]) != 0 && keys[entry - 1] != key; ) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
