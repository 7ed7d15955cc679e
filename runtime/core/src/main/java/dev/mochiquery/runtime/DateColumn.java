package dev.mochiquery.runtime;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Dates, each as its {@link Dates#code}. That is an int, unless a year is in the millions as {@link LocalDate#MAX}'s is. */
public final class DateColumn extends DerivedColumn {
    private final int @Nullable [] codes;

    private DateColumn(OrderedColumn codes) {
        super(codes, codes.nones);
        this.codes = codes.narrowKeys();
    }

    public LocalDate get(int row) {
        return Dates.ofCode(key(row));
    }

    @Override
    public long key(int row) {
        return codes != null ? codes[row] : super.key(row);
    }

    @Override
    DateColumn pick(int[] rows, int count) {
        return new DateColumn(keys.pick(rows, count));
    }

    public static final class Builder extends Column.Builder {
        private final LongColumn.Builder codes;

        public Builder(int capacity) {
            codes = new LongColumn.Builder(capacity);
        }

        public void add(LocalDate value) {
            addCode(Dates.code(value));
        }

        public void addCode(long code) {
            codes.add(code);
            size++;
        }

        @Override
        void addFiller() {
            addCode(0);
        }

        @Override
        DateColumn build() {
            codes.nones = nones;
            LongColumn wide = codes.build();
            int[] narrow = new int[size];
            for (int row = 0; row < size; row++) {
                narrow[row] = (int) wide.get(row);
                if (narrow[row] != wide.get(row)) {
                    return new DateColumn(wide);
                }
            }
            return new DateColumn(new IntColumn(narrow, nones));
        }
    }
}
