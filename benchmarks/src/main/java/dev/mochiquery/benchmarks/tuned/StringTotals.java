package dev.mochiquery.benchmarks.tuned;

import java.util.Objects;

/**
 * A count and a sum per string, stored by slot so that a hit costs one hash, one comparison and no
 * further indirection.
 */
public final class StringTotals {
    private String[] keys = new String[64];
    private long[] cells = new long[2 * 64]; // count, sum
    private int[] order = new int[16]; // slots by first occurrence
    private int size;

    public void add(String key, long amount) {
        int slot = home(key);
        if (!Objects.equals(key, keys[slot])) {
            slot = findOrInsert(key);
        }
        long[] totals = cells;
        totals[2 * slot]++;
        totals[2 * slot + 1] = Math.addExact(totals[2 * slot + 1], amount);
    }

    public int size() {
        return size;
    }

    public String key(int group) {
        return keys[order[group]];
    }

    public long count(int group) {
        return cells[2 * order[group]];
    }

    public long sum(int group) {
        return cells[2 * order[group] + 1];
    }

    private int home(String key) {
        return Hashing.home(key.hashCode(), 32) & (keys.length - 1);
    }

    private int find(String key) {
        int slot = home(key);
        while (keys[slot] != null && !key.equals(keys[slot])) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private int findOrInsert(String key) {
        if (size == order.length) {
            grow();
        }
        int slot = find(key);
        if (keys[slot] == null) {
            keys[slot] = key;
            order[size++] = slot;
        }
        return slot;
    }

    private void grow() {
        String[] oldKeys = keys;
        long[] oldCells = cells;
        int[] oldOrder = order;
        order = new int[size * 2];
        keys = new String[Hashing.stringSlotsFor(order.length)];
        cells = new long[2 * keys.length];
        for (int group = 0; group < size; group++) {
            int slot = find(oldKeys[oldOrder[group]]);
            keys[slot] = oldKeys[oldOrder[group]];
            System.arraycopy(oldCells, 2 * oldOrder[group], cells, 2 * slot, 2);
            order[group] = slot;
        }
    }
}
