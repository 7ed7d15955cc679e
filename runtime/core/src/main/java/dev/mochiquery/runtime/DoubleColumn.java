package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Doubles, or floats. */
public final class DoubleColumn extends OrderedColumn {
    private final double[] values;

    DoubleColumn(double[] values, @Nullable BitSet nones) {
        super(values.length, nones);
        this.values = values;
    }

    public double get(int row) {
        return values[row];
    }

    @Override
    public long key(int row) {
        return Floats.code(values[row]);
    }

    @Override
    void readKeys(Batch batch, long[] keys) {
        int[] rows = batch.rows;
        for (int i = 0, count = batch.count; i < count; i++) {
            keys[i] = Floats.code(values[rows[i]]);
        }
    }

    @Override
    DoubleColumn pick(int[] rows, int count) {
        double[] picked = new double[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[rows[i]];
        }
        return new DoubleColumn(picked, pickNones(rows, count));
    }

    public static final class Builder extends Column.Builder {
        private double[] values;

        public Builder(int capacity) {
            values = new double[capacity];
        }

        public void add(double value) {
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
        DoubleColumn build() {
            return new DoubleColumn(size == values.length ? values : Arrays.copyOf(values, size), nones);
        }
    }
}
