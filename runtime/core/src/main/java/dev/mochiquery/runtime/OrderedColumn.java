package dev.mochiquery.runtime;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A column whose values each have a key: a long that is equal and ordered exactly as the value is. */
public abstract class OrderedColumn extends Column {
    /** The range of the keys that are present. Both are zero if none is. */
    final long min;

    final long max;

    private final long slots;

    /** Set before the table is shared, if the table declares one. */
    private @Nullable RowIndex index;

    OrderedColumn(int size, @Nullable BitSet nones, KeyRange range) {
        super(size, nones);
        min = range.min();
        max = range.max();
        slots = max - min < 0 ? Long.MAX_VALUE : Ints.saturatedAdd(max - min, 2);
    }

    record KeyRange(long min, long max) {
        static KeyRange of(int size, @Nullable BitSet nones, IntToLongFunction keys) {
            long min = Long.MAX_VALUE;
            long max = Long.MIN_VALUE;
            for (int row = 0; row < size; row++) {
                if (nones == null || !nones.get(row)) {
                    long key = keys.applyAsLong(row);
                    min = Math.min(min, key);
                    max = Math.max(max, key);
                }
            }
            return min <= max ? new KeyRange(min, max) : new KeyRange(0, 0);
        }
    }

    public abstract long key(int row);

    /** Copies the keys of a batch's rows. */
    abstract void readKeys(Batch batch, long[] keys);

    /** As {@link Sieve#keepAll}. A column that is often sieved first does it in one loop. */
    void keepAll(RangeSieve range, Batch batch) {
        range.keep(batch.filled());
    }

    /** The same for a filter that no key of this column is none to. */
    void keepAll(KeyFilter filter, Batch batch) {
        readKeys(batch.filled(), batch.keys());
        filter.keep(batch);
    }

    /** No key is further from zero than this, which is at least one. */
    public final double magnitude() {
        return Math.max(Ints.magnitude(min), Ints.magnitude(max));
    }

    /** How many different {@link #slot}s there can be, or {@code Long.MAX_VALUE} if it is more. */
    public final long slots() {
        return slots;
    }

    /** A number from zero on that only equal values share. None has one too. */
    public final long slot(int row) {
        return isNone(row) ? 0 : key(row) - min + 1;
    }

    public final Sieve equalTo(long key) {
        return RangeSieve.of(this, key, key);
    }

    public final Sieve atLeast(long key) {
        return RangeSieve.of(this, key, Long.MAX_VALUE);
    }

    public final Sieve atMost(long key) {
        return RangeSieve.of(this, Long.MIN_VALUE, key);
    }

    public final Sieve above(long key) {
        return key == Long.MAX_VALUE ? Sieve.NOTHING : atLeast(key + 1);
    }

    public final Sieve below(long key) {
        return key == Long.MIN_VALUE ? Sieve.NOTHING : atMost(key - 1);
    }

    /** Compares two columns of one table, whose keys are of one kind. */
    public final Sieve below(OrderedColumn other) {
        return new PairSieve(this, other, false);
    }

    public final Sieve atMost(OrderedColumn other) {
        return new PairSieve(other, this, true);
    }

    /** Null unless these ints are the keys. */
    int @Nullable [] narrowKeys() {
        return null;
    }

    /** The index that the table declares for this column. */
    final RowIndex index() {
        return Objects.requireNonNull(index, "the table declares no index of this column");
    }

    final boolean isIndexed() {
        return index != null;
    }

    /** Only a table's constructor calls it. */
    public final void addIndex() {
        if (index == null) {
            index = new RowIndex(this, RowSet.all(size()));
            index.freeze();
        }
    }
}
