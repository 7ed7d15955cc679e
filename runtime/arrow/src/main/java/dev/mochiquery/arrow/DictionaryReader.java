package dev.mochiquery.arrow;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Function;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.jspecify.annotations.Nullable;

/** Looks each index up in a dictionary, which has one part and one more for each delta. */
final class DictionaryReader implements VectorReader {
    private record Part(long start, int size, VectorReader reader) {}

    private static final int MAX_REMEMBERED = 1 << 14;

    private final BaseIntVector indices;
    private final NavigableMap<Long, FieldVector> dictionary;
    private final Function<FieldVector, VectorReader> readerOf;
    private final Map<Long, Part> parts = new HashMap<>();
    private @Nullable Part last;

    /** The strings or constants at the first indices, so that each is converted once. */
    private final @Nullable Object[] remembered;

    DictionaryReader(
            BaseIntVector indices,
            NavigableMap<Long, FieldVector> dictionary,
            Function<FieldVector, VectorReader> readerOf,
            Column column) {
        this.indices = indices;
        this.dictionary = dictionary;
        this.readerOf = readerOf;
        Kind kind = column.type().kind();
        boolean isShared = kind == Kind.STRING || kind == Kind.ENUM;
        remembered = new Object[isShared ? Math.min(MAX_REMEMBERED, indices.getValueCount()) : 0];
    }

    @Override
    public void read(int at, Values into, int index) {
        long entry = indices.getValueAsLong(at);
        boolean isRemembered = entry >= 0 && entry < remembered.length;
        if (isRemembered && remembered[(int) entry] != null) {
            into.set(index, remembered[(int) entry]);
            return;
        }
        Part part = last;
        if (part == null || entry < part.start() || entry >= part.start() + part.size()) {
            part = partFor(entry);
            last = part;
        }
        part.reader().read((int) Objects.checkIndex(entry - part.start(), part.size()), into, index);
        if (isRemembered) {
            remembered[(int) entry] = into.get(index);
        }
    }

    private Part partFor(long entry) {
        Map.Entry<Long, FieldVector> found = dictionary.floorEntry(entry);
        if (found == null) {
            throw new IndexOutOfBoundsException("the dictionary has no entry " + entry);
        }
        FieldVector values = found.getValue();
        return parts.computeIfAbsent(
                found.getKey(), start -> new Part(start, values.getValueCount(), readerOf.apply(values)));
    }
}
