package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.ForeignFiles.write;
import static dev.mochiquery.parquet.Rows.LONG;
import static dev.mochiquery.parquet.Rows.STRING;
import static dev.mochiquery.parquet.Rows.column;
import static dev.mochiquery.parquet.Rows.record;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;

/** What other writers produce and ours does not, and files whose types are not the record's. */
class ForeignFormsTest extends InFolder {
    private Object read(String field, Object type, Consumer<Group> row) throws IOException {
        return load(write(file, field, List.of(row)), record("v", type)).get(0).get(0);
    }

    private Object readBytes(String field, Object type, String hex) throws IOException {
        return read(
                field,
                type,
                row -> row.append(
                        "v", Binary.fromConstantByteArray(HexFormat.of().parseHex(hex))));
    }

    @Test
    void olderListsLoad() throws IOException {
        DataType longs = DataType.list(LONG);
        assertThat(read("repeated int32 v;", longs, row -> row.append("v", 1).append("v", 2)))
                .isEqualTo(row(1L, 2L));
        assertThat(read("repeated int32 v;", longs, row -> {})).isEqualTo(row());
        assertThat(read(
                        "optional group v (LIST) { repeated int32 array; }",
                        longs,
                        row -> row.addGroup("v").append("array", 1).append("array", 2)))
                .isEqualTo(row(1L, 2L));
        assertThat(read(
                        "optional group v (LIST) { repeated group bag { optional int32 array_element; } }",
                        longs,
                        row -> row.addGroup("v").addGroup("bag").append("array_element", 1)))
                .isEqualTo(row(1L));
        assertThat(read(
                        "optional group v (LIST) { repeated group array (LIST) { repeated int32 array; } }",
                        DataType.list(longs),
                        row -> row.addGroup("v")
                                .addGroup("array")
                                .append("array", 1)
                                .append("array", 2)))
                .isEqualTo(row(row(1L, 2L)));
    }

    @Test
    void olderListsOfRecordsLoad() throws IOException {
        DataType records = DataType.list(record("x", LONG));
        for (String name : List.of("array", "v_tuple")) {
            assertThat(read(
                            "optional group v (LIST) { repeated group " + name + " { required int32 x; } }",
                            records,
                            row -> row.addGroup("v").addGroup(name).append("x", 1)))
                    .isEqualTo(row(row(1L)));
        }
        assertThat(read(
                        "optional group v (LIST) { repeated group element { required int32 w; required int32 x; } }",
                        records,
                        row -> row.addGroup("v")
                                .addGroup("element")
                                .append("w", 1)
                                .append("x", 2)))
                .isEqualTo(row(row(2L)));
        assertThat(read(
                        "repeated group v { required int32 x; }",
                        records,
                        row -> row.addGroup("v").append("x", 1)))
                .isEqualTo(row(row(1L)));
    }

    @Test
    void olderMapsLoad() throws IOException {
        assertThat(read(
                        "optional group v (MAP_KEY_VALUE) { repeated group map { required binary k; optional int32 n; } }",
                        DataType.map(STRING, LONG),
                        row -> row.addGroup("v")
                                .addGroup("map")
                                .append("k", "a")
                                .append("n", 1)))
                .isEqualTo(row("a", 1L));
    }

    @Test
    void olderTimesLoad() throws IOException {
        Consumer<Group> int96 = row -> row.append("v", new NanoTime(2_440_587, 86_399_999_999_999L));
        assertThat(read("required int96 v;", Kind.INSTANT, int96)).isEqualTo(Instant.ofEpochSecond(0, -1));
        assertThat(read("required int96 v;", Kind.LOCAL_DATE_TIME, int96))
                .isEqualTo(LocalDateTime.parse("1969-12-31T23:59:59.999999999"));
        assertThat(read("required int32 v (TIME_MILLIS);", Kind.LOCAL_TIME, row -> row.append("v", 1_001)))
                .isEqualTo(LocalTime.parse("00:00:01.001"));
        assertThat(read("required int64 v (TIMESTAMP_MILLIS);", Kind.INSTANT, row -> row.append("v", -1L)))
                .isEqualTo(Instant.ofEpochMilli(-1));
    }

    @Test
    void bytesStandForWhatTheSchemaSays() throws IOException {
        assertThat(readBytes("required binary v (DECIMAL(9,2));", Kind.DECIMAL, "ff00"))
                .isEqualTo(new BigDecimal("-2.56"));
        DataType days = DataType.enumeration("Day", DayOfWeek.values());
        assertThat(read("required binary v (ENUM);", days, row -> row.append("v", "FRIDAY")))
                .isEqualTo(DayOfWeek.FRIDAY);
        assertThat(readBytes("required binary v;", STRING, "c3a9")).isEqualTo("é");
        assertThat(failure(() -> readBytes("required binary v (STRING);", STRING, "e9")))
                .contains("not valid UTF-8");
        String half = "required fixed_len_byte_array(2) v (FLOAT16);";
        assertThat(readBytes(half, Kind.DOUBLE, "00c1")).isEqualTo(-2.5);
        assertThat(readBytes(half, Kind.DOUBLE, "0100")).isEqualTo(0x1p-24);
        assertThat(readBytes(half, Kind.DOUBLE, "007c")).isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    void pagesOfTheSecondVersionLoad() throws IOException {
        ParquetProperties second = ParquetProperties.builder()
                .withWriterVersion(ParquetProperties.WriterVersion.PARQUET_2_0)
                .withDictionaryEncoding(false)
                .withPageRowCountLimit(100)
                .build();
        write(
                file,
                "repeated int64 n; required binary s (STRING); optional boolean b;",
                second,
                LongStream.range(0, 1_000)
                        .<Consumer<Group>>mapToObj(
                                i -> row -> row.append("n", i).append("n", -i).append("s", "s" + i))
                        .toList());
        assertThat(load(file, record("n", DataType.list(LONG), "s", STRING, "b", Kind.BOOLEAN)))
                .isEqualTo(LongStream.range(0, 1_000)
                        .mapToObj(i -> row(row(i, -i), "s" + i, null))
                        .toList());
    }

    @Test
    void fieldsAreFoundByNameAtEachDepth() {
        save(
                file,
                record("Extra", LONG, "HOME", record("ZIP Code", LONG, "city", STRING)),
                List.of(row(1L, row(2L, "Oslo"))));
        assertThat(load(file, record("home", record("city", STRING, "zipCode", LONG))))
                .containsExactly(row(row("Oslo", 2L)));
        assertThat(failure(() -> load(file, record("home", record("street", STRING)))))
                .contains("there is no column 'home.street'");
    }

    @Test
    void anotherShapeIsRefused() {
        save(file, record("n", LONG, "list", DataType.list(LONG)), List.of(row(1L, row(2L))));
        assertThat(failure(() -> load(file, record("list", LONG))))
                .contains("in the column 'list', a list is not a whole number");
        assertThat(failure(() -> load(file, record("n", DataType.list(LONG))))).contains("'1' is not a list");
    }

    @Test
    void theRowAfterABadOneLoads() {
        save(
                file,
                record("a", LONG, "b", DataType.list(record("x", LONG, "y", STRING)), "c", STRING),
                List.of(
                        row(1L, row(row(1L, "p"), row(300L, "q"), row(3L, "r")), "one"),
                        row(2L, row(row(4L, "s")), "two"),
                        row(null, row(row(5L, "t"), row(6L, "u")), "three"),
                        row(4L, row(), "four"),
                        row(5L, row(row(7L, "v"), row(-300L, "w")), "five")));
        List<String> errors = new ArrayList<>();
        assertThat(load(
                        file,
                        record(
                                "a",
                                LONG.required(),
                                "b",
                                DataType.list(record("x", Kind.BYTE, "y", STRING)),
                                "c",
                                STRING),
                        new Options().onError(error -> errors.add(error.getMessage()))))
                .isEqualTo(List.of(row(2L, row(row(4L, "s")), "two"), row(4L, row(), "four")));
        assertThat(errors).hasSize(3);
        assertThat(errors.get(0)).contains("row 1, column 'b.x': '300' is not");
        assertThat(errors.get(1)).contains("row 3, column 'a': there is no value");
        assertThat(errors.get(2)).contains("row 5, column 'b.x': '-300' is not");
    }

    @Test
    void aBadEntryOfADictionarySpoilsOnlyItsRows() {
        save(
                file,
                record("v", STRING),
                column(LongStream.range(0, 100)
                        .mapToObj(i -> i % 2 == 0 ? "7" : "x")
                        .toArray()));
        List<Exception> errors = new ArrayList<>();
        assertThat(load(file, record("v", LONG), new Options().onError(errors::add)))
                .isEqualTo(column(LongStream.range(0, 50).mapToObj(i -> 7L).toArray()));
        assertThat(errors).hasSize(50);
    }
}
