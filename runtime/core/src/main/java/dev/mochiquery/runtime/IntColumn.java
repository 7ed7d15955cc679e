package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Ints, shorts, bytes, or booleans as 1 and 0. */
public final class IntColumn extends OrderedColumn {
    private final int[] values;

    IntColumn(int[] values, @Nullable BitSet nones) {
        super(values.length, nones);
        this.values = values;
    }

    public int get(int row) {
        return values[row];
    }

    @Override
    public long key(int row) {
        return values[row];
    }

    @Override
    void readKeys(Batch batch, long[] keys) {
        int[] rows = batch.rows;
        for (int i = 0, count = batch.count; i < count; i++) {
            keys[i] = values[rows[i]];
        }
    }

    @Override
    void keepAll(RangeSieve range, Batch batch) {
        int[] rows = batch.rows;
        int kept = 0;
        for (int row = batch.from, end = batch.to; row < end; row++) {
            rows[kept] = row;
            kept += range.holds(values[row]);
        }
        batch.count = kept;
    }

    @Override
    void keepAll(KeyFilter filter, Batch batch) {
        int[] rows = batch.rows;
        int kept = 0;
        for (int row = batch.from, end = batch.to; row < end; row++) {
            rows[kept] = row;
            kept += filter.holds(values[row]);
        }
        batch.count = kept;
    }

    @Override
    int[] narrowKeys() {
        return values;
    }

    @Override
    IntColumn pick(int[] rows, int count) {
        int[] picked = new int[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[rows[i]];
        }
        return new IntColumn(picked, pickNones(rows, count));
    }

    public static final class Builder extends Column.Builder {
        private int[] values;

        public Builder(int capacity) {
            values = new int[capacity];
        }

        public void add(int value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, Columns.grown(size));
            }
            values[size++] = value;
        }

        @Override
        void addFiller() {
            add(0);
        }

        @Override
        IntColumn build() {
            return new IntColumn(size == values.length ? values : Arrays.copyOf(values, size), nones);
        }
    }
}
