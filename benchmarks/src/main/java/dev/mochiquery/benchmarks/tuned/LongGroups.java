package dev.mochiquery.benchmarks.tuned;

import java.util.Arrays;

/** Numbers long keys 0, 1, 2... in order of first occurrence. Open addressing, load at most 1/4. */
public final class LongGroups {
    private int[] slots = new int[256]; // group + 1, or 0 when empty
    private long[] keys = new long[64];
    private int shift = 64 - 8;
    private int size;

    public int groupOf(long key) {
        int slot = Hashing.home(key, shift);
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (keys[entry - 1] == key) {
                return entry - 1;
            }
        }
        keys[size] = key;
        slots[slot] = ++size;
        if (size == keys.length) {
            grow();
        }
        return size - 1;
    }

    /**
     * groupOf for a batch. A loop without branches settles the keys found in their home slot; the
     * rest take the slow path, in order. {@code misses} is scratch space.
     */
    void groupsOf(long[] batch, int count, int[] groups, int[] misses) {
        int missed = 0;
        for (int i = 0; i < count; i++) {
            int group = slots[Hashing.home(batch[i], shift)] - 1;
            long difference = keys[group & (keys.length - 1)] ^ batch[i];
            groups[i] = group;
            misses[missed] = i;
            missed += (int) ((difference | -difference | group) >>> 63);
        }
        for (int m = 0; m < missed; m++) {
            groups[misses[m]] = groupOf(batch[misses[m]]);
        }
    }

    public long key(int group) {
        return keys[group];
    }

    public int size() {
        return size;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, size * 2);
        slots = new int[slots.length * 2];
        shift--;
        for (int group = 0; group < size; group++) {
            int slot = Hashing.home(keys[group], shift);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = group + 1;
        }
    }
}
