package dev.mochiquery.processor.host;

import java.util.List;

/**
 * What annotations say of a type. It is kept beside the compiler's type, since compilers differ in which annotations
 * they keep on one.
 *
 * @param parts the same for its type arguments, or for an array's elements
 */
record Nullness(Mark mark, List<Nullness> parts) {
    static final Nullness UNKNOWN = new Nullness(Mark.UNKNOWN, List.of());

    enum Mark {
        UNKNOWN,
        NULLABLE,
        NON_NULL
    }

    Nullness part(int index) {
        return index < parts.size() ? parts.get(index) : UNKNOWN;
    }

    Nullness with(Mark other) {
        return new Nullness(other, parts);
    }
}
