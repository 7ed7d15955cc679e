package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values of any other type, as they were given. Null is one of them. */
public final class ObjectColumn<V> extends Column {
    private final List<V> values;

    private ObjectColumn(List<V> values, @Nullable BitSet nones) {
        super(values.size(), nones);
        this.values = values;
    }

    public V get(int row) {
        return values.get(row);
    }

    @Override
    ObjectColumn<V> pick(int[] rows, int count) {
        return new ObjectColumn<>(
                Arrays.stream(rows, 0, count).mapToObj(values::get).toList(), pickNones(rows, count));
    }

    public static final class Builder<V> extends Column.Builder {
        private final ArrayList<V> values;

        public Builder(int capacity) {
            values = new ArrayList<>(capacity);
        }

        public void add(@Nullable V value) {
            if (value == null) {
                addNone();
            } else {
                values.add(value);
                size++;
            }
        }

        @Override
        void addFiller() {
            values.add(null);
            size++;
        }

        @Override
        ObjectColumn<V> build() {
            return new ObjectColumn<>(new ArrayList<>(values), nones);
        }
    }
}
