package dev.mochiquery.parquet;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.FixedPointFormat;
import dev.mochiquery.io.format.Input;
import dev.mochiquery.io.format.RowSink;
import dev.mochiquery.io.format.RowSource;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Apache Parquet. */
public final class ParquetFormat implements FixedPointFormat {
    public ParquetFormat() {}

    @Override
    public Set<String> names() {
        return Set.of("parquet");
    }

    @Override
    public boolean compresses() {
        return true;
    }

    @Override
    public RowSource read(Input input, Column rows, Options options) throws IOException {
        for (Column column : rows.parts()) {
            if (column.isUsed()) {
                checkShape(column.type());
            }
        }
        return new ParquetSource(input.seekable(options), rows, options.bounds());
    }

    @Override
    public RowSink write(OutputStream out, DataType rows, Map<DataType, Digits> digits, Options options)
            throws IOException {
        checkShape(rows);
        return new ParquetSink(out, rows, digits, Codec.chosenIn(options));
    }

    private static void checkShape(DataType type) {
        checkShape(type, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static void checkShape(DataType type, Set<List<Field>> enclosing) {
        List<Field> fields = type.fields();
        if (type.kind() == Kind.RECORD && fields.isEmpty()) {
            throw new BadFile(type.name() + " has no fields, and Parquet cannot hold such a record");
        }
        if (type.kind() == Kind.RECORD && !enclosing.add(fields)) {
            throw new BadFile(type.name() + " holds itself, and Parquet cannot hold such a record, since its columns"
                    + " have a fixed depth. JSON can");
        }
        fields.forEach(field -> checkShape(field.type(), enclosing));
        enclosing.remove(fields);
    }
}
