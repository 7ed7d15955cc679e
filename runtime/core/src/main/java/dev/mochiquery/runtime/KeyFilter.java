package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.List;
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

    KeyFilter(List<KeyList> parts) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        int count = 0;
        for (KeyList part : parts) {
            for (int i = 0; i < part.size; i++) {
                min = Math.min(min, part.keys[i]);
                max = Math.max(max, part.keys[i]);
            }
            count += part.size;
        }
        base = min;
        long affordable =
                Math.max(Math.min(CACHED_BITS, (long) MAX_BITS_PER_KEY * count), (long) BITMAP_BITS_PER_KEY * count);
        if (count == 0 || Long.compareUnsigned(max - min, affordable) < 0) {
            words = new long[count == 0 ? 1 : (int) ((max - min) >>> 6) + 2];
            shift = 0;
        } else {
            words = new long[Integer.highestOneBit(count / BLOOM_KEYS_PER_WORD + 1) << 1];
            shift = Hashing.shift(words.length);
        }
        parts.forEach(this::addAll);
    }

    private void addAll(KeyList part) {
        for (int i = 0; i < part.size; i++) {
            long key = part.keys[i];
            if (shift == 0) {
                words[(int) ((key - base) >>> 6)] |= 1L << (key - base);
            } else {
                words[(int) (hash(key) >>> shift)] |= bits(hash(key));
            }
        }
    }

    /** Keeps the rows whose keys, which the batch has read, it may hold or are none. */
    void keep(Batch batch) {
        long[] keys = batch.keys();
        int[] rows = batch.rows;
        int kept = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            rows[kept] = rows[i];
            kept += keys[i] == ReductionKey.NONE ? 1 : holds(keys[i]);
        }
        batch.count = kept;
    }

    /** One if it may, and otherwise zero. It has no branch that depends on the key. */
    int holds(long key) {
        if (shift == 0) {
            return (int) (words[(int) Math.min((key - base) >>> 6, words.length - 1L)] >>> (key - base)) & 1;
        }
        long hash = hash(key);
        return (int) Masks.equal(~words[(int) (hash >>> shift)] & bits(hash), 0) & 1;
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
