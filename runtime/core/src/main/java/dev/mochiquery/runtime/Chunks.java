package dev.mochiquery.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One parallel run of a pipeline. Each chunk of its source fills a state of its own, and the states are merged in
 * order, while later chunks are still running.
 *
 * <p>Where the chunks begin depends only on the data, so floats round alike on any number of threads.
 */
public final class Chunks<S> {
    /** Fewer rows than this are not split. Tests lower it. */
    public static final int MIN_ROWS = Math.max(2, Integer.getInteger("dev.mochiquery.parallel.minRows", 8192));

    private static final int MIN_CHUNK_ROWS = Math.max(1, MIN_ROWS / 8);
    private static final int MAX_CHUNKS = 64;

    /** A chunk looks this often whether it is still needed. */
    private static final int MAX_SLICE_ROWS = 2048;

    /** One row in this many is read before the others, to see how large a state grows. */
    private static final int ROWS_PER_SAMPLED_ROW = 64;

    /** Merging an entry costs about as much as adding this many rows. */
    private static final int ROWS_PER_ENTRY = 3;

    /** A sample in which no key repeats says little, so it is not trusted to reserve more than this for each of its own. */
    private static final int MAX_RESERVED_PER_ENTRY = 8;

    /** The pipeline. */
    @FunctionalInterface
    public interface Filler<S> {
        /** Adds to a state what comes of the source's rows from one position up to another. */
        void fill(S state, long from, long to);
    }

    /** What a chunk has left: all of its rows, or those before its failure. */
    private record Outcome<S>(S state, @Nullable Throwable failure) {}

    private S total;
    private final IntFunction<S> create;
    private final Filler<S> filler;
    private final BiConsumer<S, S> merger;
    private ToIntFunction<S> entries = state -> 0;
    private boolean hasKeys;
    private long wanted = Long.MAX_VALUE;
    private boolean keepsRowsBeforeFailure;

    private final Map<Integer, Outcome<S>> unmerged = new HashMap<>();
    private int nextToMerge;
    private volatile int lastNeeded = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    /**
     * Prepares a run.
     *
     * @param total the state of the first chunk, into which the others are merged
     * @param create makes a state, given how many rows its chunk has or, if it is keyed, how many entries to expect
     * @param merger adds its second state, whose rows come later, to its first
     */
    public Chunks(S total, IntFunction<S> create, Filler<S> filler, BiConsumer<S, S> merger) {
        this.total = total;
        this.create = create;
        this.filler = filler;
        this.merger = merger;
    }

    /** Whether the rows from one position up to another are enough to split. */
    public static boolean splits(long from, long to) {
        return rowsBetween(from, to) >= MIN_ROWS;
    }

    /** Says that chunks may repeat each other's entries, as they do groups. The more there are, the fewer chunks pay. */
    public Chunks<S> keyed(ToIntFunction<S> size) {
        entries = size;
        hasKeys = true;
        return this;
    }

    /** Says that only so many entries are wanted. The run ends once it has them, and may have more. */
    public Chunks<S> until(ToIntFunction<S> size, long count) {
        entries = size;
        wanted = count;
        return this;
    }

    /** Returns the filled total, which is another object only if it is keyed. Throws what the earliest row that fails has thrown. */
    public S run(long from, long to) {
        split(from, to);
        if (failure != null) {
            throw Checks.rethrow(failure);
        }
        return total;
    }

    /** Fills the total up to the earliest row that fails, and returns what that has thrown. */
    public @Nullable Throwable attempt(long from, long to) {
        keepsRowsBeforeFailure = true;
        split(from, to);
        return failure;
    }

    /** More rows than a long can count would never all be read. */
    private static long rowsBetween(long from, long to) {
        return to <= from ? 0 : to - from < 0 ? Long.MAX_VALUE : to - from;
    }

    private void split(long from, long to) {
        long rows = rowsBetween(from, to);
        if (rows < MIN_ROWS) {
            failure = fill(0, total, from, from + rows, MIN_ROWS);
            return;
        }
        // A few rows may be all that is wanted, and are not worth waking a thread for.
        long sampled = hasKeys ? rows / ROWS_PER_SAMPLED_ROW : wanted < Long.MAX_VALUE ? MIN_CHUNK_ROWS : 0;
        failure = fill(0, total, from, from + sampled, 1);
        if (failure != null || isFull(total)) {
            return;
        }
        long rest = rows - sampled;
        int found = hasKeys ? entries.applyAsInt(total) : 0;
        // For keys that are drawn evenly, this is between their number and twice that.
        double expected = (double) found * sampled / Math.max(1, sampled - found);
        int count = chunksFor(rest, expected);
        long length = rest / count;
        int capacity = (int) Math.min(
                Integer.MAX_VALUE,
                hasKeys ? Math.min(expected + 1, (double) MAX_RESERVED_PER_ENTRY * found + 1) : length);
        Workers.run(count, chunk -> {
            if (chunk <= lastNeeded) {
                long start = from + sampled + chunk * length;
                S state = chunk == 0 ? firstState(capacity) : create.apply(capacity);
                runChunk(chunk, state, start, chunk == count - 1 ? from + rows : start + length);
            }
        });
    }

    /** The square root is where another chunk, on a core of its own, saves as much as merging it costs. Most numbers of cores share a power of two evenly. */
    private static int chunksFor(long rows, double entries) {
        double affordable = Math.min((double) rows / MIN_CHUNK_ROWS, Math.sqrt(rows / (ROWS_PER_ENTRY * entries)));
        return Integer.highestOneBit((int) Math.max(2, Math.min(MAX_CHUNKS, affordable)));
    }

    /** Moving the sample's keys once is cheaper than growing their table again and again. */
    private S firstState(int capacity) {
        if (hasKeys && !keepsRowsBeforeFailure) {
            S larger = create.apply(capacity);
            merger.accept(larger, total);
            total = larger;
        }
        return total;
    }

    private void runChunk(int chunk, S state, long from, long to) {
        Outcome<S> outcome = new Outcome<>(state, fill(chunk, state, from, to, 1));
        if (outcome.failure() != null || isFull(state)) {
            needNoneAfter(chunk);
        }
        int number = chunk;
        for (Outcome<S> due = handIn(chunk, outcome); due != null; due = takeAfter(number++)) {
            merge(number, due);
        }
    }

    /** The slices start small, since one row may be a long loop. */
    private @Nullable Throwable fill(int chunk, S state, long from, long to, int firstSlice) {
        try {
            long start = from;
            for (long slice = firstSlice;
                    start < to && chunk <= lastNeeded && !isFull(state);
                    slice = Math.min(2 * slice, MAX_SLICE_ROWS)) {
                long end = start + Math.min(slice, to - start);
                filler.fill(state, start, end);
                start = end;
            }
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    private boolean isFull(S state) {
        return entries.applyAsInt(state) >= wanted;
    }

    private synchronized void needNoneAfter(int chunk) {
        lastNeeded = Math.min(lastNeeded, chunk);
    }

    /** Gives the outcome back if it is due. Only one is due at a time, so only one thread merges. */
    private synchronized @Nullable Outcome<S> handIn(int chunk, Outcome<S> outcome) {
        unmerged.put(chunk, outcome);
        return chunk == nextToMerge ? takeDue() : null;
    }

    private synchronized @Nullable Outcome<S> takeAfter(int merged) {
        nextToMerge = merged + 1;
        return takeDue();
    }

    private @Nullable Outcome<S> takeDue() {
        return nextToMerge <= lastNeeded ? unmerged.remove(nextToMerge) : null;
    }

    private void merge(int chunk, Outcome<S> outcome) {
        failure = outcome.failure();
        try {
            if (chunk > 0 && (failure == null || keepsRowsBeforeFailure)) {
                merger.accept(total, outcome.state());
            }
        } catch (Throwable thrown) {
            failure = thrown;
        }
        if (failure != null || isFull(total)) {
            needNoneAfter(chunk);
        }
    }
}
