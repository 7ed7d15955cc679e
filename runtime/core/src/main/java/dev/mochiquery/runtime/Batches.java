package dev.mochiquery.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Rows of tables, a batch at a time, for a query's loop to go through. A row has a number in each of its sides: the table
 * that is scanned, and then each that is joined to it. It is not to be used after {@link #next} has returned false.
 */
public abstract class Batches {
    private static final int[] NO_NUMBERS = {};

    private int[] numbers = NO_NUMBERS;
    private int[] unknown = NO_NUMBERS;
    private @Nullable JoinedBatches lastJoin;

    Batches() {}

    /** Moves on to a batch that is not empty, if there is one. */
    public abstract boolean next();

    abstract int sides();

    abstract Batch side(int side);

    public final int count() {
        return side(0).count;
    }

    /** The same array for every batch. */
    public final int[] rows(int side) {
        return side(side).rows;
    }

    /** Each row with each of its matches, by its key in a column of one of its sides. None matches only if it says so. */
    public final Batches join(int side, OrderedColumn key, RowIndex index, boolean matchesNone) {
        // A chunk of a parallel query starts again and again.
        if (lastJoin == null || !lastJoin.isBy(side, key, index, matchesNone)) {
            lastJoin = new JoinedBatches(this, side, key, index, matchesNone);
        }
        return lastJoin;
    }

    /** A number for each row of the batch, such as its group's. */
    public final int[] numbers() {
        if (numbers.length == 0) {
            numbers = new int[rows(0).length];
            unknown = new int[numbers.length];
        }
        return numbers;
    }

    /** Sets the {@link #numbers} of the keys that the table finds at once. Returns how many rows that leaves. */
    public final int number(LongKeys table, int side, OrderedColumn key) {
        Batch batch = side(side);
        key.readKeys(batch, batch.keys());
        table.guess(batch.keys(), batch.count, numbers());
        for (int i = 0; key.hasNones() && i < batch.count; i++) {
            numbers[i] = key.isNone(batch.rows[i]) ? SlotMemo.UNKNOWN : numbers[i];
        }
        return listUnknown();
    }

    /** The same for the combinations of these columns that the memo knows. */
    public final int number(SlotMemo memo, int side, OrderedColumn... keys) {
        return memo.guess(side(side), keys, numbers()) ? 0 : listUnknown();
    }

    private int listUnknown() {
        int[] found = numbers;
        int[] listed = unknown;
        int left = 0;
        for (int i = 0, count = count(); i < count; i++) {
            listed[left] = i;
            left += found[i] >>> 31;
        }
        return left;
    }

    /** Where in the batch a row is that has got no number. They come in order. */
    public final int unnumbered(int index) {
        return unknown[index];
    }
}
