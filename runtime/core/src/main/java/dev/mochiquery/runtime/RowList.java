package dev.mochiquery.runtime;

import java.util.Arrays;

/** The numbers of the rows of a table that a result has, so that its columns can be copied one at a time. */
public final class RowList {
    private int[] rows = {};
    private final int capacity;
    private int size;

    /** While the numbers are 0, 1, 2 and so on, none is stored. */
    private boolean isCounting = true;

    public RowList(int capacity) {
        this.capacity = capacity;
    }

    public void add(int row) {
        if (!isCounting || row != size) {
            if (size >= rows.length) {
                grow();
            }
            rows[size] = row;
        }
        size++;
    }

    private void grow() {
        // The capacity is a guess, and most of it may never be needed.
        int grown = Columns.grown(size);
        rows = Arrays.copyOf(rows, size < capacity && 8L * size > capacity / 8 ? capacity : grown);
        for (int row = 0; isCounting && row < size; row++) {
            rows[row] = row;
        }
        isCounting = false;
    }

    /** The column with just these rows. It is the same one if they are all of its own, in order. */
    Column of(Column column) {
        if (isCounting && size == column.size()) {
            return column;
        }
        if (isCounting) {
            grow();
        }
        return column.pick(rows, size);
    }
}
