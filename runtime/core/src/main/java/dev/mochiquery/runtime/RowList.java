package dev.mochiquery.runtime;

import java.util.Arrays;

/** The numbers of the rows of a table that a result has, so that its columns can be copied one at a time. */
public final class RowList {
    private static final int DOUBT = 64;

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
                grow(1);
            }
            rows[size] = row;
        }
        size++;
    }

    public void addAll(Batches batches, int side) {
        Batch batch = batches.side(side);
        if (!isCounting || !batch.isStretch() || batch.rows[0] != size) {
            if (rows.length - size < batch.count) {
                grow(batch.count);
            }
            System.arraycopy(batch.rows, 0, rows, size, batch.count);
        }
        size += batch.count;
    }

    private void grow(int more) {
        int needed = Math.addExact(size, more);
        // The capacity is a guess, and is believed only once a fair share of it is needed.
        rows = Arrays.copyOf(rows, needed <= capacity && needed > capacity / DOUBT ? capacity : Columns.grown(needed));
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
            grow(0);
        }
        return column.pick(rows, size);
    }
}
