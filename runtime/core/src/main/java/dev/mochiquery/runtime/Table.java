package dev.mochiquery.runtime;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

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

    public abstract TableSchema schema();

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final T get(int index) {
        return row(Objects.checkIndex(index, size));
    }

    protected abstract T row(int row);

    /** Casting here keeps an unchecked warning out of the user's build. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    protected final <C extends Column> C column(int index) {
        return (C) columns.get(index);
    }

    /** A row gives back the null that it was made with, whatever its component declares to a nullness checker. */
    @SuppressWarnings("NullAway")
    protected static <V> V asGiven(@Nullable V component) {
        return component;
    }

    protected static int expectedRowsIn(Iterable<?> rows) {
        return rows instanceof Collection<?> known ? known.size() : 0;
    }

    /**
     * Collects the rows of one table, whole or a value for each column. Only whole rows have been through the record's
     * constructor. It is used once, by one thread.
     */
    public abstract static class Builder<T, R extends Table<T>> {
        private boolean isBuilt;

        protected Builder() {}

        public abstract TableSchema schema();

        /** One for each of the record's components, in order. */
        public final List<Column.Builder> columns() {
            requireUnbuilt();
            return List.of(columnBuilders());
        }

        /** An empty builder of the same kind. */
        public abstract Builder<T, R> another();

        /** If the row is null, or one of its accessors throws, nothing is added. */
        public final void add(T row) {
            requireUnbuilt();
            if (row == null) {
                throw new NullPointerException("a table cannot hold null, but the " + schema().name() + " at "
                        + columnBuilders()[0].size + " is null");
            }
            addComponents(row);
        }

        protected abstract Column.Builder[] columnBuilders();

        /** Calls every accessor before it adds to any column. */
        protected abstract void addComponents(T row);

        protected abstract R tableOf(List<Column> columns);

        public final R build() {
            List<Column.Builder> columns = columns();
            isBuilt = true;
            List<Column> built = columns.stream().map(Column.Builder::finish).toList();
            // The columns have taken these over, and a none that is added too late must not reach them.
            columns.forEach(column -> column.nones = null);
            requireOneLength(built);
            return tableOf(built);
        }

        /** Adds all the rows, and builds the table. */
        public final R build(Iterable<? extends T> rows) {
            for (T row : rows) {
                add(row);
            }
            return build();
        }

        private void requireUnbuilt() {
            if (isBuilt) {
                throw new IllegalStateException(
                        "this builder has built its table of " + schema().name() + ". Make a new one for another");
            }
        }

        private void requireOneLength(List<Column> columns) {
            for (int i = 1; i < columns.size(); i++) {
                if (columns.get(i).size() != columns.get(0).size()) {
                    throw new IllegalStateException("the columns of a table must be equally long, but "
                            + lengthOf(columns, 0) + " and " + lengthOf(columns, i));
                }
            }
        }

        private String lengthOf(List<Column> columns, int column) {
            return "'" + schema().components().get(column).name() + "' has "
                    + columns.get(column).size();
        }
    }
}
