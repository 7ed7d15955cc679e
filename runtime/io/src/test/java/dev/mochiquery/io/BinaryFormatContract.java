package dev.mochiquery.io;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.io.format.Limits;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for Avro and Arrow alike. Their modules compile this from here, and extend it. */
public abstract class BinaryFormatContract {
    public enum Tier {
        BASIC,
        GOLD
    }

    protected static final DataType TIER = DataType.enumeration("Tier", Tier.values());
    protected static final DataType NOTE =
            DataType.record("Note", new Field("id", DataType.of(Kind.LONG).required()), field("text", Kind.STRING));

    private static final DataType POINT =
            DataType.record("Point", new Field("x", DataType.of(Kind.INT).required()), field("X", Kind.STRING));
    private static final DataType NESTED = DataType.record(
            "Point",
            new Field("at", POINT),
            new Field("paths", DataType.list(DataType.list(POINT))),
            new Field("prices", DataType.map(DataType.of(Kind.STRING), DataType.of(Kind.DECIMAL))),
            new Field("tiers", DataType.map(POINT, DataType.list(TIER))));
    private static final List<List<Object>> NESTED_ROWS = List.of(
            row(
                    row(1L, "one"),
                    row(row(row(2L, null), null), null, row()),
                    row("tea", new BigDecimal("1.50"), "", null),
                    row(row(3L, "three"), row(Tier.GOLD, null))),
            row(null, null, null, null),
            row(row(4L, ""), row(), row(), row()));

    @TempDir
    protected Path folder;

    private final String format;
    private final List<String> codecs;

    protected BinaryFormatContract(String format, String... codecs) {
        this.format = format;
        this.codecs = List.of(codecs);
    }

    protected final Options options() {
        return new Options().format(format);
    }

    protected final Path file() {
        return folder.resolve("rows." + format);
    }

    protected final byte[] saved(DataType type, String codec, List<List<Object>> rows) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        save(out, type, options().compression(codec), rows);
        return out.toByteArray();
    }

    protected final List<List<Object>> loaded(byte[] bytes, DataType type) {
        return load(new ByteArrayInputStream(bytes), type, options());
    }

    protected final void assertRoundTrip(DataType type, List<List<Object>> rows) {
        save(file(), type, new Options(), rows);
        assertThat(load(file(), type, new Options())).isEqualTo(rows);
    }

    protected static DataType holding(DataType type) {
        return DataType.record("Row", new Field("value", type));
    }

    protected static List<List<Object>> column(Object... values) {
        return Arrays.stream(values).map(value -> row(value)).toList();
    }

    protected static List<List<Object>> notes(int count) {
        return LongStream.range(0, count).mapToObj(id -> row(id, "note " + id)).toList();
    }

    @Test
    void everyKindComesBack() {
        Map<Kind, List<Object>> samples = new LinkedHashMap<>();
        samples.put(Kind.BOOLEAN, row(true, false));
        samples.put(Kind.BYTE, row(-128L, 127L));
        samples.put(Kind.SHORT, row(-32_768L, 32_767L));
        samples.put(Kind.INT, row((long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE));
        samples.put(Kind.LONG, row(Long.MIN_VALUE, Long.MAX_VALUE));
        samples.put(Kind.FLOAT, row((double) 0.1f, Double.NaN, (double) Float.MAX_VALUE, -0.0));
        samples.put(Kind.DOUBLE, row(Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY, -0.0));
        samples.put(Kind.DECIMAL, row(new BigDecimal("-0.01"), new BigDecimal("0.00"), new BigDecimal("12.75")));
        samples.put(Kind.BIG_INTEGER, row(new BigDecimal("-9223372036854775809"), BigDecimal.ONE));
        samples.put(Kind.STRING, row("", "NULL", "Malmö 🚢\0\uFFFD"));
        samples.put(Kind.CHAR, row("é", " ", "\n"));
        samples.put(Kind.BYTES, row(ByteBuffer.allocate(0), ByteBuffer.wrap(new byte[] {-1, 0})));
        samples.put(Kind.UUID, row(new UUID(-1, 7)));
        samples.put(Kind.LOCAL_DATE, row(LocalDate.of(1969, 12, 31), LocalDate.of(-100_000, 1, 1)));
        samples.put(Kind.LOCAL_TIME, row(LocalTime.MIDNIGHT, LocalTime.MAX));
        samples.put(Kind.LOCAL_DATE_TIME, row(LocalDateTime.of(1, 1, 1, 0, 0), LocalDateTime.of(9999, 1, 1, 0, 0)));
        samples.put(Kind.INSTANT, row(Instant.EPOCH.minusNanos(1), Instant.parse("2024-02-29T10:15:30.125Z")));
        samples.put(Kind.OFFSET_DATE_TIME, row(OffsetDateTime.parse("2024-02-29T10:15:30+05:45")));
        samples.put(Kind.ZONED_DATE_TIME, row(ZonedDateTime.parse("2024-10-27T02:30+01:00[Europe/Paris]")));
        samples.put(Kind.YEAR_MONTH, row(YearMonth.of(2024, 2)));
        samples.put(Kind.DURATION, row(Duration.ofNanos(-1), Duration.ofDays(36_500)));
        samples.forEach((kind, values) -> {
            assertRoundTrip(holding(DataType.of(kind).required()), column(values.toArray()));
            assertRoundTrip(holding(DataType.of(kind)), column(null, values.get(0), null));
            assertRoundTrip(holding(DataType.list(DataType.of(kind))), column(values, row()));
            assertRoundTrip(holding(DataType.of(kind)), List.of());
        });
        assertRoundTrip(holding(TIER), column(Tier.GOLD, null, Tier.BASIC, Tier.GOLD));
        assertRoundTrip(holding(DataType.of(Kind.LOCAL_TIME)), column(LocalTime.of(23, 59, 59, 999_999_000)));
    }

    @Test
    void decimalsOfAnyWidthComeBack() {
        for (int digits : new int[] {15, 18, 19, 38, 39, 76, 77, 500}) {
            BigDecimal nines = new BigDecimal("9".repeat(digits)).movePointLeft(3);
            assertRoundTrip(holding(DataType.of(Kind.DECIMAL)), column(nines, nines.negate()));
        }
    }

    @Test
    void nestedValuesComeBackFromSeveralBatches() {
        assertRoundTrip(NESTED, NESTED_ROWS);
        assertRoundTrip(NESTED, NESTED_ROWS.subList(1, 2));
        assertRoundTrip(
                NESTED,
                IntStream.range(0, 40_000).mapToObj(i -> NESTED_ROWS.get(i % 3)).toList());
    }

    @Test
    void aListOfKeysAndValuesIsAMap() {
        DataType entry = DataType.record("Entry", field("key", Kind.INT), field("value", Kind.STRING));
        byte[] bytes = saved(holding(DataType.list(entry)), "none", List.of(row(row(row(1L, "a"), row(2L, null)))));
        DataType map = holding(DataType.map(DataType.of(Kind.INT), DataType.of(Kind.STRING)));
        assertThat(loaded(bytes, map)).containsExactly(row(row(1L, "a", 2L, null)));
        byte[] holed = saved(holding(DataType.list(entry)), "none", List.of(row(row(row(1L, "a"), null))));
        assertThat(failure(() -> loaded(holed, map))).contains("is not a map");
    }

    @Test
    void aLateRowWidensItsColumn() {
        List<List<Object>> rows = new ArrayList<>();
        IntStream.range(0, 5_000).forEach(i -> rows.add(row(Instant.ofEpochMilli(i))));
        rows.add(row(Instant.EPOCH.plusNanos(1)));
        assertRoundTrip(holding(DataType.of(Kind.INSTANT)), rows);
    }

    @Test
    void anyLabelNamesAColumn() {
        List<String> labels = List.of("Amount (EUR)", "Amount [EUR]", "Amount_EUR_", "2024", "Größe", "金额", "%");
        Field[] fields = labels.stream().map(label -> field(label, Kind.STRING)).toArray(Field[]::new);
        assertRoundTrip(DataType.record("", fields), List.of(row(labels.toArray())));
    }

    @Test
    void everyCodecCompresses() {
        List<List<Object>> rows = notes(8_000);
        int plain = saved(NOTE, "none", rows).length;
        for (String codec : codecs) {
            byte[] bytes = saved(NOTE, codec, rows);
            assertWithMessage(codec).that(bytes.length).isLessThan(plain);
            assertWithMessage(codec).that(loaded(bytes, NOTE)).isEqualTo(rows);
            assertThat(loaded(saved(NESTED, codec, NESTED_ROWS), NESTED)).isEqualTo(NESTED_ROWS);
        }
        assertThat(failure(() -> saved(NOTE, "zip", rows))).contains(codecs.get(0));
        Path zipped = folder.resolve("rows." + format + ".gz");
        save(zipped, NOTE, new Options(), rows);
        assertThat(load(zipped, NOTE, new Options())).isEqualTo(rows);
    }

    @Test
    void whatCannotBeHeldIsRefused() {
        assertRefused(Kind.STRING, "half \uD83C", "surrogate");
        assertRefused(Kind.STRING, "x".repeat(Limits.FIELD_SIZE + 1), "16 MB");
        assertRefused(Kind.BYTES, ByteBuffer.allocate(Limits.FIELD_SIZE + 1), "16 MB");
        assertRefused(Kind.LOCAL_DATE, LocalDate.MAX, "too far");
        assertRefused(Kind.INSTANT, Instant.parse("3000-01-01T00:00:00.000000001Z"), "microseconds");
        assertThat(failure(() -> saved(NOTE, "none", List.of(row(null, "no id")))))
                .contains("column 'id': there is no value");
    }

    protected final void assertRefused(Kind kind, Object value, String reason) {
        String message = failure(() -> saved(holding(DataType.of(kind)), "none", column(value)));
        assertThat(message).contains("row 1, column 'value'");
        assertThat(message).contains(reason);
    }

    @Test
    void rowsAfterABadOneStillLoad() {
        DataType texts = DataType.record(
                "Row", new Field("counts", DataType.list(DataType.of(Kind.STRING))), field("last", Kind.LONG));
        DataType numbers = DataType.record(
                "Row", field("LAST", Kind.BYTE), new Field("counts", DataType.list(DataType.of(Kind.INT))));
        byte[] bytes = saved(
                texts,
                "none",
                List.of(row(row("1", "two", "3"), 1L), row(row("4"), 2L), row(null, 300L), row(null, 4L)));
        List<String> errors = new ArrayList<>();
        assertThat(load(new ByteArrayInputStream(bytes), numbers, options().onError(e -> errors.add(e.getMessage()))))
                .containsExactly(row(2L, row(4L)), row(4L, null));
        assertThat(errors).hasSize(2);
        assertThat(errors.get(0)).contains("row 1, column 'counts': 'two'");
        assertThat(errors.get(1)).contains("row 3, column 'LAST': '300'");
    }

    @Test
    void onlyUsedColumnsMustFit() {
        byte[] bytes = saved(NESTED, "none", NESTED_ROWS);
        DataType other = DataType.record(
                "Row",
                field("paths", Kind.INT),
                field("absent", Kind.INT),
                new Field("at", DataType.record("Point", field("X", Kind.STRING))));
        assertThat(load(new ByteArrayInputStream(bytes), other, options().only(2)))
                .containsExactly(row(null, null, row("one")), row(null, null, null), row(null, null, row("")));
        assertThat(load(new ByteArrayInputStream(bytes), other, options().only()))
                .hasSize(3);
        assertThat(failure(() -> loaded(bytes, other))).contains("there is no column 'absent'");
        assertThat(failure(() ->
                        load(new ByteArrayInputStream(bytes), other, options().only(0))))
                .contains("column 'paths': a list is not a whole number");
    }

    @Test
    void otherFilesAreRefused() {
        assertThat(failure(() -> loaded(new byte[0], NOTE))).contains("the file is empty");
        for (String text : List.of("id,text\n1,tea\n", "PAR1\0\0\0\0PAR1", "[{\"id\": 1}]")) {
            assertThat(failure(() -> loaded(text.getBytes(UTF_8), NOTE))).contains("this is not an A");
        }
    }

    @Test
    void aFileThatWasCutShortIsRefused() {
        byte[] whole = saved(NOTE, codecs.get(0), notes(20));
        // Avro's header is a whole file that has no rows.
        int header = format.equals("avro") ? saved(NOTE, codecs.get(0), List.of()).length : -1;
        for (int length = 1; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            if (length != header && (length < 12 || length % 3 == 0 || whole.length - length < 20)) {
                assertThat(failure(() -> loaded(part, NOTE))).containsMatch("cut short|this is not an A");
            }
        }
    }

    /** Damage can make other valid rows, as nothing has a checksum unless it is compressed. */
    @Test
    void damageGivesRowsOrAMessage() throws IOException {
        for (String codec : List.of("none", "zstd")) {
            byte[] whole = saved(NESTED, codec, NESTED_ROWS);
            int refusals = 0;
            for (int at = 0; at < whole.length; at += 7) {
                byte[] damaged = whole.clone();
                damaged[at] = (byte) (damaged[at] ^ (at % 2 == 0 ? 0xFF : 0x40));
                try {
                    load(Files.write(file(), damaged), NESTED, new Options());
                } catch (MochiQueryException refusal) {
                    assertThat(refusal.getSuppressed()).isEmpty();
                    refusals++;
                }
            }
            assertThat(refusals).isGreaterThan(whole.length / 50);
        }
        assertThat(OpenFiles.under(folder)).isEmpty();
    }

    @Test
    void aStreamThatFailsLeaksNothing() {
        List<List<Object>> rows = notes(20_000);
        byte[] whole = saved(NOTE, "zstd", rows);
        @SuppressWarnings("InputStreamSlowMultibyteRead") // It has nothing to read.
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("the line is down");
            }
        };
        InputStream half = new SequenceInputStream(new ByteArrayInputStream(whole, 0, whole.length / 2), broken);
        assertFailsCleanly(() -> load(half, NOTE, options()), "the line is down");
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("the disk is full");
            }
        };
        assertFailsCleanly(() -> save(full, NOTE, options(), rows), "the disk is full");
        assertFailsCleanly(() -> save(full, NOTE, options().compression("zstd"), rows), "the disk is full");
    }

    /** Arrow's allocator throws as it closes if it was not given everything back. */
    private static void assertFailsCleanly(Runnable action, String reason) {
        MochiQueryException failure = assertThrows(MochiQueryException.class, action::run);
        assertThat(failure).hasMessageThat().contains(reason);
        assertThat(failure.getSuppressed()).isEmpty();
    }

    @Test
    void theFirstRowsDoNotNeedTheLast() throws IOException {
        byte[] bytes = saved(NOTE, "zstd", notes(40_000));
        Arrays.fill(bytes, bytes.length * 3 / 5, bytes.length * 4 / 5, (byte) -1);
        Files.write(file(), bytes);
        try (RowReader reader = new RowReader(file(), NOTE, new Options(), "Test.query")) {
            assertThat(reader.next()).isTrue();
            assertThat(reader.row().<String>get(1)).isEqualTo("note 0");
        }
        assertFailsCleanly(() -> load(file(), NOTE, new Options()), "rows." + format + ", row ");
    }

    @Test
    void aFileLargerThanTheMemoryNeedsNoFlagAndPrintsNothing() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx24m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LargeFile.class.getName(),
                        file().toString())
                .redirectErrorStream(true)
                .start();
        // Newer JVMs themselves warn of Arrow's use of Unsafe.
        List<String> lines = process.inputReader(UTF_8)
                .lines()
                .filter(line -> Runtime.version().feature() < 24 || !line.startsWith("WARNING: "))
                .toList();
        assertThat(lines).containsExactly("6000 rows");
        assertThat(Files.size(file())).isGreaterThan(60_000_000L);
    }

    static final class LargeFile {
        public static void main(String[] args) {
            String text = "x".repeat(10_000);
            save(
                    args[0],
                    NOTE,
                    new Options(),
                    LongStream.range(0, 6_000).mapToObj(id -> row(id, text)).toList());
            long count = 0;
            try (RowReader reader = new RowReader(args[0], NOTE, new Options(), "Test.query")) {
                while (reader.next() && reader.row().get(1).equals(text)) {
                    count++;
                }
            }
            System.out.println(count + " rows");
        }

        private LargeFile() {}
    }
}
