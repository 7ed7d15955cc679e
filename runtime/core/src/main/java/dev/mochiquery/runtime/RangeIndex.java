package dev.mochiquery.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows of each key, sorted by a column, for a join on a range. {@link RangeSearch} searches it.
 *
 * <p>With a second column it finds the intervals that hold a point: a search narrows the positions by the first column,
 * and a tree then skips those whose rank in the second is too low.
 */
public final class RangeIndex {
    /** Testing this many rows one by one is quicker than sorting them. */
    private static final int MAX_UNSORTED = 16;

    private static final int[] NO_ROWS = {};

    final SortKey[] columns;
    private final boolean isExact;

    /** Most indexes have only the key 0, which is therefore not written. */
    private final LongSortKey keys = new LongSortKey(SortOrder.ASCENDING, 0);

    /** Key {@code k} has the positions from element {@code k + 1} up to the next. Rows without a key come first. */
    private int[] starts = new int[3];

    private int size;
    private boolean hasAllValues = true;

    /** The row at each position. */
    int[] rows = NO_ROWS;
    /** The positions of each key's rows, in the order of the input. */
    int[] inInputOrder = NO_ROWS;
    /** Whether each key's rows came in the order of their positions. */
    boolean keepsInputOrder = true;
    /** Whether bounds narrow a search. */
    boolean isSorted;
    /** For each position, the rank of its value in the second column. Null if that is the position itself. */
    @Nullable
    MaxTree ranks;
    /** How many rows have a rank. */
    int ranked;

    /** {@code isExact} says that it must sort the rows however few they are. */
    public RangeIndex(boolean isExact, SortKey... columns) {
        this.isExact = isExact;
        this.columns = columns;
    }

    /** Adds a row whose columns have been set. No search finds it if its key is -1 or a column is none. */
    public void add(int key) {
        boolean canBeFound = key >= 0 && !columns[0].isNone(size) && !columns[columns.length - 1].isNone(size);
        if (canBeFound) {
            ranked++;
        } else {
            for (SortKey column : columns) {
                column.setNone(size);
            }
        }
        if (key + 2 >= starts.length) {
            starts = Arrays.copyOf(starts, Columns.grown(key + 2));
        }
        starts[canBeFound ? key + 2 : 1]++;
        if (key != 0 || !canBeFound) {
            keys.set(size, canBeFound ? key : -1);
        }
        size++;
    }

    /** Says that a column could not be computed for a row. Every row of a key is then a candidate. */
    public void giveUpSorting() {
        hasAllValues = false;
    }

    /** Call it once, after the last row. */
    public void finish() {
        int largest = 0;
        for (int i = 2; i < starts.length; i++) {
            largest = Math.max(largest, starts[i]);
            starts[i] += starts[i - 1];
        }
        boolean hasOneKey = largest == size;
        if (!hasOneKey) {
            // This makes room for any last rows that were not written.
            keys.set(size, 0);
        }
        rows = hasOneKey ? Sorter.order(size) : Sorter.order(size, keys);
        isSorted = hasAllValues && (isExact || largest > MAX_UNSORTED);
        if (!isSorted) {
            return;
        }
        int[] byKey = rows;
        rows = hasOneKey ? Sorter.order(size, columns[0]) : Sorter.order(size, keys, columns[0]);
        columns[0].arrange(rows);
        if (hasOneKey && size > MAX_UNSORTED && columns[0] instanceof LongSortKey longs) {
            longs.addDirectory();
        }
        keepsInputOrder = Arrays.equals(byKey, rows);
        inInputOrder = keepsInputOrder ? NO_ROWS : positionsOf(byKey, rows);
        if (columns.length > 1) {
            int[] bySecond = Sorter.order(size, columns[1]);
            columns[1].arrange(bySecond);
            ranks = Arrays.equals(rows, bySecond) ? null : new MaxTree(positionsOf(rows, bySecond));
        }
    }

    /** Where each of some rows stands in another order of them. */
    private static int[] positionsOf(int[] wanted, int[] order) {
        int[] byRow = new int[order.length];
        for (int position = 0; position < order.length; position++) {
            byRow[order[position]] = position;
        }
        int[] positions = new int[wanted.length];
        for (int i = 0; i < wanted.length; i++) {
            positions[i] = byRow[wanted[i]];
        }
        return positions;
    }

    /** The first position of a key's rows, which is where the key before it ends. */
    int start(int key) {
        return starts[Math.min(key + 1, starts.length - 1)];
    }
}
