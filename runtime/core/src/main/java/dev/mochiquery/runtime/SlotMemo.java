package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * Remembers the number that a table of keys gave for each slot, so that a key made of a table's columns is hashed once
 * for each combination of their codes, and not once for each row.
 */
public final class SlotMemo {
    public static final int UNKNOWN = -2;

    /** More slots than this would miss the cache as often as hashing does. */
    private static final int MAX_SLOTS = 1 << 22;

    /** Room is made after one miss for this many slots, so a few rows do not pay for many slots. */
    private static final int SLOTS_PER_MISS = 64;

    /** Threads that search one index share these without a lock, since they all find the same numbers. */
    private int[] numbers = {};

    private int misses;

    public SlotMemo() {}

    /** How many slots two columns have together, as far as that matters. */
    public static long product(long slots, long others) {
        return Math.min(slots, MAX_SLOTS + 1) * Math.min(others, MAX_SLOTS + 1);
    }

    /** The number, which may be -1 for a key that was not found, or {@link #UNKNOWN}. */
    public int get(long slot) {
        int[] known = numbers;
        return slot >= 0 && slot < known.length ? known[(int) slot] + UNKNOWN : UNKNOWN;
    }

    /** As {@link #get}, for each row of a batch. Returns whether it knows them all. */
    boolean guess(Batch batch, OrderedColumn[] columns, int[] found) {
        int[] known = numbers;
        int count = batch.count;
        if (known.length == 0) {
            Arrays.fill(found, 0, count, UNKNOWN);
            return false;
        }
        for (int column = 0; column < columns.length; column++) {
            appendSlots(batch, columns[column], column == 0 ? 0 : (int) columns[column].slots(), found);
        }
        int signs = 0;
        for (int i = 0; i < count; i++) {
            int number = known[found[i]] + UNKNOWN;
            found[i] = number;
            signs |= number;
        }
        return signs >= 0;
    }

    private static void appendSlots(Batch batch, OrderedColumn column, int span, int[] slots) {
        int[] narrow = column.narrowKeys();
        int count = batch.count;
        if (narrow == null || column.hasNones()) {
            for (int i = 0; i < count; i++) {
                slots[i] = slots[i] * span + (int) column.slot(batch.rows[i]);
            }
            return;
        }
        // Apart from the reading, this is a loop that the JIT vectorises.
        int[] keys = batch.gather(narrow);
        int before = (int) column.ranges().min - 1;
        for (int i = 0; i < count; i++) {
            slots[i] = slots[i] * span + keys[i] - before;
        }
    }

    /** Returns the number. {@code slots} says how many there are: a slot means nothing if they are too many. */
    public int put(long slot, long slots, int number) {
        int[] known = numbers;
        if (known.length == 0) {
            if (slots > MAX_SLOTS || ++misses <= slots / SLOTS_PER_MISS) {
                return number;
            }
            known = new int[(int) slots];
            numbers = known;
        }
        known[(int) slot] = number - UNKNOWN;
        return number;
    }
}
