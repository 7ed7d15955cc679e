package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.stream.LongStream;

/** The keys that some rows of a {@link ReductionInput} have. */
final class KeyList {
    long[] keys;
    int size;

    KeyList(int capacity) {
        keys = new long[capacity];
    }

    void addPresent(long[] more, int count) {
        if (keys.length - size < count) {
            keys = Arrays.copyOf(keys, Math.max(size + count, Columns.grown(size)));
        }
        for (int i = 0; i < count; i++) {
            if (more[i] != ReductionKey.NONE) {
                keys[size++] = more[i];
            }
        }
    }

    LongStream stream() {
        return Arrays.stream(keys, 0, size);
    }
}
