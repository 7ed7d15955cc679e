package dev.mochiquery.io.json;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.save;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Row types, and short ways to load and save them. */
final class Samples {
    static final DataType PERSON = DataType.record(
            "Person", new Field("id", DataType.of(Kind.LONG).required()), field("fullName", Kind.STRING));

    static final DataType TREE =
            DataType.recursive("Tree", self -> DataType.record("Tree", field("n", Kind.INT), new Field("child", self)));

    private Samples() {}

    /** Rows with one field, {@code v}. */
    static DataType holding(DataType type) {
        return DataType.record("Holder", new Field("v", type));
    }

    static DataType holding(Kind kind) {
        return holding(DataType.of(kind));
    }

    static List<List<Object>> read(String format, String text, DataType type) {
        return read(format, text.getBytes(UTF_8), type);
    }

    static List<List<Object>> read(String format, byte[] bytes, DataType type) {
        return load(new ByteArrayInputStream(bytes), type, new Options().format(format));
    }

    /** The first field of each row. */
    static List<Object> firsts(List<List<Object>> rows) {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    static String refusal(String format, String text, DataType type) {
        return failure(() -> read(format, text, type));
    }

    static byte[] written(String format, DataType type, List<List<Object>> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        save(bytes, type, new Options().format(format), rows);
        return bytes.toByteArray();
    }

    /** The first field of each row that loads, and in their places the messages for those that do not. */
    static List<Object> outcomes(String format, byte[] bytes, DataType type) {
        List<Object> outcomes = new ArrayList<>();
        Options options = new Options().format(format).onError(error -> outcomes.add(error.getMessage()));
        try (RowReader reader = new RowReader(new ByteArrayInputStream(bytes), type, options, "Test.query")) {
            while (reader.next()) {
                outcomes.add(reader.row().getLong(0));
            }
        }
        return outcomes;
    }

    /** A number is the id of a row, and text is part of a message. */
    static void assertOutcomes(String format, String text, Object... expected) {
        List<Object> outcomes = outcomes(format, text.getBytes(UTF_8), PERSON);
        assertThat(outcomes).hasSize(expected.length);
        for (int i = 0; i < expected.length; i++) {
            if (expected[i] instanceof String part) {
                assertThat(outcomes.get(i).toString()).contains(part);
            } else {
                assertThat(outcomes.get(i)).isEqualTo(expected[i]);
            }
        }
    }
}
