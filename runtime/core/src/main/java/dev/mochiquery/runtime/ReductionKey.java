package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One join key of a {@link ReductionInput}. */
public final class ReductionKey {
    /** Stands for a key that is none. It passes every filter, since the query's own condition says what it matches. */
    public static final long NONE = Long.MIN_VALUE;

    /** Generated code that puts the key of each row at these positions into {@code keys}. */
    @FunctionalInterface
    public interface Reader<T> {
        void read(List<? extends T> rows, int[] positions, int count, long[] keys);
    }

    /** The same, for the rows of this key's input. */
    @FunctionalInterface
    interface BoundReader {
        void read(int[] positions, int count, long[] keys);
    }

    private static final long[] NO_VALUES = {};

    final ReductionInput<?> input;
    /** The keys that filter this one. */
    final List<ReductionKey> sources = new ArrayList<>();
    /** The inputs that this key filters. */
    final List<ReductionInput<?>> followers = new ArrayList<>();

    private final BoundReader reader;
    private @Nullable ReductionKey original;
    private long[] values = NO_VALUES;
    private int valueCount;
    private @Nullable KeyFilter filter;

    ReductionKey(ReductionInput<?> input, BoundReader reader) {
        this.input = input;
        this.reader = reader;
    }

    /** Says that a row of the other input is needed only if one of this input has its key. */
    public void filters(ReductionKey other) {
        other.sources.add(this);
        followers.add(other.input);
    }

    /** Says that each filters the other. */
    public void joins(ReductionKey other) {
        filters(other);
        other.filters(this);
    }

    /** Says that this is the same key of the same list as another, so that one pass can serve both. */
    public void repeats(ReductionKey other) {
        original = other;
        other.original = other;
    }

    /** Keeps the rows whose key the source may have. */
    Sieve sieveBy(ReductionKey source, long[] scratch) {
        if (source.filter == null) {
            source.filter = new KeyFilter(source.values, source.valueCount);
        }
        return new Sieve(this, source.filter, scratch);
    }

    static final class Sieve implements ReductionInput.Sieve {
        private final ReductionKey key;
        private final KeyFilter allowed;
        private final long[] scratch;

        private Sieve(ReductionKey key, KeyFilter allowed, long[] scratch) {
            this.key = key;
            this.allowed = allowed;
            this.scratch = scratch;
        }

        @Override
        public int apply(int[] positions, int count) {
            key.reader.read(positions, count, scratch);
            return allowed.select(scratch, positions, count);
        }

        /** The same for sieves that keep the same rows of the same list. Null if there can be no other. */
        @Nullable
        Object identity() {
            return key.original == null ? null : List.of(key.original, allowed);
        }
    }

    void read(int[] positions, int count, long[] keys) {
        reader.read(positions, count, keys);
    }

    void forgetValues(int expectedRows) {
        if (!followers.isEmpty() && values.length < expectedRows) {
            values = new long[expectedRows];
        }
        valueCount = 0;
        filter = null;
    }

    void addValues(int[] positions, int count, long[] scratch) {
        if (followers.isEmpty()) {
            return;
        }
        reader.read(positions, count, scratch);
        if (values.length - valueCount < count) {
            values = Arrays.copyOf(values, Math.max(valueCount + count, Columns.grown(valueCount)));
        }
        for (int i = 0; i < count; i++) {
            if (scratch[i] != NONE) {
                values[valueCount++] = scratch[i];
            }
        }
    }
}
