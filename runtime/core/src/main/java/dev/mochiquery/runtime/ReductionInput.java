package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list of a {@link Reduction}, and the positions of the rows that are left of it.
 *
 * <p>It is sieved a batch at a time, with one test after another. A loop that only copies out a key keeps several times
 * as many reads of memory under way as one that also tests it.
 */
public final class ReductionInput<T> {
    /** Generated code that moves the positions of the rows that pass to the front, and returns how many they are. */
    @FunctionalInterface
    public interface Filter<T> {
        int apply(List<? extends T> rows, int[] positions, int count);
    }

    /** The same for any test of this input's rows. */
    @FunctionalInterface
    interface Sieve {
        int apply(int[] positions, int count);
    }

    private static final int BATCH = 2048;
    private static final int SAMPLE = 256;

    final boolean isStreamed;
    final List<ReductionKey> keys = new ArrayList<>();
    /** Whether its keys hold the values of all the rows that are left. */
    boolean isScanned;

    private Collection<? extends T> all;
    private @Nullable Sieve ownSieve;
    private boolean hasPassedFilter;

    /** Null while all the rows are left. */
    private int @Nullable [] left;

    private int size;

    ReductionInput(Collection<? extends T> rows, boolean isStreamed) {
        all = rows;
        size = rows.size();
        this.isStreamed = isStreamed;
    }

    public ReductionKey key(ReductionKey.Reader<T> reader) {
        ReductionKey key =
                new ReductionKey(this, (positions, count, values) -> reader.read(rows(), positions, count, values));
        keys.add(key);

        return key;
    }

    public void filter(Filter<T> own) {
        ownSieve = (positions, count) -> own.apply(rows(), positions, count);
    }

    /** Its own filter, unless it has none or all the rows that are left have passed it. */
    @Nullable
    Sieve ownSieve() {
        return hasPassedFilter ? null : ownSieve;
    }

    static long[] newScratch() {
        return new long[BATCH];
    }

    int size() {
        return size;
    }

    /** About what share of the rows pass all the sieves. */
    double share(List<Sieve> sieves) {
        int[] positions = new int[Math.min(size, SAMPLE)];
        for (int i = 0; i < positions.length; i++) {
            // Evenly spread rows might fall in with a pattern in the data.
            long stretch = size / positions.length;
            long index = (long) i * size / positions.length + (Hashing.mix(i) >>> 1) % stretch;
            positions[i] = left == null ? (int) index : left[(int) index];
        }
        return positions.length == 0 ? 1 : (double) sieved(sieves, positions, positions.length) / positions.length;
    }

    /** Drops the rows that fail a sieve, and notes the keys of the others while they are in the cache. */
    void scan(List<Sieve> sieves, int expectedRows, long[] scratch) {
        isScanned = false;
        keys.forEach(key -> key.forgetValues(expectedRows));
        int[] kept = new int[sieves.isEmpty() ? 0 : expectedRows];
        int keptCount = 0;
        int[] positions = new int[BATCH];
        for (int from = 0; from < size; from += Math.min(BATCH, size - from)) {
            int count = sieved(sieves, positions, fill(positions, from));
            for (ReductionKey key : keys) {
                key.addValues(positions, count, scratch);
            }
            if (!sieves.isEmpty()) {
                if (kept.length - keptCount < count) {
                    kept = Arrays.copyOf(kept, Math.max(keptCount + count, Columns.grown(keptCount)));
                }
                System.arraycopy(positions, 0, kept, keptCount, count);
            }
            keptCount += count;
        }
        if (keptCount < size) {
            left = kept;
            size = keptCount;
        }
        hasPassedFilter |= sieves.stream().anyMatch(sieve -> sieve == ownSieve);
        isScanned = true;
    }

    boolean isWhole() {
        return left == null;
    }

    /** Takes the rows that are left of another input, which is the same list. */
    void startFrom(int[] positions) {
        left = positions;
        size = positions.length;
        isScanned = false;
    }

    int[] positions() {
        int[] positions = new int[size];
        int[] given = left;
        Arrays.setAll(positions, i -> given == null ? i : given[i]);
        return positions;
    }

    private int fill(int[] positions, int from) {
        int count = Math.min(BATCH, size - from);
        if (left != null) {
            System.arraycopy(left, from, positions, 0, count);
        } else {
            for (int i = 0; i < count; i++) {
                positions[i] = from + i;
            }
        }
        return count;
    }

    private static int sieved(List<Sieve> sieves, int[] positions, int count) {
        int passed = count;
        for (Sieve sieve : sieves) {
            passed = sieve.apply(positions, passed);
        }
        return passed;
    }

    private List<? extends T> rows() {
        List<? extends T> rows = Lists.indexable(all);
        all = rows;
        return rows;
    }

    Collection<? extends T> rest() {
        int[] positions = left;
        return positions == null ? all : new ReducedList<>(rows(), positions, size, readAhead());
    }

    /** Reads what the query will read first of these rows: a key, and its filter's fields. */
    private Sieve readAhead() {
        Sieve own = hasPassedFilter ? ownSieve : null;
        long[] unused = new long[ReducedList.BATCH];
        return (positions, count) -> {
            keys.get(0).read(positions, count, unused);
            return own == null ? count : own.apply(positions, count);
        };
    }
}
