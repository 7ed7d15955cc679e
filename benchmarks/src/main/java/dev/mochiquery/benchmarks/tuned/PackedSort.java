package dev.mochiquery.benchmarks.tuned;

import dev.mochiquery.benchmarks.data.Fact;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts facts by bucket, then by descending score, as one long each. Its 63 bits hold the bucket in as few bits as its
 * range needs, a prefix of the score, and the row number, which makes the sort stable.
 */
public final class PackedSort {
    private static final int DIGIT_BITS = 11;

    private final List<Fact> facts;
    private final Comparator<Fact> fullOrder;
    private final int rowBits;

    /** {@code fullOrder} decides between rows whose prefixes are equal. */
    public PackedSort(List<Fact> facts, Comparator<Fact> fullOrder) {
        this.facts = facts;
        this.fullOrder = fullOrder;
        this.rowBits = 32 - Integer.numberOfLeadingZeros(facts.size());
    }

    /** A long whose unsigned order is the reverse of {@link Double#compare}'s. */
    public static long descending(double value) {
        long bits = Double.doubleToLongBits(value);
        return ~(bits ^ ((bits >> 63) | Long.MIN_VALUE));
    }

    public List<Fact> byRadix() {
        int mask = (1 << DIGIT_BITS) - 1;
        long[] keys = packedKeys();
        long[] spare = new long[keys.length];
        for (int shift = rowBits; shift < 63; shift += DIGIT_BITS) {
            int[] starts = new int[mask + 1];
            for (long key : keys) {
                starts[(int) (key >>> shift) & mask]++;
            }
            for (int digit = 0, total = 0; digit <= mask; digit++) {
                int count = starts[digit];
                starts[digit] = total;
                total += count;
            }
            for (long key : keys) {
                spare[starts[(int) (key >>> shift) & mask]++] = key;
            }
            long[] sorted = spare;
            spare = keys;
            keys = sorted;
        }
        return gather(keys);
    }

    public List<Fact> byQuicksort() {
        long[] keys = packedKeys();
        Arrays.sort(keys);
        return gather(keys);
    }

    private long[] packedKeys() {
        int n = facts.size();
        int[] buckets = new int[n];
        long[] keys = new long[n];
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            Fact f = facts.get(i);
            buckets[i] = f.bucket();
            keys[i] = descending(f.score());
            min = Math.min(min, f.bucket());
            max = Math.max(max, f.bucket());
        }
        int bucketBits = 64 - Long.numberOfLeadingZeros((long) max - min);
        for (int i = 0; i < n; i++) {
            long prefix = (((long) buckets[i] - min) << (63 - bucketBits)) | (keys[i] >>> (bucketBits + 1));
            keys[i] = ((prefix >>> rowBits) << rowBits) | i;
        }
        return keys;
    }

    private List<Fact> gather(long[] keys) {
        resolveTies(keys);
        ChunkedOutput<Fact> sorted = new ChunkedOutput<>(keys.length);
        for (long key : keys) {
            copyRow(facts, rowOf(key), sorted);
        }
        return sorted.toList();
    }

    /** Generic, so that moving a row does not load its header for a cast. */
    private static <T> void copyRow(List<T> from, int row, ChunkedOutput<T> to) {
        to.add(from.get(row));
    }

    private void resolveTies(long[] keys) {
        for (int start = 0, end; start < keys.length; start = end) {
            end = start + 1;
            while (end < keys.length && ((keys[end] ^ keys[start]) >>> rowBits) == 0) {
                end++;
            }
            if (end - start > 1) {
                long[] run = Arrays.copyOfRange(keys, start, end);
                LongArrays.mergeSort(run, (a, b) -> fullOrder.compare(facts.get(rowOf(a)), facts.get(rowOf(b))));
                System.arraycopy(run, 0, keys, start, run.length);
            }
        }
    }

    private int rowOf(long key) {
        return (int) (key & ((1L << rowBits) - 1));
    }
}
