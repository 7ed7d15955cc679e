package dev.mochiquery.benchmarks.tuned;

/** An open-addressing set of longs, at most half full. */
public final class LongSet {
    private long[] slots = new long[256]; // 0 when empty
    private int shift = 64 - 8;
    private int size;
    private boolean hasZero;

    public boolean add(long key) {
        if (key == 0) {
            boolean added = !hasZero;
            hasZero = true;
            return added;
        }
        int slot = find(key);
        if (slots[slot] == key) {
            return false;
        }
        slots[slot] = key;
        if (++size * 2 > slots.length) {
            grow();
        }
        return true;
    }

    /** 0 if the key is certainly present, 1 if {@link #add} must decide. Has no branch. */
    public int missesHome(long key) {
        long difference = slots[Hashing.home(key, shift)] ^ key;
        return (int) ((difference | -difference | ~(key | -key)) >>> 63);
    }

    private int find(long key) {
        int slot = Hashing.home(key, shift);
        while (slots[slot] != key && slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        shift--;
        for (long key : old) {
            if (key != 0) {
                slots[find(key)] = key;
            }
        }
    }
}
