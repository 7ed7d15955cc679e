package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sort key whose values are in their natural order. Strings, decimals and times are radix sorted, as far as their codes tell them apart. */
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

    private int directed(Object a, Object b) {
        return directed(a, b, order.descending);
    }

    @SuppressWarnings("unchecked") // The processor has checked that the values compare with each other.
    static int directed(Object a, Object b, boolean descending) {
        return descending ? ((Comparable<Object>) b).compareTo(a) : ((Comparable<Object>) a).compareTo(b);
    }

    @Override
    long @Nullable [] codes(int[] rows, int from, int to, int round) {
        Object sample = values[rows[from]];
        if (!(sample instanceof String || (round == 0 && isQuickToApproximate(rows, from, to)))) {
            return null;
        }
        reserveCodes();
        if (sample instanceof String) {
            StringCodes.fill(codes, values, rows, from, to, order.descending);
            return codes;
        }
        for (int i = from; i < to; i++) {
            long code = approximate(values[rows[i]]);
            codes[rows[i]] = order.descending ? ~code : code;
        }
        return codes;
    }

    @Override
    void reserveCodes() {
        if (codes.length < values.length) {
            codes = new long[values.length];
        }
    }

    private boolean isQuickToApproximate(int[] rows, int from, int to) {
        for (int i = from; i < to; i++) {
            Object value = values[rows[i]];
            if (!(value instanceof Instant
                    || value instanceof LocalDateTime
                    || (value instanceof BigDecimal decimal && decimal.precision() <= DecimalKeys.MAX_QUICK_DIGITS))) {
                return false;
            }
        }
        return true;
    }

    private static long approximate(Object value) {
        if (value instanceof BigDecimal decimal) {
            return Floats.code(decimal.doubleValue());
        }
        return value instanceof Instant instant
                ? instant.getEpochSecond()
                : ((LocalDateTime) value).toEpochSecond(ZoneOffset.UTC);
    }

    @Override
    boolean hasExactCodes() {
        return false;
    }

    @Override
    void copyValues(int at, SortKey other, int from, int count) {
        Object[] copied = ((ObjectSortKey) other).values;
        if (at + count > values.length) {
            values = Arrays.copyOf(values, Columns.grown(at + count));
        }
        if (from < copied.length) {
            System.arraycopy(copied, from, values, at, Math.min(count, copied.length - from));
        }
    }

    @Override
    void setBound(int row) {
        bound = isNone(row) ? null : values[row];
    }

    @Override
    void arrange(int[] rows) {
        Object[] arranged = new Object[rows.length];
        for (int i = 0; i < rows.length; i++) {
            if (!isNone(rows[i])) {
                arranged[i] = values[rows[i]];
            }
        }
        values = arranged;
    }

    int search(int from, int to, Comparable<?> probe, boolean passesEqual) {
        return search(from, to, passesEqual, position -> directed(values[position], probe));
    }
}
