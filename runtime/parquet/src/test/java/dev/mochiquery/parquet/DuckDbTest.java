package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.ForeignFiles.duck;
import static dev.mochiquery.parquet.Rows.LONG;
import static dev.mochiquery.parquet.Rows.STRING;
import static dev.mochiquery.parquet.Rows.record;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.BadFile;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An implementation that shares no code with ours reads what we write, and the other way round. */
class DuckDbTest extends InFolder {
    private record Cell(String sql, Object type, Object value) {}

    private static final List<Cell> CELLS = List.of(
            new Cell("true", Kind.BOOLEAN, true),
            new Cell("(-128)::tinyint", Kind.BYTE, -128L),
            new Cell("(-32768)::smallint", Kind.SHORT, -32768L),
            new Cell("(-7)::int", Kind.INT, -7L),
            new Cell("9223372036854775807", Kind.LONG, Long.MAX_VALUE),
            new Cell("255::utinyint", Kind.SHORT, 255L),
            new Cell("65535::usmallint", Kind.INT, 65535L),
            new Cell("4294967295::uinteger", Kind.LONG, 4294967295L),
            new Cell("18446744073709551615::ubigint", Kind.BIG_INTEGER, new BigDecimal("18446744073709551615")),
            new Cell("0.1::float", Kind.FLOAT, (double) 0.1f),
            new Cell("'nan'::double", Kind.DOUBLE, Double.NaN),
            new Cell("(-1.5)::decimal(4,1)", Kind.DECIMAL, new BigDecimal("-1.5")),
            new Cell("(-1.25)::decimal(18,2)", Kind.DECIMAL, new BigDecimal("-1.25")),
            new Cell("-12345678901234567890.125", Kind.DECIMAL, new BigDecimal("-12345678901234567890.125")),
            new Cell("'Zoë 🍵'", Kind.STRING, "Zoë 🍵"),
            new Cell("null::varchar", Kind.STRING, null),
            new Cell(
                    "'MONDAY'::enum('FRIDAY', 'MONDAY')",
                    DataType.enumeration("Day", DayOfWeek.values()),
                    DayOfWeek.MONDAY),
            new Cell("'\\x00\\xFF'::blob", Kind.BYTES, Rows.hex("00ff")),
            new Cell("'ffffffff-ffff-fffe-0000-000000000002'::uuid", Kind.UUID, new UUID(-2, 2)),
            new Cell("date '1969-12-31'", Kind.LOCAL_DATE, LocalDate.of(1969, 12, 31)),
            new Cell("time '23:59:59.000001'", Kind.LOCAL_TIME, LocalTime.of(23, 59, 59, 1_000)),
            dateTime("timestamp_s", "1969-12-31T23:59:59"),
            dateTime("timestamp_ms", "1969-12-31T23:59:59.999"),
            dateTime("timestamp", "1969-12-31T23:59:59.999999"),
            dateTime("timestamp_ns", "1969-12-31T23:59:59.999999999"),
            new Cell("timestamptz '2024-03-01 10:00:00+02'", Kind.INSTANT, Instant.parse("2024-03-01T08:00:00Z")),
            new Cell("[[1, null], [], null]", DataType.list(DataType.list(LONG)), row(row(1L, null), row(), null)),
            new Cell(
                    "map {'a': [1], 'b': null}",
                    DataType.map(STRING, DataType.list(LONG)),
                    row("a", row(1L), "b", null)),
            new Cell(
                    "[{'x': 1, 'y': 'z'}, null]",
                    DataType.list(record("x", LONG, "y", STRING)),
                    row(row(1L, "z"), null)));

    private static final DataType TYPE = record(IntStream.range(0, CELLS.size())
            .boxed()
            .flatMap(i -> Stream.of("c" + i, CELLS.get(i).type()))
            .toArray());
    private static final List<Object> ROW = CELLS.stream().map(Cell::value).toList();

    private static Cell dateTime(String type, String text) {
        return new Cell("'" + text + "'::" + type, Kind.LOCAL_DATE_TIME, LocalDateTime.parse(text));
    }

    private static String eachCell(Function<Integer, String> sql) {
        return IntStream.range(0, CELLS.size()).boxed().map(sql).collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2"})
    void weReadEachOfItsTypes(String version) throws SQLException {
        String cells = eachCell(i -> CELLS.get(i).sql() + " as c" + i);
        duck(file, "copy (select " + cells + " from range(50)) to FILE (parquet_version " + version + ")");
        assertThat(load(file, TYPE))
                .isEqualTo(Stream.generate(() -> ROW).limit(50).toList());
    }

    @Test
    void itReadsEachOfOurTypes() throws SQLException {
        save(file, TYPE, List.of(ROW));
        String wrong = eachCell(
                i -> "case when c" + i + " is distinct from " + CELLS.get(i).sql() + " then c" + i + "::varchar end");
        assertThat(duck(file, "select concat_ws(', ', " + wrong + ") from FILE"))
                .containsExactly("");
    }

    @Test
    void itsFiltersFindOurNaN() throws SQLException {
        save(file, record("v", Kind.DOUBLE), Rows.column(1.0, Double.NaN, -0.0));
        assertThat(duck(file, "select v::varchar from FILE where v > 5")).containsExactly("nan");
    }

    @Test
    void anIntervalWithoutMonthsIsADuration() throws SQLException {
        DataType type = record("v", Kind.DURATION);
        duck(file, "copy (select interval '2 days 1.5 seconds' as v) to FILE");
        assertThat(load(file, type)).containsExactly(row(Duration.parse("P2DT1.5S")));
        duck(file, "copy (select interval '1 month' as v) to FILE");
        assertThat(failure(() -> load(file, type))).contains("no fixed length");
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "gzip", "zstd", "lz4", "none"})
    void eachCodecWorksBothWays(String codec) throws SQLException {
        DataType type = record("n", LONG, "s", STRING, "d", Kind.DOUBLE);
        List<List<Object>> rows = LongStream.range(0, 10_000)
                .mapToObj(i -> row(i, i % 5 == 0 ? null : "text " + i, i / 4.0))
                .toList();
        String query =
                "select i as n, case when i % 5 > 0 then 'text ' || i end as s, i / 4 as d from range(10000) t(i)";
        String name = codec.replace("none", "uncompressed").replace("lz4", "lz4_raw");
        for (String version : List.of("v1", "v2")) {
            duck(file, "copy (" + query + ") to FILE (compression " + name + ", parquet_version " + version + ")");
            assertThat(load(file, type)).isEqualTo(rows);
        }

        save(file, type, new Options().compression(codec), rows);
        assertThat(duck(file, "select count(*) from (from FILE intersect " + query + ")"))
                .containsExactly("10000");
        assertThat(duck(file, "select distinct lower(compression) from parquet_metadata(FILE)"))
                .containsExactly(name);
    }

    @Test
    void anotherCodecIsNamed() throws SQLException {
        duck(file, "copy (select 1 as v) to FILE (compression brotli)");
        assertThat(failure(() -> load(file, record("v", LONG)))).contains("compressed with BROTLI");
        assertThat(assertThrows(BadFile.class, () -> Codec.of(CompressionCodecName.LZ4)))
                .hasMessageThat()
                .contains("Hadoop's LZ4");
    }

    @Test
    void noRowsWorkBothWays() throws SQLException {
        duck(file, "copy (select 1 as v where false) to FILE");
        assertThat(load(file, record("v", LONG))).isEmpty();
        save(file, record("v", LONG), List.of());
        assertThat(duck(file, "select count(v) from FILE")).containsExactly("0");
    }
}
