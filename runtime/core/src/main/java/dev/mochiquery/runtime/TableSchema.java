package dev.mochiquery.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a table's record is made of, for code that converts any table without reflection.
 *
 * @param name the record's simple name
 * @param isPlain false if the record may have a constructor or an accessor of its own, which must see every row
 * @param components one for each column, in order
 */
public record TableSchema(String name, boolean isPlain, List<Component> components) {
    /**
     * A component of the record, or what such a component holds.
     *
     * @param name the component's
     * @param type its class, without type arguments
     * @param rejectsNone whether it is primitive or declared non-null
     * @param content a list's element or an optional's value, and otherwise null
     */
    public record Component(
            String name,
            Class<?> type,
            boolean rejectsNone,
            @Nullable Component content) {}

    public TableSchema(String name, boolean isPlain, Component... components) {
        this(name, isPlain, List.of(components));
    }
}
