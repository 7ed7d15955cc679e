package dev.mochiquery.parquet;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.parquet.Rows.LONG;
import static dev.mochiquery.parquet.Rows.STRING;
import static dev.mochiquery.parquet.Rows.column;
import static dev.mochiquery.parquet.Rows.record;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.RowWriter;
import dev.mochiquery.io.format.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest extends InFolder {
    private static Arguments kind(Kind kind, Object... values) {
        return Arguments.of(kind, row(values));
    }

    static Stream<Arguments> extremes() {
        return Stream.of(
                kind(Kind.BOOLEAN, true, false),
                kind(Kind.BYTE, -128L, 127L),
                kind(Kind.SHORT, -32768L, 32767L),
                kind(Kind.INT, (long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE),
                kind(Kind.LONG, Long.MIN_VALUE, Long.MAX_VALUE),
                kind(Kind.FLOAT, (double) 0.1f, (double) Float.MAX_VALUE, Double.NaN, -0.0, 0.0),
                kind(Kind.DOUBLE, Double.MIN_VALUE, Double.NEGATIVE_INFINITY, Double.NaN, 0.0, -0.0),
                kind(Kind.DECIMAL, new BigDecimal("-0.01"), new BigDecimal("9999999999999.99")),
                kind(Kind.DECIMAL, new BigDecimal("-" + "9".repeat(36) + ".99"), new BigDecimal("0.00")),
                kind(Kind.BIG_INTEGER, new BigDecimal("9".repeat(500)), new BigDecimal("-1")),
                kind(Kind.STRING, "", " ", "NULL", "Zoë 🍵 \uFFFD\0"),
                kind(Kind.CHAR, "é", " "),
                kind(Kind.ENUM, DayOfWeek.SUNDAY, DayOfWeek.MONDAY),
                kind(Kind.BYTES, Rows.hex(""), Rows.hex("00ff80")),
                kind(Kind.UUID, new UUID(-1, 2), new UUID(3, Long.MIN_VALUE)),
                kind(Kind.LOCAL_DATE, LocalDate.of(-5_000_000, 1, 1), LocalDate.of(1969, 12, 31)),
                kind(Kind.LOCAL_TIME, LocalTime.MIDNIGHT, LocalTime.MAX),
                kind(Kind.LOCAL_DATE_TIME, LocalDateTime.parse("0001-01-01T00:00:00.000001")),
                kind(Kind.INSTANT, Instant.parse("1969-12-31T23:59:59.999999999Z"), Instant.EPOCH),
                kind(Kind.INSTANT, Instant.parse("9999-12-31T23:59:59.999999Z")),
                kind(Kind.OFFSET_DATE_TIME, OffsetDateTime.parse("2024-03-01T10:15+05:30"), OffsetDateTime.MAX),
                kind(Kind.ZONED_DATE_TIME, ZonedDateTime.parse("2024-10-27T02:30+01:00[Europe/Paris]")),
                kind(Kind.YEAR_MONTH, YearMonth.of(2024, 2)),
                kind(Kind.DURATION, Duration.ofNanos(-1), Duration.ofSeconds(Long.MAX_VALUE)));
    }

    @ParameterizedTest
    @MethodSource("extremes")
    void eachKindComesBackWithAndWithoutADictionary(Kind kind, List<Object> values) {
        DataType type =
                record("v", kind == Kind.ENUM ? DataType.enumeration("Day", DayOfWeek.values()) : DataType.of(kind));
        for (int copies : new int[] {0, 1, 100}) {
            List<List<Object>> rows = new ArrayList<>();
            for (int i = 0; i < copies; i++) {
                rows.addAll(column(values.toArray()));
                rows.addAll(column((Object) null));
            }
            save(file, type, rows);
            assertThat(load(file, type)).isEqualTo(rows);
        }
        assertThat(folder.toFile().list()).asList().containsExactly("rows.parquet");
    }

    @Test
    void randomNestingComesBack() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            DataType type = record("a", randomType(random, 4), "b", randomType(random, 3));
            List<List<Object>> rows =
                    Stream.generate(() -> randomParts(random, type)).limit(20).toList();
            save(file, type, rows);
            assertThat(load(file, type)).isEqualTo(rows);
        }
    }

    private static DataType randomType(Random random, int depth) {
        DataType type = switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> LONG;
            case 1 -> STRING;
            case 2 -> DataType.map(randomType(random, depth / 3), randomType(random, depth - 1));
            case 3 -> record("x", randomType(random, depth - 1), "y", randomType(random, depth - 1));
            default -> DataType.list(randomType(random, depth - 1));
        };
        return random.nextInt(3) == 0 ? type.required() : type;
    }

    private static List<Object> randomParts(Random random, DataType owner) {
        List<Object> parts = new ArrayList<>();
        for (int times = owner.kind() == Kind.RECORD ? 1 : random.nextInt(4); times > 0; times--) {
            for (Field field : owner.fields()) {
                DataType type = field.type();
                if (!type.isRequired() && random.nextInt(4) == 0) {
                    parts.add(null);
                } else if (type.kind().isNested()) {
                    parts.add(randomParts(random, type));
                } else {
                    parts.add(type.kind() == Kind.LONG ? random.nextLong() : "s" + random.nextInt(5));
                }
            }
        }
        return parts;
    }

    @Test
    void listsCrossPagesAndRowGroups() throws Exception {
        DataType type = record("n", LONG, "tags", DataType.list(STRING));
        List<List<Object>> rows = LongStream.range(0, 140_000)
                .mapToObj(i -> row(i, i % 3 == 0 ? row() : row("t" + i % 7, "u" + i)))
                .toList();
        save(file, type, rows);
        assertThat(ForeignFiles.rowGroups(file)).hasSize(2);
        assertThat(load(file, type).equals(rows)).isTrue();
    }

    @Test
    void streamsAndGzipWork() {
        DataType type = record("v", STRING);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Options options = new Options().format("parquet.gz");
        save(bytes, type, options, column("a", "b"));
        assertThat(load(new ByteArrayInputStream(bytes.toByteArray()), type, options))
                .isEqualTo(column("a", "b"));
    }

    @Test
    void anEntryOfADictionaryIsConvertedOnce() {
        DataType type = record("v", STRING);
        save(file, type, column(Stream.generate(() -> "same").limit(50).toArray()));
        List<List<Object>> rows = load(file, type);
        assertThat(rows.get(49).get(0)).isSameInstanceAs(rows.get(0).get(0));
    }

    @Test
    void rowsShareNoArray() {
        DataType type = record("v", Kind.BYTES);
        byte[] buffer = new byte[1];
        try (RowWriter writer = new RowWriter(file, type, new Options(), "test")) {
            for (int i = 0; i < 100; i++) {
                buffer[0] = (byte) (i % 2);
                writer.row().set(0, buffer);
                writer.write();
            }
            writer.commit();
        }
        try (RowReader reader = new RowReader(file, type, new Options(), "test")) {
            for (int i = 0; i < 100; i++) {
                assertThat(reader.next()).isTrue();
                byte[] bytes = reader.row().get(0);
                assertThat(bytes[0]++).isEqualTo(i % 2);
            }
        }
    }

    @Test
    void whatParquetCannotHoldIsRefused() {
        assertThat(failure(() -> save(file, record("v", STRING), column("ok", "a\uD800"))))
                .contains("row 2, column 'v': the text has half of a surrogate pair");
        assertThat(failure(() -> save(file, record("v", STRING), column("\uDC00\uD800"))))
                .contains("half of a surrogate pair");
        assertThat(failure(() -> save(file, record("v", STRING), column("x".repeat(Limits.FIELD_SIZE + 1)))))
                .contains("limit of 16 MB");
        assertThat(failure(() -> save(file, record("v", Kind.LOCAL_DATE), column(LocalDate.MAX))))
                .contains("too far from 1970");
        assertThat(failure(() -> save(file, record("v", LONG.required()), column((Object) null))))
                .contains("there is no value");
        assertThat(failure(() -> save(file, record("v", record()), column()))).contains("has no fields");
        assertThat(failure(() -> save(file, record("v", LONG), new Options().compression("brotli"), column())))
                .contains("'snappy' or 'gzip' or 'zstd' or 'lz4' or 'none'");
        assertThat(folder.toFile().list()).isEmpty();
    }

    @Test
    void aRecordThatHoldsItselfIsRefused() {
        DataType tree = DataType.recursive(
                "Tree", self -> DataType.record("Tree", new Field("id", LONG), new Field("kids", DataType.list(self))));
        assertThat(failure(() -> save(file, tree, column()))).contains("Tree holds itself");
        save(file, record("id", LONG), column(1L));
        assertThat(failure(() -> load(file, tree))).contains("Tree holds itself");
        assertThat(load(file, tree, new Options().only(0))).containsExactly(row(1L, null));
    }

    @Test
    void oneRecordTypeMayStandTwice() {
        DataType point = record("x", LONG);
        DataType line = record("from", point, "to", point);
        save(file, line, List.of(row(row(1L), row(2L))));
        assertThat(load(file, line)).containsExactly(row(row(1L), row(2L)));
    }
}
