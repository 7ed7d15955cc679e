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

    /** A dictionary is not kept alive for a column that has this many times fewer rows than it has entries. */
    private static final int MAX_ENTRIES_PER_ROW = 2;

    private static final String[] NO_TEXTS = {};

    final int[] codes;
    private final Object[] dictionary;

    /** The dictionary, if it holds strings. */
    private final String[] texts;

    /** Kept only for an index, which has to find a value's code. */
    private final @Nullable ObjectKeys<V> finder;

    private CodedColumn(IntColumn codes, @Nullable BitSet nones, Object[] dictionary, @Nullable ObjectKeys<V> finder) {
        super(codes, nones);
        this.codes = codes.narrowKeys();
        this.dictionary = dictionary;
        this.finder = finder;
        texts = dictionary instanceof String[] strings ? strings : NO_TEXTS;
    }

    public V get(int row) {
        return entry(codes[row]);
    }

    /** As {@link #get}, for strings. A cast would have to look into the string, which is rarely in the cache. */
    public String text(int row) {
        return texts[codes[row]];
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

    @Override
    CodedColumn<V> pick(int[] rows, int count) {
        if (entries() <= (long) MAX_ENTRIES_PER_ROW * count) {
            return new CodedColumn<>((IntColumn) keys.pick(rows, count), pickNones(rows, count), dictionary, null);
        }
        Builder<V> few = new Builder<>(count, false);
        few.nones = pickNones(rows, count);
        Arrays.stream(rows, 0, count).forEach(row -> few.add(get(row)));
        return few.build();
    }

    public static final class Builder<V> extends Column.Builder {
        private final boolean isIndexed;
        private ObjectKeys<V> dictionary = new ObjectKeys<>();
        private final IntColumn.Builder codes;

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
            return dictionary.add(value);
        }

        /** Adds the value that {@link #codeOf} gave this code. */
        public void addCode(int code) {
            codes.add(code);
            size++;
        }

        @Override
        void addFiller() {
            addCode(NONE);
        }

        @Override
        CodedColumn<V> build() {
            boolean holdsTexts = dictionary.size() == 1 || dictionary.key(1) instanceof String;
            Object[] entries = holdsTexts ? new String[dictionary.size()] : new Object[dictionary.size()];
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
