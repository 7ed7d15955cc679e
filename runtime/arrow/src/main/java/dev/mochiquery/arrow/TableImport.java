package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import dev.mochiquery.runtime.CodedColumn;
import dev.mochiquery.runtime.Table;
import dev.mochiquery.runtime.TableSchema;
import dev.mochiquery.runtime.TableSchema.Component;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.util.DictionaryUtility;

/** Copies batches into one table. */
final class TableImport<T, R extends Table<T>> {
    private final Table.Builder<T, R> result;

    /** The result itself, unless the record's own code has to see each row on its way there. */
    private final Table.Builder<T, R> filled;

    private final DictionaryProvider dictionaries;
    private final TableSchema schema;
    private final TableFailures failures;
    private final List<ComponentType> types = new ArrayList<>();
    private final Column rows;
    private long earlierRows;

    TableImport(Table.Builder<T, R> builder, DictionaryProvider dictionaries) {
        this.dictionaries = dictionaries;
        schema = builder.schema();
        result = builder;
        filled = schema.isPlain() ? builder : builder.another();
        failures = new TableFailures("toTable", schema);
        List<dev.mochiquery.io.Field> fields = new ArrayList<>();
        for (Component component : schema.components()) {
            ComponentType type = new ComponentType(component, Component::rejectsNone, failures);
            types.add(type);
            fields.add(new dev.mochiquery.io.Field(component.name(), type.type()));
        }
        rows = Column.ofRows(
                DataType.record(schema.name(), fields.toArray(dev.mochiquery.io.Field[]::new)), new Options());
    }

    /** The message for a file suggests an option of {@code load}, which would not help here. */
    void requireColumns(List<Field> fields) {
        List<String> names = Projection.namesOf(fields);
        List<String> missing =
                new ArrayList<>(rows.parts().stream().map(Column::name).toList());
        names.stream()
                .map(rows.names()::fieldFor)
                .filter(field -> field != ColumnNames.ABSENT)
                .forEach(field -> missing.remove(rows.parts().get(field).name()));
        if (!missing.isEmpty()) {
            throw failures.of(
                    "there is no column " + ColumnNames.listed(missing) + ". The columns are "
                            + ColumnNames.listed(names),
                    null);
        }
    }

    void add(VectorSchemaRoot batch) {
        List<FieldVector> vectors = batch.getFieldVectors();
        // A list's or a record's vector can gain children that the root's schema does not show.
        List<Field> fields = vectors.stream().map(FieldVector::getField).toList();
        requireColumns(fields);
        try {
            int[] positions = Projection.positions(fields, rows);
            for (int i = 0; i < positions.length; i++) {
                copy(vectors.get(positions[i]), batch.getRowCount(), i);
            }
        } catch (BadFile bad) {
            throw failures.of(String.valueOf(bad.getMessage()), bad.getCause());
        }
        earlierRows += batch.getRowCount();
    }

    private void copy(FieldVector vector, int count, int component) {
        String name = rows.parts().get(component).name();
        if (vector.getValueCount() < count) {
            throw new BadFile("the column '" + name + "' has " + vector.getValueCount() + " values, but its batch has "
                    + count + " rows");
        }
        IntConsumer filler = fillerOf(vector, component);
        int at = 0;
        try {
            for (; at < count; at++) {
                filler.accept(at);
            }
        } catch (RuntimeException failure) {
            throw failures.ofValue(earlierRows + at, name, failure);
        }
    }

    private IntConsumer fillerOf(FieldVector vector, int component) {
        Column wanted = rows.parts().get(component);
        Field field = withValueTypes(vector.getField(), wanted.name());
        Projection.requireReadable(field, wanted);
        VectorReader reader =
                new VectorReaders(id -> new TreeMap<>(Map.of(0L, dictionary(id)))).of(field, vector, wanted);
        var column = filled.columns().get(component);
        if (field.getDictionary() != null && column instanceof CodedColumn.Builder<?> coded) {
            int entries = dictionary(field.getDictionary().getId()).getValueCount();
            return ColumnFillers.ofEntries(reader, (BaseIntVector) vector, entries, coded);
        }
        return ColumnFillers.of(reader, types.get(component), column);
    }

    /** In memory, an encoded field has the type of its indices. The readers take it as a file has it. */
    private Field withValueTypes(Field field, String column) {
        try {
            return DictionaryUtility.toMessageFormat(field, dictionaries, new HashSet<>());
        } catch (IllegalArgumentException unknown) {
            throw new BadFile(
                    "the column '" + column
                            + "' is dictionary-encoded. Pass a DictionaryProvider that has its dictionary",
                    unknown);
        }
    }

    private FieldVector dictionary(long id) {
        return dictionaries.lookup(id).getVector();
    }

    R build() {
        if (!schema.isPlain()) {
            R unchecked = filled.build();
            for (int row = 0; row < unchecked.size(); row++) {
                try {
                    result.add(unchecked.get(row));
                } catch (RuntimeException refusal) {
                    throw failures.ofRecord(row, refusal);
                }
            }
        }
        return result.build();
    }
}
