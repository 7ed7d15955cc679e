package dev.mochiquery.runtime;

import java.util.Arrays;

/**
 * The rows that hold each key, in row order. A key table gives the keys their numbers.
 *
 * <p>Until a key repeats, row numbers are key numbers and nothing is stored.
 */
public final class JoinIndex {
    private static final int[] UNUSED = {};

    private boolean unique = true;
    private int size;
    private int keyCount;
    private int[] firstRow = UNUSED;
    private int[] lastRow = UNUSED;
    private int[] nextRow = UNUSED;

    public JoinIndex() {}

    /** Adds a row with this key, or with -1 one that no key finds, and returns the row's number. */
    public int add(int key) {
        if (unique && key == size) {
            keyCount++;
        } else {
            chain(key);
        }
        return size++;
    }

    /** The first row with this key, or -1 if the key is -1. */
    public int first(int key) {
        return unique || key < 0 ? key : firstRow[key];
    }

    /** The next row with the same key, or -1. */
    public int next(int row) {
        return unique ? -1 : nextRow[row];
    }

    public int size() {
        return size;
    }

    private void chain(int key) {
        if (unique) {
            unique = false;
            firstRow = new int[size];
            Arrays.setAll(firstRow, row -> row);
            lastRow = firstRow.clone();
            nextRow = new int[size];
            Arrays.fill(nextRow, -1);
        }
        if (size == nextRow.length) {
            nextRow = Arrays.copyOf(nextRow, Columns.grown(size));
        }
        if (key == keyCount) {
            if (key == firstRow.length) {
                firstRow = Arrays.copyOf(firstRow, Columns.grown(key));
                lastRow = Arrays.copyOf(lastRow, firstRow.length);
            }
            firstRow[keyCount++] = size;
            lastRow[key] = size;
        } else if (key >= 0) {
            nextRow[lastRow[key]] = size;
            lastRow[key] = size;
        }
        nextRow[size] = -1;
    }
}
