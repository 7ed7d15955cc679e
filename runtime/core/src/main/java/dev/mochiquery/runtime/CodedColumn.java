package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Values that are told apart by {@code equals}, such as strings and enums. Each is held once, in a dictionary, and a row
 * has its number there. Those codes are the keys: they are equal as the values are, but not in their order.
 */
public final class CodedColumn<V> extends DerivedColumn {
    /** None is the dictionary's first entry, so the codes alone decide any condition. */
    private static final int NONE = 0;

    final int[] codes;
    private final Object[] dictionary;

    /** Kept only for an index, which has to find a value's code. */
    private final @Nullable ObjectKeys<V> finder;

    private CodedColumn(IntColumn codes, @Nullable BitSet nones, Object[] dictionary, @Nullable ObjectKeys<V> finder) {
        super(codes, nones);
        this.codes = codes.narrowKeys();
        this.dictionary = dictionary;
        this.finder = finder;
    }

    public V get(int row) {
        return entry(codes[row]);
    }

    @Override
    public long key(int row) {
        return codes[row];
    }

    /** The codes go from zero, which is none's, up to this. */
    public int entries() {
        return dictionary.length;
    }

    @SuppressWarnings("unchecked") // Only the builder fills the dictionary.
    public V entry(int code) {
        return (V) dictionary[code];
    }

    /** The key that a value has in this column, which must be indexed. No row has the key of a value that is not there. */
    public long keyOf(V value) {
        return Objects.requireNonNull(finder).find(value);
    }

    /** The condition has no effects, and is given null for none. */
    public EntryTest<V> test(Predicate<V> condition) {
        return new EntryTest<>(this, condition);
    }

    /** Null stands for none. */
    public Sieve equalTo(@Nullable V value) {
        if (value == null) {
            return onlyNones();
        }
        return finder != null ? equalTo(keyOf(value)) : test(value::equals);
    }

    public static final class Builder<V> extends Column.Builder {
        /** A dictionary is not kept alive for a column that has this many times fewer rows than it has entries. */
        private static final int MAX_ENTRIES_PER_ROW = 2;

        private final boolean isIndexed;
        private ObjectKeys<V> dictionary = new ObjectKeys<>();
        private IntColumn.Builder codes;

        /** While all the values have come from this column, the codes are its codes. */
        private @Nullable CodedColumn<V> lender;

        public Builder(int capacity, boolean isIndexed) {
            this.isIndexed = isIndexed;
            codes = new IntColumn.Builder(capacity);
            dictionary.add(null);
        }

        public void add(V value) {
            addCode(codeOf(value));
        }

        /** The code by which a value can be added any number of times, without being looked up again. */
        public int codeOf(V value) {
            if (lender != null) {
                takeOwnCodes(lender);
            }
            return dictionary.add(value);
        }

        /** Adds a value of another column, which is present, without looking it up. */
        public void add(CodedColumn<V> source, int row) {
            if (lender == null && dictionary.size() == 1 && !isIndexed) {
                lender = source;
            }
            if (lender == source) {
                addCode(source.codes[row]);
            } else {
                add(source.get(row));
            }
        }

        /** Adds the value that {@link #codeOf} gave this code. */
        public void addCode(int code) {
            codes.add(code);
            size++;
        }

        private void takeOwnCodes(CodedColumn<V> source) {
            IntColumn borrowed = codes.build();
            codes = new IntColumn.Builder(size);
            for (int row = 0; row < size; row++) {
                codes.add(dictionary.add(source.entry(borrowed.get(row))));
            }
            lender = null;
        }

        @Override
        void addFiller() {
            addCode(NONE);
        }

        @Override
        CodedColumn<V> build() {
            if (lender != null && lender.entries() > (long) MAX_ENTRIES_PER_ROW * size) {
                takeOwnCodes(lender);
            }
            if (lender != null) {
                return new CodedColumn<>(codes.build(), nones, lender.dictionary, null);
            }
            Object[] entries = new Object[dictionary.size()];
            Arrays.setAll(entries, dictionary::key);
            ObjectKeys<V> finder = null;
            if (isIndexed) {
                finder = dictionary;
                finder.freeze();
                // A value that is added too late must not reach the column's own.
                dictionary = new ObjectKeys<>();
            }
            return new CodedColumn<>(codes.build(), nones, entries, finder);
        }
    }
}
