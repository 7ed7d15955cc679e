package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A join's keys when both inputs are sorted on them: a cursor moves through them, and nothing is hashed. If the data
 * turns out not to be sorted, they go into a {@link LongKeys} after all, so the result is right either way.
 */
public final class LongMergeKeys {
    private long[] keys;
    private int size;
    private int cursor;
    private long lastSought = Long.MIN_VALUE;
    private @Nullable LongKeys hashed;

    public LongMergeKeys(int expectedKeys) {
        keys = new long[expectedKeys];
    }

    /** The key's number, which is new if the key is. */
    public int add(long key) {
        if (hashed != null || (size > 0 && key < keys[size - 1])) {
            return hashed().add(key);
        }
        if (size == 0 || key > keys[size - 1]) {
            if (size == keys.length) {
                keys = Arrays.copyOf(keys, Columns.grown(size));
            }
            keys[size++] = key;
        }
        return size - 1;
    }

    /** The key's number, or -1. */
    public int find(long key) {
        if (hashed != null || key < lastSought) {
            return hashed().find(key);
        }
        lastSought = key;
        while (cursor < size && keys[cursor] < key) {
            cursor++;
        }
        return cursor < size && keys[cursor] == key ? cursor : -1;
    }

    /** Threads cannot share a cursor, so from now on the keys are hashed. */
    public void freeze() {
        hashed().freeze();
    }

    private LongKeys hashed() {
        if (hashed == null) {
            hashed = new LongKeys(size);
            for (int id = 0; id < size; id++) {
                hashed.add(keys[id]);
            }
        }
        return hashed;
    }
}
