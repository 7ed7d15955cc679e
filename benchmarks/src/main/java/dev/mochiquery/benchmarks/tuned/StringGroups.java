package dev.mochiquery.benchmarks.tuned;

import java.util.Arrays;

/** Numbers strings 0, 1, 2... in order of first occurrence. */
public final class StringGroups {
    private int[] slots = new int[64]; // group + 1, or 0 when empty
    private String[] keys = new String[16];
    private int shift = 32 - 6;
    private int size;

    public int groupOf(String key) {
        int slot = home(key);
        for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (key.equals(keys[entry - 1])) {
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

    public String key(int group) {
        return keys[group];
    }

    public int size() {
        return size;
    }

    private int home(String key) {
        return (key.hashCode() * 0x9E3779B9) >>> shift;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, size * 2);
        slots = new int[Hashing.stringSlotsFor(keys.length)];
        shift = 32 - Integer.numberOfTrailingZeros(slots.length);
        for (int group = 0; group < size; group++) {
            int slot = home(keys[group]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = group + 1;
        }
    }
}
