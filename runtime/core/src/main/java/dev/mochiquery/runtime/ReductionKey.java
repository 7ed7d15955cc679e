package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One join key of a {@link ReductionInput}. */
public final class ReductionKey {
    /** Stands for a key that is none. It passes every filter, since the query's own condition says what it matches. */
    public static final long NONE = Long.MIN_VALUE;

    /** A look-up in an index waits for memory three times, and takes about as long as sieving this many rows. */
    private static final int COST_OF_LOOK_UP = 160;

    /** And each row that it finds as long as this many. */
    private static final int COST_OF_FOUND_ROW = 6;

    /** Generated code that puts the key of each row at these positions into {@code keys}. */
    @FunctionalInterface
    public interface Reader<T> {
        void read(List<? extends T> rows, int[] positions, int count, long[] keys);
    }

    final ReductionInput<?> input;

    /** The keys that filter this one. */
    final List<ReductionKey> sources = new ArrayList<>();

    /** The inputs that this key filters. */
    final List<ReductionInput<?>> followers = new ArrayList<>();

    private final Consumer<Batch> reader;

    /** The table's column that this is, if no row's key there is {@link #NONE}. */
    private final @Nullable OrderedColumn column;

    private @Nullable ReductionKey original;

    /** Of each part of the input. */
    private List<KeyList> values = List.of();

    private @Nullable KeyFilter filter;

    ReductionKey(ReductionInput<?> input, Consumer<Batch> reader, @Nullable OrderedColumn column) {
        this.input = input;
        this.reader = reader;
        this.column = column;
    }

    static ReductionKey of(ReductionInput<?> input, OrderedColumn column) {
        Consumer<Batch> reader = batch -> {
            long[] keys = batch.keys();
            column.readKeys(batch, keys);
            for (int i = 0; column.hasNones() && i < batch.count; i++) {
                keys[i] = column.isNone(batch.rows[i]) ? NONE : keys[i];
            }
        };
        return new ReductionKey(input, reader, column.hasNones() || column.ranges().min == NONE ? null : column);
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
    KeySieve sieveBy(ReductionKey source) {
        if (source.filter == null) {
            source.filter = new KeyFilter(source.values);
        }
        return new KeySieve(this, source.filter);
    }

    /** How many rows could be sieved in the time that its index takes to find those of so many keys. */
    long costOfLookUps(int keys) {
        return column == null || !column.isIndexed()
                ? Long.MAX_VALUE
                : (long) COST_OF_LOOK_UP * keys
                        + COST_OF_FOUND_ROW * Math.min(column.index().rowsFor(keys), column.size());
    }

    /** The rows whose key the source has, from the column's index. */
    RowSet lookUp(ReductionKey source) {
        return Objects.requireNonNull(column).index().rowsOf(source.values);
    }

    /** How many different values it has, as far as an index tells. */
    int distinctValues() {
        return column != null && column.isIndexed() ? column.index().keyCount() : input.size();
    }

    record KeySieve(ReductionKey key, KeyFilter allowed) implements Sieve {
        @Override
        public void keep(Batch batch) {
            key.read(batch);
            allowed.keep(batch);
        }

        @Override
        public void keepAll(Batch batch) {
            if (key.column == null) {
                keep(batch.filled());
            } else {
                key.column.keepAll(allowed, batch);
            }
        }

        @Override
        public double cost() {
            return 1;
        }

        /** The same for sieves that keep the same rows of the same list. Null if there can be no other. */
        @Nullable
        Object identity() {
            return key.original == null ? null : List.of(key.original, allowed);
        }
    }

    void read(Batch batch) {
        reader.accept(batch);
    }

    boolean isFollowed() {
        return !followers.isEmpty();
    }

    void forgetValues(int parts, int expectedInEach) {
        values = Stream.generate(() -> new KeyList(expectedInEach)).limit(parts).toList();
        filter = null;
    }

    void addValues(int part, Batch batch) {
        read(batch);
        values.get(part).addPresent(batch.keys(), batch.count);
    }
}
