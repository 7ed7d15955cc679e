package dev.mochiquery.runtime;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers objects 0, 1, 2… in order of first appearance, by {@code equals}. Null is a key like any other.
 *
 * <p>No mixing separates keys whose hash codes are equal, and such strings are easy to make. A key that finds no free
 * slot nearby therefore goes to a {@link HashMap}, which keeps colliding {@link Comparable} keys in a tree.
 */
public sealed class ObjectKeys<K> permits DecimalKeys {
    private static final int MAX_PROBES = 16;

    /** A key's number plus one, or zero where there is none. */
    private int[] slots;

    private @Nullable Object[] keys;
    private int[] hashes;
    private @Nullable Map<Object, Integer> crowdedOut;
    private int size;
    private int noneId = -1;
    private int shift;
    private int collisions;
    private boolean isFrozen;

    public ObjectKeys() {
        this(16);
    }

    public ObjectKeys(int expectedKeys) {
        keys = new Object[Hashing.initialCapacity(expectedKeys)];
        hashes = new int[keys.length];
        slots = Hashing.initialSlots(keys.length);
        shift = Hashing.shift(slots.length);
    }

    /** The key's number, or -1 if it was never added. */
    public int find(@Nullable K key) {
        if (key == null) {
            return noneId;
        }
        // Small enough to inline into the query's loop, where the key's class is known and these calls are direct.
        int hash = hash(key);
        if (slots.length == 0) {
            return scan(key, hash);
        }
        int slot = Hashing.slot(hash, Hashing.GOLDEN_RATIO, shift);
        int id = slots[slot] - 1;
        if (id < 0 || keys[id] == key || (hashes[id] == hash && isEqual(key, keys[id]))) {
            return id;
        }
        return findAfter(slot, key, hash);
    }

    /** The key's number, which is new if the key is. */
    public int add(@Nullable K key) {
        int id = find(key);
        return id >= 0 ? id : insert(key);
    }

    @SuppressWarnings("unchecked") // Only add puts keys in.
    public @Nullable K key(int id) {
        return (K) keys[id];
    }

    /** From now on {@link #find} changes nothing, so that threads can share the table. No key may be added. */
    public void freeze() {
        if (slots.length == 0) {
            resize(Hashing.slotsFor(keys.length));
        }
        if (Hashing.canSpread(slots.length)) {
            resize(slots.length * Hashing.SPREAD);
        }
        isFrozen = true;
    }

    public int size() {
        return size;
    }

    private int scan(K key, int hash) {
        int id = size - 1;
        while (id >= 0 && (hashes[id] != hash || !isEqual(key, keys[id]))) {
            id--;
        }
        collisions += size;
        if (collisions > Hashing.MAX_SCANNED) {
            resize(Hashing.slotsFor(keys.length));
        }
        return id;
    }

    private int findAfter(int home, K key, int hash) {
        int id = probe(home, key, hash);
        if (!isFrozen && Hashing.paysToSpread(slots.length, ++collisions)) {
            resize(slots.length * Hashing.SPREAD);
        }
        return id;
    }

    private int probe(int home, K key, int hash) {
        for (int probe = 1; probe < MAX_PROBES; probe++) {
            int id = slots[(home + probe) & (slots.length - 1)] - 1;
            if (id < 0 || (hashes[id] == hash && isEqual(key, keys[id]))) {
                return id;
            }
        }
        return crowdedOut == null ? -1 : crowdedOut.getOrDefault(forTree(key), -1);
    }

    private int insert(@Nullable K key) {
        if (size == keys.length) {
            grow();
        }
        int id = size++;
        if (key == null) {
            noneId = id;
        } else {
            keys[id] = key;
            hashes[id] = hash(key);
            if (slots.length > 0) {
                place(id);
            }
        }
        return id;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, Hashing.nextCapacity(size));
        hashes = Arrays.copyOf(hashes, keys.length);
        resize(Math.max(slots.length, Hashing.slotsFor(keys.length)));
    }

    private void resize(int slotCount) {
        slots = new int[slotCount];
        shift = Hashing.shift(slotCount);
        collisions = 0;
        crowdedOut = null;
        for (int id = 0; id < size; id++) {
            if (id != noneId) {
                place(id);
            }
        }
    }

    private void place(int id) {
        int home = Hashing.slot(hashes[id], Hashing.GOLDEN_RATIO, shift);
        for (int probe = 0; probe < MAX_PROBES; probe++) {
            int slot = (home + probe) & (slots.length - 1);
            if (slots[slot] == 0) {
                slots[slot] = id + 1;
                return;
            }
        }
        if (crowdedOut == null) {
            crowdedOut = new HashMap<>();
        }
        crowdedOut.put(forTree(Objects.requireNonNull(key(id))), id);
    }

    int hash(K key) {
        return key.hashCode();
    }

    boolean isEqual(K key, @Nullable Object held) {
        return key.equals(held);
    }

    /** A {@code HashMap} orders only keys that are comparable to exactly their own class, which this one is not. */
    Object forTree(K key) {
        return key instanceof LocalDateTime time ? new OrderedTime(time) : key;
    }

    private record OrderedTime(LocalDateTime time) implements Comparable<OrderedTime> {
        @Override
        public int compareTo(OrderedTime other) {
            return time.compareTo(other.time);
        }
    }
}
