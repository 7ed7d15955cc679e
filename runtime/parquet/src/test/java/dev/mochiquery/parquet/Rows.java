package dev.mochiquery.parquet;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.RowWriter;
import dev.mochiquery.io.Values;
import dev.mochiquery.runtime.MochiQueryException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Loads and saves as generated code would. A record, a list or a map is a list here, and bytes are in hexadecimal. */
final class Rows {
    static final DataType LONG = DataType.of(Kind.LONG);
    static final DataType STRING = DataType.of(Kind.STRING);

    private Rows() {}

    static List<Object> items(Object... values) {
        return Arrays.asList(values);
    }

    /** From names and types in turn. A type may be a {@link Kind}. */
    static DataType record(Object... namesAndTypes) {
        Field[] fields = new Field[namesAndTypes.length / 2];
        for (int i = 0; i < fields.length; i++) {
            Object type = namesAndTypes[2 * i + 1];
            fields[i] = new Field(
                    (String) namesAndTypes[2 * i], type instanceof Kind kind ? DataType.of(kind) : (DataType) type);
        }
        return DataType.record("Row", fields);
    }

    /** Rows of one field. */
    static List<List<Object>> column(Object... values) {
        return Arrays.stream(values).map(value -> items(new Object[] {value})).toList();
    }

    static void save(Object file, DataType type, Iterable<List<Object>> rows) {
        save(file, type, rows, new Options());
    }

    static void save(Object file, DataType type, Iterable<List<Object>> rows, Options options) {
        try (RowWriter writer = new RowWriter(file, type, options, "test")) {
            for (List<Object> row : rows) {
                fill(writer.row(), type, row);
                writer.write();
            }
            writer.commit();
        }
    }

    static List<List<Object>> load(Object file, DataType type) {
        return load(file, type, new Options());
    }

    static List<List<Object>> load(Object file, DataType type, Options options) {
        List<List<Object>> rows = new ArrayList<>();
        try (RowReader reader = new RowReader(file, type, options, "test")) {
            while (reader.next()) {
                rows.add(list(reader.row(), type));
            }
        }
        return rows;
    }

    static String failure(Executable action) {
        return assertThrows(MochiQueryException.class, action).getMessage();
    }

    private static Values fill(Values into, DataType owner, List<?> values) {
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            DataType type = typeAt(owner, i);
            if (value instanceof List<?> nested) {
                into.set(i, fill(new Values(nested.size()), type, nested));
            } else if (value instanceof Long number) {
                into.setLong(i, number);
            } else if (value instanceof Double number) {
                into.setDouble(i, number);
            } else if (value instanceof Boolean truth) {
                into.setBoolean(i, truth);
            } else if (value instanceof String hex && type.kind() == Kind.BYTES) {
                into.set(i, HexFormat.of().parseHex(hex));
            } else {
                into.set(i, value);
            }
        }
        return into;
    }

    private static List<Object> list(Values values, DataType owner) {
        List<Object> list = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            list.add(values.has(i) ? value(values, i, typeAt(owner, i)) : null);
        }
        return list;
    }

    private static Object value(Values values, int index, DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> values.getBoolean(index);
            case BYTE, SHORT, INT, LONG -> values.getLong(index);
            case FLOAT, DOUBLE -> values.getDouble(index);
            case BYTES -> HexFormat.of().formatHex(values.<byte[]>get(index));
            case LIST, MAP, RECORD -> list(values.get(index), type);
            default -> values.get(index);
        };
    }

    private static DataType typeAt(DataType owner, int index) {
        return owner.fields().get(index % owner.fields().size()).type();
    }
}
