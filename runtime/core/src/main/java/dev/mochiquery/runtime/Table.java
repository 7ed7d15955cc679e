package dev.mochiquery.runtime;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** What every table that {@code @MochiTable} generates has in common. It is immutable, and makes a record only when asked. */
public abstract class Table<T> extends AbstractList<T> implements RandomAccess {
    private final List<Column> columns;
    private final int size;

    protected Table(List<Column> columns) {
        this.columns = List.copyOf(columns);
        size = columns.get(0).size();
    }

    /** One for each of the record's components, in order. */
    public final List<Column> columns() {
        return columns;
    }

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final T get(int index) {
        return row(Objects.checkIndex(index, size));
    }

    protected abstract T row(int row);

    protected static int expectedRowsIn(Iterable<?> rows) {
        return rows instanceof Collection<?> known ? known.size() : 0;
    }

    /** Collects the rows of one table, whole or a value for each column. It is used once. */
    public abstract static class Builder<T, R extends Table<T>> {
        private final Class<?> rowType;

        protected Builder(Class<?> rowType) {
            this.rowType = rowType;
        }

        /** The record's class. */
        public final Class<?> rowType() {
            return rowType;
        }

        public abstract List<Column.Builder> columns();

        public abstract void add(T row);

        protected abstract R tableOf(List<Column> columns);

        public final R build() {
            List<Column> built = columns().stream().map(Column.Builder::finish).toList();
            if (built.stream().anyMatch(column -> column.size() != built.get(0).size())) {
                throw new IllegalStateException("the columns of a table must have as many values as each other");
            }
            return tableOf(built);
        }

        /** Adds all the rows, and builds the table. */
        public final R build(Iterable<? extends T> rows) {
            int index = 0;
            for (T row : rows) {
                if (row == null) {
                    throw new NullPointerException("a table cannot hold null, but the " + rowType.getSimpleName()
                            + " at " + index + " is null");
                }
                add(row);
                index++;
            }
            return build();
        }
    }
}
