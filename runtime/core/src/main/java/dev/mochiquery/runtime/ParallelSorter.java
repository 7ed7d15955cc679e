package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * The order that {@link Sorter} gives, on several threads. They first deal the rows into buckets that follow each
 * other in that order, and then each sorts whole buckets, so there is nothing to merge.
 */
public final class ParallelSorter {
    private static final int DIGIT_BITS = 10;
    private static final int TASKS_PER_THREAD = 4;
    private static final int SAMPLES_PER_BUCKET = 64;

    /** Rows that are in ascending order, and tie on the keys before {@code key}. */
    private record Bucket(int from, int to, int key) {
        int size() {
            return to - from;
        }
    }

    @FunctionalInterface
    private interface SliceTask {
        void run(int slice, int from, int to);
    }

    private final SortKey[] keys;
    private final int[] rows;
    private final long[] packed;
    private final int threads = Workers.threads();
    private final int slices = threads * TASKS_PER_THREAD;

    private ParallelSorter(int count, SortKey[] keys) {
        this.keys = keys;
        rows = new int[count];
        packed = new long[count];
    }

    /** The row numbers below {@code count}, in order. */
    public static int[] order(int count, SortKey... keys) {
        return count < Chunks.MIN_ROWS || keys.length == 0 || Workers.threads() == 1
                ? Sorter.order(count, keys)
                : new ParallelSorter(count, keys).sort();
    }

    private int[] sort() {
        Bucket all = new Bucket(0, rows.length, 0);
        inSlices(all, (slice, from, to) -> {
            for (int row = from; row < to; row++) {
                rows[row] = row;
            }
        });
        for (SortKey key : keys) {
            key.reserveCodes();
        }
        List<Bucket> buckets = new ArrayList<>();
        for (Bucket bucket : keys[0].hasExactCodes() && !keys[0].hasNones() ? byLeadingBits(all) : List.of(all)) {
            boolean isTooLarge = bucket.size() > rows.length / threads / 2 && bucket.key() < keys.length;
            buckets.addAll(isTooLarge ? bySamples(bucket) : List.of(bucket));
        }
        sortEach(buckets);
        return rows;
    }

    /** Neighbours share a task, and so a sorter's buffers, until it has its share of the rows. */
    private void sortEach(List<Bucket> buckets) {
        List<List<Bucket>> tasks = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < buckets.size(); i++) {
            int size = buckets.get(i).to() - buckets.get(first).from();
            if (size >= rows.length / slices / TASKS_PER_THREAD || i == buckets.size() - 1) {
                tasks.add(buckets.subList(first, i + 1));
                first = i + 1;
            }
        }
        Workers.run(tasks.size(), task -> {
            Sorter sorter = new Sorter(rows, packed, keys);
            tasks.get(task).forEach(bucket -> sorter.sort(bucket.from(), bucket.to(), bucket.key()));
        });
    }

    /** Compares nothing, but may leave most of the rows in one bucket. */
    private List<Bucket> byLeadingBits(Bucket all) {
        long[] codes = Objects.requireNonNull(keys[0].codes(rows, all.from(), all.to(), 0));
        long[] least = new long[slices];
        long[] greatest = new long[slices];
        inSlices(all, (slice, from, to) -> {
            long min = Long.MAX_VALUE;
            long max = Long.MIN_VALUE;
            for (int row = from; row < to; row++) {
                min = Math.min(min, codes[row]);
                max = Math.max(max, codes[row]);
            }
            least[slice] = min;
            greatest[slice] = max;
        });
        long min = Arrays.stream(least).min().orElseThrow();
        long range = Arrays.stream(greatest).max().orElseThrow() - min;
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(range) - DIGIT_BITS);
        return deal(all, (int) (range >>> shift) + 1, row -> (int) ((codes[row] - min) >>> shift), shift == 0 ? 1 : 0);
    }

    /** Cuts at some of the rows themselves, which gives even buckets whatever the keys are. */
    private List<Bucket> bySamples(Bucket bucket) {
        int count = 2 * threads;
        // At random, because even steps could keep meeting the same part of a cycle.
        int[] samples = new SplittableRandom(0)
                .ints((long) count * SAMPLES_PER_BUCKET, bucket.from(), bucket.to())
                .map(position -> rows[position])
                .sorted()
                .toArray();
        MergeSort.sort(samples, 0, samples.length, keys, bucket.key());
        IntUnaryOperator bucketOf = row -> SortKey.search(1, count, true, cut -> {
                    int sample = samples[cut * SAMPLES_PER_BUCKET];
                    int order = SortKey.compare(keys, bucket.key(), sample, row);
                    return order != 0 ? order : Integer.compare(sample, row);
                })
                - 1;
        return deal(bucket, count, bucketOf, bucket.key());
    }

    /** A stable counting sort. */
    private List<Bucket> deal(Bucket whole, int count, IntUnaryOperator bucketOf, int nextKey) {
        int[][] positions = new int[slices][];
        inSlices(whole, (slice, from, to) -> {
            int[] sizes = new int[count];
            for (int i = from; i < to; i++) {
                int bucket = bucketOf.applyAsInt(rows[i]);
                sizes[bucket]++;
                packed[i] = (long) bucket << Integer.SIZE | rows[i];
            }
            positions[slice] = sizes;
        });
        List<Bucket> buckets = new ArrayList<>();
        int end = whole.from();
        for (int bucket = 0; bucket < count; bucket++) {
            int start = end;
            for (int[] ofSlice : positions) {
                int size = ofSlice[bucket];
                ofSlice[bucket] = end;
                end += size;
            }
            buckets.add(new Bucket(start, end, nextKey));
        }
        inSlices(whole, (slice, from, to) -> {
            int[] next = positions[slice];
            for (int i = from; i < to; i++) {
                rows[next[(int) (packed[i] >>> Integer.SIZE)]++] = (int) packed[i];
            }
        });
        return buckets;
    }

    private void inSlices(Bucket bucket, SliceTask task) {
        Workers.run(slices, slice -> task.run(slice, startOf(slice, bucket), startOf(slice + 1, bucket)));
    }

    private int startOf(int slice, Bucket bucket) {
        return bucket.from() + (int) ((long) bucket.size() * slice / slices);
    }
}
