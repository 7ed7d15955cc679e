package dev.mochiquery.runtime;

import java.util.List;

/** Keeps the rows whose key in one column is from one value to another, without a branch. */
final class RangeSieve implements Sieve {
    private final OrderedColumn column;
    private final long low;
    private final long high;

    /** The keys that are at most {@code width} after {@code start} are the range, or if it is too wide, all the others. */
    private final long start;

    private final long width;
    private final int ifWithin;

    private RangeSieve(OrderedColumn column, long low, long high) {
        this.column = column;
        this.low = low;
        this.high = high;
        boolean isNarrow = high - low >= 0;
        start = isNarrow ? low : high + 1;
        width = isNarrow ? high - low : low - 1 - start;
        ifWithin = isNarrow ? 1 : 0;
    }

    static Sieve of(OrderedColumn column, long low, long high) {
        long from = Math.max(low, column.ranges().min);
        long to = Math.min(high, column.ranges().max);
        if (from > to) {
            return Sieve.NOTHING;
        }
        if (from == column.ranges().min && to == column.ranges().max) {
            return column.hasNones() ? Sieve.of(row -> !column.isNone(row)) : Sieve.EVERYTHING;
        }
        return new RangeSieve(column, from, to);
    }

    /** Two ranges of one column become one. */
    static void addMerging(Sieve sieve, List<Sieve> sieves) {
        for (int i = 0; i < sieves.size(); i++) {
            if (sieve instanceof RangeSieve a && sieves.get(i) instanceof RangeSieve b && a.column == b.column) {
                sieves.set(i, of(a.column, Math.max(a.low, b.low), Math.min(a.high, b.high)));
                return;
            }
        }
        sieves.add(sieve);
    }

    boolean isLookUp() {
        return low == high && column.isIndexed();
    }

    /** Whether this look-up is likely to find fewer rows than another. */
    boolean isNarrowerThan(RangeSieve other) {
        return column.index().keyCount() > other.column.index().keyCount();
    }

    RowSet lookUp() {
        return column.index().rowsOf(low);
    }

    @Override
    public double cost() {
        return 1;
    }

    /** One if it does, and otherwise zero. */
    int holds(long key) {
        long distance = key - start;
        return (int) ((distance | (width - distance)) >>> 63) ^ ifWithin;
    }

    @Override
    public boolean passes(int row) {
        return !column.isNone(row) && holds(column.key(row)) != 0;
    }

    @Override
    public void keep(Batch batch) {
        long[] keys = batch.keys();
        column.readKeys(batch, keys);
        int[] rows = batch.rows;
        int kept = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            rows[kept] = rows[i];
            kept += holds(keys[i]);
        }
        batch.count = kept;
        column.dropNones(batch);
    }

    @Override
    public void keepAll(Batch batch) {
        KeyRanges ranges = column.ranges();
        if (ranges.maxOf(batch) < low || ranges.minOf(batch) > high) {
            batch.count = 0;
        } else if (ranges.minOf(batch) >= low && ranges.maxOf(batch) <= high) {
            batch.filled();
        } else {
            column.keepAll(this, batch);
        }
        column.dropNones(batch);
    }
}
