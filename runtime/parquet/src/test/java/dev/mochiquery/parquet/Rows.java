package dev.mochiquery.parquet;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.PlainRows;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Short ways to write types and values for {@link PlainRows}. */
final class Rows {
    static final DataType LONG = DataType.of(Kind.LONG);
    static final DataType STRING = DataType.of(Kind.STRING);

    private Rows() {}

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
        return Arrays.stream(values)
                .map(value -> PlainRows.row(new Object[] {value}))
                .toList();
    }

    static ByteBuffer hex(String digits) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(digits));
    }
}
