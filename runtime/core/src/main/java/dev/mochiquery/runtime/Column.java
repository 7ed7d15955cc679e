package dev.mochiquery.runtime;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The values of one component of a {@link Table}. What a row that is none holds is undefined. */
public abstract class Column {
    private final int size;

    /** Null if no value is none. */
    final @Nullable BitSet nones;

    Column(int size, @Nullable BitSet nones) {
        this.size = size;
        this.nones = nones;
    }

    public final int size() {
        return size;
    }

    public final boolean hasNones() {
        return nones != null;
    }

    public final boolean isNone(int row) {
        return nones != null && nones.get(row);
    }

    public final Sieve onlyNones() {
        return nones == null ? Sieve.NOTHING : Sieve.of(this::isNone);
    }

    final void dropNones(Batch batch) {
        if (nones != null) {
            batch.keepIf(row -> !isNone(row));
        }
    }

    /** A column of the values in these rows. */
    abstract Column pick(int[] rows, int count);

    final @Nullable BitSet pickNones(int[] rows, int count) {
        BitSet picked = new BitSet();
        for (int i = 0; nones != null && i < count; i++) {
            picked.set(i, isNone(rows[i]));
        }
        return picked.isEmpty() ? null : picked;
    }

    /** Takes a column's values, one after another. */
    public abstract static class Builder {
        int size;

        @Nullable
        BitSet nones;

        private @Nullable Column copy;

        Builder() {}

        /** Takes all its values from some rows of another column of its own kind. No other may be added. */
        public final void copy(Column source, RowList rows) {
            copy = rows.of(source);
        }

        final Column finish() {
            return copy != null ? copy : build();
        }

        public final void addNone() {
            if (nones == null) {
                nones = new BitSet();
            }
            nones.set(size);
            addFiller();
        }

        /** Adds what stands in the place of none. */
        abstract void addFiller();

        abstract Column build();
    }
}
