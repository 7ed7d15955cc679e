package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sort key whose values are in their natural order. Strings are radix sorted, a few characters at a time. */
public final class ObjectSortKey extends SortKey {
    private static final long[] NO_CODES = {};

    private Object[] values;
    private long[] codes = NO_CODES;
    private @Nullable Object bound;

    public ObjectSortKey(SortOrder order, int capacity) {
        super(order);
        values = new Object[capacity];
    }

    public void set(int row, Comparable<?> value) {
        if (row >= values.length) {
            values = Arrays.copyOf(values, Columns.grown(row));
        }
        values[row] = value;
        setPresent(row);
    }

    /** False if a row whose first key has this value is sure to miss the top k. */
    public boolean admits(Comparable<?> value) {
        return bound == null || directed(value, bound) <= 0;
    }

    @Override
    int compareValues(int a, int b) {
        return directed(values[a], values[b]);
    }

    @SuppressWarnings("unchecked") // The processor has checked that the values compare with each other.
    private int directed(Object a, Object b) {
        return order.descending ? ((Comparable<Object>) b).compareTo(a) : ((Comparable<Object>) a).compareTo(b);
    }

    @Override
    long @Nullable [] codes(int[] rows, int from, int to) {
        if (!(values[rows[from]] instanceof String)) {
            return null;
        }
        if (codes.length < values.length) {
            codes = new long[values.length];
        }
        StringCodes.fill(codes, values, rows, from, to, order.descending);
        return codes;
    }

    @Override
    boolean hasExactCodes() {
        return false;
    }

    @Override
    void setBound(int row) {
        bound = isNone(row) ? null : values[row];
    }
}
