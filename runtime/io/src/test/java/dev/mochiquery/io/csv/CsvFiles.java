package dev.mochiquery.io.csv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.RowWriter;
import dev.mochiquery.io.Values;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Loads and saves rows that are lists of boxed values. Bytes are in a {@link ByteBuffer}, which compares by content. */
final class CsvFiles {
    private CsvFiles() {}

    static Options csv() {
        return new Options().format("csv");
    }

    static Field field(String name, Kind kind) {
        return new Field(name, DataType.of(kind));
    }

    static DataType rowsOf(Field... fields) {
        return DataType.record("Row", fields);
    }

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    static List<List<Object>> parse(String text, DataType type, Options options) {
        return load(new StringReader(text), type, options);
    }

    static List<List<Object>> load(Object file, DataType type, Options options) {
        List<List<Object>> rows = new ArrayList<>();
        try (RowReader reader = new RowReader(file, type, options, "test")) {
            while (reader.next()) {
                List<Object> row = new ArrayList<>();
                for (int i = 0; i < type.fields().size(); i++) {
                    if (options.isUsed(i)) {
                        row.add(valueAt(
                                reader.row(), i, type.fields().get(i).type().kind()));
                    }
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private static Object valueAt(Values row, int index, Kind kind) {
        if (!row.has(index)) {
            return null;
        }
        return switch (kind) {
            case BOOLEAN -> row.getBoolean(index);
            case BYTE, SHORT, INT, LONG -> row.getLong(index);
            case FLOAT, DOUBLE -> row.getDouble(index);
            case BYTES -> ByteBuffer.wrap(row.get(index));
            default -> row.<Object>get(index);
        };
    }

    static String print(List<List<Object>> rows, DataType type, Options options) {
        StringWriter text = new StringWriter();
        save(text, rows, type, options);
        return text.toString();
    }

    static void save(Object file, List<List<Object>> rows, DataType type, Options options) {
        try (RowWriter writer = new RowWriter(file, type, options, "test")) {
            for (List<Object> row : rows) {
                for (int i = 0; i < row.size(); i++) {
                    put(writer.row(), i, row.get(i));
                }
                writer.write();
            }
            writer.commit();
        }
    }

    private static void put(Values row, int index, Object value) {
        if (value instanceof Boolean flag) {
            row.setBoolean(index, flag);
        } else if (value instanceof Long whole) {
            row.setLong(index, whole);
        } else if (value instanceof Double number) {
            row.setDouble(index, number);
        } else {
            row.set(index, value instanceof ByteBuffer bytes ? bytes.array() : value);
        }
    }

    static void assertRefused(Executable action, String... parts) {
        String message = assertThrows(MochiQueryException.class, action).getMessage();
        for (String part : parts) {
            assertThat(message).contains(part);
        }
    }
}
