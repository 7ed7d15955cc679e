package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * Numbers long keys 0, 1, 2… in order of first appearance, for groups, joins and {@code distinct}.
 *
 * <p>While the keys come in ascending order, and so do the searches, there is no table: a cursor moves through them, as
 * in a merge join. After that, while the keys lie close together, a key's distance from a base is its slot. Otherwise they are hashed, with
 * linear probing. The choice is made again whenever the table grows or a key falls outside it.
 *
 * <p>The hash is one multiplication. If that crowds the keys together, the table draws another multiplier.
 */
public final class LongKeys {
    /** Keys that are this dense are worth a larger table than hashing needs, since neighbours share a cache line. */
    private static final int MAX_SLOTS_PER_KEY = 6;

    /** By chance, hardly any key is this far from its slot in a table that is a quarter full. */
    private static final int USUAL_MAX_DISTANCE = 24;

    /** A key's number plus one, or zero where there is none. */
    private int[] slots = Hashing.NO_SLOTS;

    private long[] keys;
    private int size;
    private int noneId = -1;

    private boolean isAscending = true;
    private int cursor;

    private boolean direct;
    private long base;
    private int shift;
    private long multiplier = Hashing.GOLDEN_RATIO;
    /** No key is further than this from its own slot, so no search need go on through a longer run of full ones. */
    private int maxDistance = USUAL_MAX_DISTANCE;

    private int collisions;
    private boolean isFrozen;

    public LongKeys() {
        this(16);
    }

    public LongKeys(int expectedKeys) {
        keys = new long[Hashing.initialCapacity(expectedKeys)];
    }

    /**
     * Two parts of a composite key as one, in at most 63 bits. A part may be the number that another table gave to a
     * wider value. If that is -1, the result is negative, and so is not found either.
     */
    public static long pack(long high, long low, int lowBits) {
        return (high << lowBits) | low;
    }

    /** An int as a part of a composite key, in 33 bits. Zero is left for none. */
    public static long part(int value) {
        return Integer.toUnsignedLong(value) + 1;
    }

    /** The key's number, or -1 if it was never added. */
    public int find(long key) {
        int[] table = slots;
        if (direct) {
            long slot = key - base;
            return slot >= 0 && slot < table.length ? table[(int) slot] - 1 : -1;
        }
        if (table.length == 0) {
            return isAscending ? merge(key) : scan(key);
        }
        int slot = Hashing.slot(key, multiplier, shift);
        int id = table[slot] - 1;
        return id < 0 || keys[id] == key ? id : findAfter(slot, key);
    }

    /**
     * As {@link #find} for many keys, but {@link SlotMemo#UNKNOWN} for one that takes more than a look at its own slot. No
     * branch then depends on what memory gives, so the reads overlap.
     */
    void guess(long[] sought, int count, int[] numbers) {
        int[] table = slots;
        long[] held = keys;
        if (table.length == 0) {
            Arrays.fill(numbers, 0, count, SlotMemo.UNKNOWN);
        } else if (direct) {
            for (int i = 0; i < count; i++) {
                numbers[i] = find(sought[i]);
            }
        } else {
            for (int i = 0; i < count; i++) {
                numbers[i] = table[Hashing.slot(sought[i], multiplier, shift)] - 1;
            }
            for (int i = 0; i < count; i++) {
                int id = numbers[i];
                int isFree = id >> 31;
                int isSettled = isFree | (int) Masks.equal(held[id & ~isFree], sought[i]);
                numbers[i] = (id & isSettled) | (SlotMemo.UNKNOWN & ~isSettled);
            }
        }
    }

    private int merge(long key) {
        int last = size - 1;
        if (last < 0 || key >= keys[last]) {
            return last >= 0 && key == keys[last] ? last : -1;
        }
        if (cursor > 0 && key <= keys[cursor - 1]) {
            isAscending = false;
            return scan(key);
        }
        while (keys[cursor] < key) {
            cursor++;
        }
        return keys[cursor] == key ? cursor : -1;
    }

    private int scan(long key) {
        if (keys.length > Hashing.MAX_SCANNED_KEYS) {
            resize(Hashing.slotsFor(keys.length));
            return find(key);
        }
        int id = size - 1;
        while (id >= 0 && (keys[id] != key || id == noneId)) {
            id--;
        }
        collisions += size;
        if (collisions > Hashing.MAX_SCANNED) {
            resize(Hashing.slotsFor(keys.length));
        }
        return id;
    }

    private int findAfter(int home, long key) {
        int id = probe(home, key);
        if (!isFrozen && Hashing.paysToSpread(slots.length, ++collisions)) {
            resize(slots.length * Hashing.SPREAD);
        }
        return id;
    }

    private int probe(int home, long key) {
        for (int distance = 1; distance <= maxDistance; distance++) {
            int id = slots[(home + distance) & (slots.length - 1)] - 1;
            if (id < 0 || keys[id] == key) {
                return id;
            }
        }
        return -1;
    }

    /** The number of the none key, or -1 if it was never added. */
    public int findNone() {
        return noneId;
    }

    /** The key's number, which is new if the key is. */
    public int add(long key) {
        int id = find(key);
        return id >= 0 ? id : insert(key);
    }

    public int addNone() {
        if (noneId < 0) {
            if (size == keys.length) {
                grow();
            }
            noneId = size++;
            isAscending = false;
        }
        return noneId;
    }

    public long key(int id) {
        return keys[id];
    }

    public boolean isNone(int id) {
        return id == noneId;
    }

    /** From now on {@link #find} changes nothing, so that threads can share the table. No key may be added. */
    public void freeze() {
        if (isFrozen) {
            return;
        }
        if (slots.length == 0) {
            resize(Hashing.slotsFor(keys.length));
        }
        if (!direct && Hashing.canSpread(slots.length)) {
            resize(slots.length * Hashing.SPREAD);
        }
        isFrozen = true;
    }

    public int size() {
        return size;
    }

    private int insert(long key) {
        if (size == keys.length) {
            grow();
        }
        int id = size++;
        keys[id] = key;
        if (direct && Long.compareUnsigned(key - base, slots.length) >= 0) {
            clearSlots(id);
            placeAll();
        } else if (slots.length == 0) {
            isAscending &= id == 0 || key > keys[id - 1];
        } else if (!place(id)) {
            rehash();
        }
        return id;
    }

    /** Visits keys rather than slots, because a table sized for a whole input is often still nearly empty. */
    private void clearSlots(int count) {
        for (int id = 0; id < count; id++) {
            if (id != noneId) {
                slots[(int) (keys[id] - base)] = 0;
            }
        }
    }

    private void grow() {
        keys = Arrays.copyOf(keys, Hashing.nextCapacity(size));
        if (slots.length > 0) {
            resize(Math.max(slots.length, Hashing.slotsFor(keys.length)));
        }
    }

    private void resize(int slotCount) {
        slots = new int[slotCount];
        shift = Hashing.shift(slotCount);
        collisions = 0;
        placeAll();
    }

    private void placeAll() {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int id = 0; id < size; id++) {
            if (id != noneId) {
                min = Math.min(min, keys[id]);
                max = Math.max(max, keys[id]);
            }
        }
        if (Long.compareUnsigned(max - min, Math.min((long) MAX_SLOTS_PER_KEY * size, Hashing.MAX_KEYS)) < 0
                && max - min >= slots.length / 2) {
            slots = new int[Hashing.slotsFor((int) (max - min) / 2 + 1)];
            shift = Hashing.shift(slots.length);
        }
        // A quarter of the slots stay free on either side, so keys can outgrow one size of table only twice.
        direct = Long.compareUnsigned(max - min, slots.length / 2) < 0;
        base = min - (slots.length - (max - min)) / 2;
        for (int id = 0; id < size; id++) {
            if (id != noneId && !place(id)) {
                rehash();
                return;
            }
        }
    }

    /** Allowing a little more each time makes sure that this ends. */
    private void rehash() {
        multiplier = Hashing.otherMultiplier(multiplier);
        maxDistance += USUAL_MAX_DISTANCE / 4;
        resize(slots.length);
    }

    /** Returns false if there is no free slot near the key's own. */
    private boolean place(int id) {
        int home = direct ? (int) (keys[id] - base) : Hashing.slot(keys[id], multiplier, shift);
        for (int distance = 0; distance <= maxDistance; distance++) {
            int slot = (home + distance) & (slots.length - 1);
            if (slots[slot] == 0) {
                slots[slot] = id + 1;
                return true;
            }
        }
        return false;
    }
}
