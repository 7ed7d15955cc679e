package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A list, or a record that holds itself, as one key. Its parts are already in the form whose {@code equals} and
 * {@code compareTo} are the query language's.
 */
public final class Tuple implements Comparable<Tuple> {
    private final boolean isOrdered;
    private @Nullable Object[] parts = new Object[4];
    private int size;
    private int hash;

    /** {@code isOrdered} says whether it is for sorting, in which case every part has a natural order. */
    public Tuple(boolean isOrdered) {
        this.isOrdered = isOrdered;
    }

    public void add(@Nullable Object part) {
        if (size == parts.length) {
            parts = Arrays.copyOf(parts, Columns.grown(size));
        }
        parts[size++] = part;
        // With the usual 31, short lists of small numbers would collide all the time.
        hash = Integer.rotateLeft((hash + Objects.hashCode(part) + 1) * 0x9E3779B9, 15);
    }

    /** Part by part, with none last. A list that another starts with comes before it. */
    @Override
    public int compareTo(Tuple other) {
        for (int i = 0; i < Math.min(size, other.size); i++) {
            int order = compare(parts[i], other.parts[i]);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(size, other.size);
    }

    /** A hash table compares keys too, to keep colliding ones in a tree, and theirs may have parts of any class. */
    @SuppressWarnings("unchecked") // Ordered parts compare with each other, and so do parts of one of the safe classes.
    private int compare(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return Boolean.compare(a == null, b == null);
        }
        if (!isOrdered && (rank(a) == 0 || rank(a) != rank(b))) {
            return Integer.compare(rank(a), rank(b));
        }
        return ((Comparable<Object>) a).compareTo(b);
    }

    private static int rank(Object part) {
        return List.of(String.class, Long.class, Integer.class, BigDecimal.class, UUID.class, Tuple.class)
                        .indexOf(part.getClass())
                + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tuple tuple && Arrays.equals(parts, 0, size, tuple.parts, 0, tuple.size);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
