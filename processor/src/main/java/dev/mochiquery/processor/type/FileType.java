package dev.mochiquery.processor.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a value is laid out in a file.
 *
 * @param type the value's type in the query
 * @param parts a record's fields, a list's element, or a map's key and value
 * @param repeats whether it is a record inside another of its own class, which has the parts for both
 */
public record FileType(FileKind kind, Type type, boolean isRequired, List<Part> parts, boolean repeats) {
    /** {@code member} is how a Java object gives it, if it is to be saved from one. */
    public record Part(String name, FileType type, @Nullable Member member) {}

    /** Whether a record of this shape stands for its enclosing one somewhere inside. */
    public boolean holds(Shape record) {
        return parts.stream()
                .map(Part::type)
                .anyMatch(part -> part.repeats ? part.type.shape().equals(record) : part.holds(record));
    }
}
