package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One key of an {@code order by}: its value in each row, and its direction. */
public abstract sealed class SortKey permits LongSortKey, ObjectSortKey {
    private static final boolean[] NO_NONES = {};

    final SortOrder order;
    private boolean[] nones = NO_NONES;

    SortKey(SortOrder order) {
        this.order = order;
    }

    public final void setNone(int row) {
        if (row >= nones.length) {
            nones = Arrays.copyOf(nones, Columns.grown(row));
        }
        nones[row] = true;
    }

    /** A top-k reuses rows, so a row that was none may get a value. */
    final void setPresent(int row) {
        if (row < nones.length) {
            nones[row] = false;
        }
    }

    final boolean hasNones() {
        return nones.length > 0;
    }

    final boolean isNone(int row) {
        return row < nones.length && nones[row];
    }

    /** Compares two rows by the keys from {@code first} on. */
    static int compare(SortKey[] keys, int first, int a, int b) {
        for (int k = first; k < keys.length; k++) {
            int order = keys[k].compare(a, b);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    final int compare(int a, int b) {
        if (hasNones() && (isNone(a) || isNone(b))) {
            int nonesLast = Boolean.compare(isNone(a), isNone(b));
            return order.nonesFirst ? -nonesLast : nonesLast;
        }
        return compareValues(a, b);
    }

    abstract int compareValues(int a, int b);

    /**
     * Codes for the given rows, indexed by row, such that a smaller code sorts earlier; or null if the values have
     * none. Rows with equal codes may still differ, unless {@link #hasExactCodes}. {@code round} says how often these rows have already tied on their codes.
     */
    abstract long @Nullable [] codes(int[] rows, int from, int to, int round);

    abstract boolean hasExactCodes();

    /** After this, threads may ask for the codes of different rows at the same time. */
    void reserveCodes() {}

    /** Gives the rows from {@code at} on the values that another chunk's key has from {@code from} on. */
    public final void copy(int at, SortKey other, int from, int count) {
        copyValues(at, other, from, count);
        if (hasNones() || other.hasNones()) {
            for (int i = 0; i < count; i++) {
                if (other.isNone(from + i)) {
                    setNone(at + i);
                } else {
                    setPresent(at + i);
                }
            }
        }
    }

    /** The other key's array may end before its last rows, if those are none. */
    abstract void copyValues(int at, SortKey other, int from, int count);

    /** From now on, a value that sorts after this row's cannot enter the top k. */
    abstract void setBound(int row);

    /** Moves the values to their rows' positions in this order, for searching. It can then no longer sort. */
    abstract void arrange(int[] rows);

    /** Of values that are arranged, the first position whose value sorts after a probe, or with it unless it must pass. */
    static int search(int from, int to, boolean passesEqual, IntUnaryOperator compareWithProbe) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compareWithProbe.applyAsInt(middle) < (passesEqual ? 1 : 0)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
