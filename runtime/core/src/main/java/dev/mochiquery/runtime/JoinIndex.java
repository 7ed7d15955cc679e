package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * The rows that hold each key, in row order. A key table gives the keys their numbers.
 *
 * <p>Until a key repeats, row numbers are key numbers and nothing is stored. After that, each key's rows are listed
 * side by side, since following links from row to row would wait for memory at every step.
 */
public final class JoinIndex {
    private static final int[] UNUSED = {};

    private boolean unique = true;
    private int size;
    private int keyCount;
    private int[] keyOfRow = UNUSED;
    private int[] firstEntry = UNUSED;
    /** Row numbers, of which each key's last is inverted. */
    private int[] entries = UNUSED;

    public JoinIndex() {}

    /** Adds a row with this key, or with -1 one that no key finds. */
    public void add(int key) {
        if (unique && key == size) {
            keyCount++;
        } else {
            note(key);
        }
        size++;
    }

    /** Adds rows that each have the next new key. No key has repeated so far. */
    void addUnique(int count) {
        size += count;
        keyCount += count;
    }

    private void note(int key) {
        if (unique) {
            unique = false;
            keyOfRow = new int[Columns.grown(size)];
            for (int row = 0; row < size; row++) {
                keyOfRow[row] = row;
            }
        } else if (size == keyOfRow.length) {
            keyOfRow = Arrays.copyOf(keyOfRow, Columns.grown(size));
        }
        keyOfRow[size] = key;
        keyCount = Math.max(keyCount, key + 1);
    }

    /** Call it once, after the last row. */
    public void finish() {
        finish(RowSet.all(size));
    }

    /** The same for rows that have these numbers elsewhere. If a key repeats, {@link #row} then gives those. */
    void finish(RowSet rows) {
        if (unique) {
            return;
        }
        int[] ends = new int[keyCount];
        for (int row = 0; row < size; row++) {
            if (keyOfRow[row] >= 0) {
                ends[keyOfRow[row]]++;
            }
        }
        for (int key = 1; key < keyCount; key++) {
            ends[key] += ends[key - 1];
        }
        entries = new int[keyCount == 0 ? 0 : ends[keyCount - 1]];
        for (int row = size - 1; row >= 0; row--) {
            if (keyOfRow[row] >= 0) {
                entries[--ends[keyOfRow[row]]] = rows.get(row);
            }
        }
        firstEntry = ends;
        for (int key = 0; key < keyCount; key++) {
            int last = endOf(key) - 1;
            entries[last] = ~entries[last];
        }
        keyOfRow = UNUSED;
    }

    int keyCount() {
        return keyCount;
    }

    boolean isUnique() {
        return unique;
    }

    /** How many rows have this key, which is not -1. */
    int count(int key) {
        return unique ? 1 : endOf(key) - firstEntry[key];
    }

    private int endOf(int key) {
        return key + 1 < keyCount ? firstEntry[key + 1] : entries.length;
    }

    /** The first entry with this key, or -1 if the key is -1. */
    public int first(int key) {
        return unique || key < 0 ? key : firstEntry[key];
    }

    /** The next entry with the same key, or -1. */
    public int next(int entry) {
        return unique || entries[entry] < 0 ? -1 : entry + 1;
    }

    public int row(int entry) {
        return unique ? entry : entries[entry] ^ (entries[entry] >> 31);
    }
}
