package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sort key whose values are longs, or have longs as exact codes: floats, booleans, enums and dates. */
public final class LongSortKey extends SortKey {
    /** All ones for a descending key, whose codes are stored inverted. */
    private final long flip;

    private long[] codes;
    private long bound = Long.MAX_VALUE;
    private @Nullable CodeDirectory directory;

    public LongSortKey(SortOrder order, int capacity) {
        super(order);
        flip = order.descending ? -1 : 0;
        codes = new long[capacity];
    }

    public void set(int row, long value) {
        if (row >= codes.length) {
            codes = Arrays.copyOf(codes, Columns.grown(row));
        }
        codes[row] = value ^ flip;
        setPresent(row);
    }

    /** False if a row whose first key has this value is sure to miss the top k. */
    public boolean admits(long value) {
        return (value ^ flip) <= bound;
    }

    /** The same for the rows of a table, if this key is one of its columns. */
    public Sieve admitted(OrderedColumn column) {
        if (column.hasNones()) {
            return Sieve.EVERYTHING;
        }
        return order.descending ? column.atLeast(~bound) : column.atMost(bound);
    }

    @Override
    int compareValues(int a, int b) {
        return Long.compare(codes[a], codes[b]);
    }

    @Override
    long[] codes(int[] rows, int from, int to, int round) {
        return codes;
    }

    @Override
    boolean hasExactCodes() {
        return true;
    }

    @Override
    void copyValues(int at, SortKey other, int from, int count) {
        long[] copied = ((LongSortKey) other).codes;
        if (at + count > codes.length) {
            codes = Arrays.copyOf(codes, Columns.grown(at + count));
        }
        if (from < copied.length) {
            System.arraycopy(copied, from, codes, at, Math.min(count, copied.length - from));
        }
    }

    @Override
    void setBound(int row) {
        if (isNone(row)) {
            bound = order.nonesFirst ? Long.MIN_VALUE : Long.MAX_VALUE;
        } else {
            bound = codes[row];
        }
    }

    @Override
    void arrange(int[] rows) {
        long[] arranged = new long[rows.length];
        for (int i = 0; i < rows.length; i++) {
            arranged[i] = isNone(rows[i]) ? 0 : codes[rows[i]];
        }
        codes = arranged;
    }

    /** Makes searches quicker, for values that are all arranged in one order. */
    void addDirectory() {
        directory = new CodeDirectory(codes);
    }

    /** As {@link SortKey#search}, without the branches that a processor would guess wrong half of the time. */
    int search(int from, int to, long probe, boolean passesEqual) {
        long code = probe ^ flip;
        if (from >= to || (passesEqual && code == Long.MAX_VALUE)) {
            return Math.max(from, to);
        }
        long sought = passesEqual ? code + 1 : code;
        if (directory == null || to - from <= 2) {
            return firstAtLeast(sought, from, to);
        }
        int stretch = directory.stretchOf(sought);
        // An empty stretch is searched as if it had the next code, which takes the same branches.
        int start = directory.start(stretch);
        int found = firstAtLeast(sought, start, Math.max(start + 1, directory.start(stretch + 1)));
        return Math.max(from, Math.min(found, to));
    }

    private int firstAtLeast(long sought, int from, int to) {
        int low = from;
        for (int length = to - from; length > 1; length -= length >>> 1) {
            int half = length >>> 1;
            low += half & (int) Masks.less(codes[low + half - 1], sought);
        }
        return low - (int) Masks.less(codes[low], sought);
    }
}
