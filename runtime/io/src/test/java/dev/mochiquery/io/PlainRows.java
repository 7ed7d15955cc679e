package dev.mochiquery.io;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.runtime.MochiQueryException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Loads and saves rows that are plain lists, as are the records, lists and maps in them. Bytes are a {@code ByteBuffer}. */
public final class PlainRows {
    private static final String SITE = "Test.query";

    private PlainRows() {}

    public static Field field(String name, Kind kind) {
        return new Field(name, DataType.of(kind));
    }

    public static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    public static List<List<Object>> load(Object file, DataType type) {
        return load(file, type, new Options());
    }

    public static List<List<Object>> load(Object file, DataType type, Options options) {
        List<List<Object>> rows = new ArrayList<>();
        try (RowReader reader = new RowReader(file, type, options, SITE)) {
            while (reader.next()) {
                rows.add(toList(reader.row(), type));
            }
        }
        return rows;
    }

    public static long save(Object file, DataType type, Iterable<List<Object>> rows) {
        return save(file, type, new Options(), rows);
    }

    public static long save(Object file, DataType type, Options options, Iterable<List<Object>> rows) {
        try (RowWriter writer = new RowWriter(file, type, options, SITE)) {
            for (List<Object> row : rows) {
                fill(writer.row(), type, row);
                writer.write();
            }
            return writer.commit();
        }
    }

    /** The message of the exception that a user would get. */
    public static String failure(Executable action) {
        return assertThrows(MochiQueryException.class, action).getMessage();
    }

    private static List<Object> toList(Values values, DataType owner) {
        List<Object> list = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            DataType type = owner.fields().get(i % owner.fields().size()).type();
            list.add(values.has(i) ? get(values, i, type) : null);
        }
        return list;
    }

    private static Object get(Values values, int index, DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> values.getBoolean(index);
            case BYTE, SHORT, INT, LONG -> values.getLong(index);
            case FLOAT, DOUBLE -> values.getDouble(index);
            case BYTES -> ByteBuffer.wrap(values.get(index));
            case LIST, MAP, RECORD -> toList(values.get(index), type);
            default -> values.get(index);
        };
    }

    @SuppressWarnings("ByteBufferBackingArray") // Each wraps a whole array.
    private static Values fill(Values values, DataType owner, List<?> list) {
        for (int i = 0; i < list.size(); i++) {
            Object value = list.get(i);
            if (value instanceof Boolean truth) {
                values.setBoolean(i, truth);
            } else if (value instanceof Long whole) {
                values.setLong(i, whole);
            } else if (value instanceof Double number) {
                values.setDouble(i, number);
            } else if (value instanceof List<?> nested) {
                DataType type = owner.fields().get(i % owner.fields().size()).type();
                values.set(i, fill(new Values(nested.size()), type, nested));
            } else {
                values.set(i, value instanceof ByteBuffer bytes ? bytes.array() : value);
            }
        }
        return values;
    }
}
