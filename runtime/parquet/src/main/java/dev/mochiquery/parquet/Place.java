package dev.mochiquery.parquet;

import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type.Repetition;

/**
 * Where a field is in a schema.
 *
 * @param definition how many fields on its path, itself included, may be missing
 * @param repetition how many of them are repeated
 */
record Place(List<String> path, int definition, int repetition) {
    static final Place ROOT = new Place(List.of(), 0, 0);

    Place enter(String name, Repetition how) {
        return new Place(
                Stream.concat(path.stream(), Stream.of(name)).toList(),
                definition + (how == Repetition.REQUIRED ? 0 : 1),
                repetition + (how == Repetition.REPEATED ? 1 : 0));
    }

    ColumnDescriptor describe(PrimitiveType type) {
        return new ColumnDescriptor(path.toArray(String[]::new), type, repetition, definition);
    }
}
