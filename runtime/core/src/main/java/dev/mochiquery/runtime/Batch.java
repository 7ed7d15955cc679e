package dev.mochiquery.runtime;

import java.util.List;
import java.util.function.IntPredicate;

/** The numbers of a few rows that go through sieves together. They are few enough to stay in the processor's cache. */
public final class Batch {
    static final int MAX_ROWS = 1024;

    private static final long[] NO_KEYS = {};

    final int[] rows;
    int count;

    /** The stretch of rows that it stands for, until it lists them. */
    int from;

    int to;

    /** Whether each row's number is greater than the last. After a join it need not be. */
    final boolean ascends;

    private int[] narrowKeys = {};
    private long[] keys = NO_KEYS;
    private long[] otherKeys = NO_KEYS;

    Batch(int capacity) {
        this(capacity, true);
    }

    Batch(int capacity, boolean ascends) {
        this.ascends = ascends;
        rows = new int[Math.min(capacity, MAX_ROWS)];
    }

    /** Takes what passes of so many rows from a position on. */
    void load(RowSet source, int position, int length, List<Sieve> sieves) {
        int[] listed = source.listed();
        int applied = 0;
        from = position;
        to = position + length;
        if (listed != null) {
            System.arraycopy(listed, position, rows, 0, length);
            count = length;
        } else if (sieves.isEmpty()) {
            filled();
        } else {
            sieves.get(applied++).keepAll(this);
        }
        while (applied < sieves.size() && count > 0) {
            sieves.get(applied++).keep(this);
        }
    }

    /** Lists the rows of its stretch. */
    Batch filled() {
        int first = from;
        count = to - first;
        for (int i = 0, end = count; i < end; i++) {
            rows[i] = first + i;
        }
        return this;
    }

    /** Whether its rows follow each other with no gap, so that a column's values for them do too. */
    boolean isStretch() {
        return ascends && count > 0 && rows[count - 1] - rows[0] == count - 1;
    }

    /** A column's values for its rows, in an array that the next call reuses. */
    int[] gather(int[] values) {
        if (narrowKeys.length < rows.length) {
            narrowKeys = new int[rows.length];
        }
        int[] gathered = narrowKeys;
        if (isStretch()) {
            System.arraycopy(values, rows[0], gathered, 0, count);
        } else {
            for (int i = 0, end = count; i < end; i++) {
                gathered[i] = values[rows[i]];
            }
        }
        return gathered;
    }

    /** Room for a key of each row. */
    long[] keys() {
        if (keys.length < rows.length) {
            keys = new long[rows.length];
        }
        return keys;
    }

    long[] otherKeys() {
        if (otherKeys.length < rows.length) {
            otherKeys = new long[rows.length];
        }
        return otherKeys;
    }

    /** For a rare condition, which is not worth a loop of its own. */
    void keepIf(IntPredicate passes) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (passes.test(rows[i])) {
                rows[kept++] = rows[i];
            }
        }
        count = kept;
    }
}
