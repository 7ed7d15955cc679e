package dev.mochiquery.runtime;

import java.util.concurrent.ThreadLocalRandom;

/** How the key tables size themselves and spread their keys. */
final class Hashing {
    /** The most distinct keys that one table holds. */
    static final int MAX_KEYS = 1 << 29;

    /**
     * Unknown outside this process, so no input can be prepared to collide. No result depends on it: keys are
     * numbered by first appearance, not by slot.
     */
    private static final long SEED = ThreadLocalRandom.current().nextLong();

    /** It spreads evenly spaced keys better than chance does, unless they are spaced to defeat it. */
    static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** The slots of a table that has none yet, because looking through its few keys is quicker than setting them up. */
    static final int[] NO_SLOTS = {};

    static final int MAX_SCANNED_KEYS = 16;

    /** How many keys such a table compares in all before it gets slots. */
    static final int MAX_SCANNED = 200;

    static final int SPREAD = 4;

    private static final int MAX_SLOTS = 1 << 30;
    private static final int MAX_SPREAD_SLOTS = 1 << 16;

    private Hashing() {}

    /** A slot of a table with {@code 2^(64 - shift)} slots. */
    static int slot(long key, long multiplier, int shift) {
        return (int) ((key * multiplier) >>> shift);
    }

    /** For a table whose keys crowd together under this one. */
    static long otherMultiplier(long multiplier) {
        return mix(multiplier ^ SEED) | 1;
    }

    static long mix(long key) {
        long mixed = key * GOLDEN_RATIO;
        return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    }

    static int shift(int slots) {
        return Long.numberOfLeadingZeros(slots - 1L);
    }

    /** A power of two. */
    static int slotsFor(int keys) {
        return (int) Math.min(MAX_SLOTS, Long.highestOneBit(keys * 4L - 1) << 1);
    }

    /**
     * Whether to spread the keys over more slots. Each collision is a mispredicted branch, so a table that is looked
     * into often, and would still fit in the cache, is worth keeping very sparse.
     */
    static boolean paysToSpread(int slots, int collisions) {
        return collisions == slots && canSpread(slots);
    }

    static boolean canSpread(int slots) {
        return slots <= MAX_SPREAD_SLOTS / SPREAD;
    }

    static int[] initialSlots(int keys) {
        return keys <= MAX_SCANNED_KEYS ? NO_SLOTS : new int[slotsFor(keys)];
    }

    static int initialCapacity(int expectedKeys) {
        return Math.min(Math.max(expectedKeys, 4), MAX_KEYS);
    }

    static int nextCapacity(int keys) {
        if (keys >= MAX_KEYS) {
            throw new OutOfMemoryError("a join, group or distinct holds at most " + MAX_KEYS + " distinct keys");
        }
        return Math.min(keys * (keys < 1024 ? 4 : 2), MAX_KEYS);
    }
}
