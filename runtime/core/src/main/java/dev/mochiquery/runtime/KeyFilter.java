package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set of longs that may hold a few more than it was given: a bitmap if they lie close, and else a Bloom filter. */
final class KeyFilter {
    /** A bitmap of this many bits fits in the cache, so it beats hashing however sparse it is. */
    private static final long CACHED_BITS = 1 << 23;

    private static final int MAX_BITS_PER_KEY = 1 << 16;
    private static final int BITMAP_BITS_PER_KEY = 64;
    private static final int BLOOM_KEYS_PER_WORD = 4;

    /** The last word of a bitmap is empty, and stands for all the keys outside it. */
    private final long[] words;

    private final long base;
    /** Zero for a bitmap. */
    private final int shift;

    KeyFilter(long[] keys, int count) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, keys[i]);
            max = Math.max(max, keys[i]);
        }
        base = min;
        long affordable =
                Math.max(Math.min(CACHED_BITS, (long) MAX_BITS_PER_KEY * count), (long) BITMAP_BITS_PER_KEY * count);
        if (count == 0 || Long.compareUnsigned(max - min, affordable) < 0) {
            words = new long[count == 0 ? 1 : (int) ((max - min) >>> 6) + 2];
            shift = 0;
            for (int i = 0; i < count; i++) {
                words[(int) ((keys[i] - min) >>> 6)] |= 1L << (keys[i] - min);
            }
            return;
        }
        words = new long[Integer.highestOneBit(count / BLOOM_KEYS_PER_WORD + 1) << 1];
        shift = Hashing.shift(words.length);
        for (int i = 0; i < count; i++) {
            long hash = hash(keys[i]);
            words[(int) (hash >>> shift)] |= bits(hash);
        }
    }

    /** Moves the positions whose keys it may hold, or are none, to the front, without a branch. Returns how many. */
    int select(long[] keys, int[] positions, int count) {
        long[] set = words;
        long lastWord = set.length - 1L;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long key = keys[i];
            long isHeld;
            if (shift == 0) {
                isHeld = set[(int) Math.min((key - base) >>> 6, lastWord)] >>> (key - base);
            } else {
                long hash = hash(key);
                isHeld = Masks.equal(~set[(int) (hash >>> shift)] & bits(hash), 0);
            }
            positions[kept] = positions[i];
            kept += key == ReductionKey.NONE ? 1 : (int) isHeld & 1;
        }
        return kept;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyFilter that
                && base == that.base
                && shift == that.shift
                && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(base) + words.length;
    }

    /** It has no seed, so that the same data always keeps the same rows. A collision only keeps one more. */
    private static long hash(long key) {
        return Hashing.mix(key);
    }

    private static long bits(long hash) {
        return (1L << (hash >>> 14)) | (1L << (hash >>> 20)) | (1L << (hash >>> 26));
    }
}
