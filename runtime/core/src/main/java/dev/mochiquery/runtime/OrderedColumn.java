package dev.mochiquery.runtime;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A column whose values each have a key: a long that is equal and ordered exactly as the value is. */
public abstract class OrderedColumn extends Column {
    /** Measured when a query first needs them. Threads that do so at the same time come to the same ones. */
    private @Nullable KeyRanges ranges;

    /** Set before the table is shared, if the table declares one. */
    private @Nullable RowIndex index;

    OrderedColumn(int size, @Nullable BitSet nones) {
        super(size, nones);
    }

    final KeyRanges ranges() {
        KeyRanges known = ranges;
        if (known == null) {
            known = new KeyRanges(this);
            ranges = known;
        }
        return known;
    }

    @Override
    abstract OrderedColumn pick(int[] rows, int count);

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
        return Math.max(Ints.magnitude(ranges().min), Ints.magnitude(ranges().max));
    }

    /** How many different {@link #slot}s there can be, or {@code Long.MAX_VALUE} if it is more. */
    public final long slots() {
        return ranges().slots;
    }

    /** A number from zero on that only equal values share. None has one too. */
    public final long slot(int row) {
        return isNone(row) ? 0 : key(row) - ranges().min + 1;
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
