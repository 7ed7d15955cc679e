package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

public final class LongColumn extends OrderedColumn {
    private final long[] values;

    LongColumn(long[] values, @Nullable BitSet nones) {
        super(values.length, nones);
        this.values = values;
    }

    public long get(int row) {
        return values[row];
    }

    @Override
    public long key(int row) {
        return values[row];
    }

    @Override
    void readKeys(Batch batch, long[] keys) {
        int[] rows = batch.rows;
        if (batch.isStretch()) {
            System.arraycopy(values, rows[0], keys, 0, batch.count);
            return;
        }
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
    LongColumn pick(int[] rows, int count) {
        long[] picked = new long[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[rows[i]];
        }
        return new LongColumn(picked, pickNones(rows, count));
    }

    public static final class Builder extends Column.Builder {
        private long[] values;

        public Builder(int capacity) {
            values = new long[capacity];
        }

        public void add(long value) {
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
        LongColumn build() {
            return new LongColumn(size == values.length ? values : Arrays.copyOf(values, size), nones);
        }
    }
}
