package dev.mochiquery.io.json;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.io.json.Samples.PERSON;
import static dev.mochiquery.io.json.Samples.TREE;
import static dev.mochiquery.io.json.Samples.firsts;
import static dev.mochiquery.io.json.Samples.holding;
import static dev.mochiquery.io.json.Samples.outcomes;
import static dev.mochiquery.io.json.Samples.read;
import static dev.mochiquery.io.json.Samples.written;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for all four formats. */
@ParameterizedClass
@ValueSource(strings = {"json", "jsonl", "yaml", "cbor"})
class TokenFormatsTest {
    private enum Answer {
        YES,
        NO,
        TRUE,
        NULL
    }

    private static final DataType NESTED = DataType.record(
            "Order",
            field("cost", Kind.DECIMAL),
            new Field("people", DataType.list(PERSON)),
            new Field("scores", DataType.map(DataType.of(Kind.STRING), DataType.list(DataType.of(Kind.DOUBLE)))),
            field("data", Kind.BYTES));

    private static final List<List<Object>> ORDERS = List.of(
            row(
                    new BigDecimal("1.50"),
                    row(row(1L, "Zoë 🍵"), null, row(2L, null)),
                    row("a", row(0.5, null), "", row(), "<<", null),
                    ByteBuffer.wrap(new byte[] {1, 2})),
            row(null, null, null, null),
            row(BigDecimal.TEN, row(), row(), null));

    private final String format;

    TokenFormatsTest(String format) {
        this.format = format;
    }

    private static Map<DataType, List<Object>> scalars() {
        Map<DataType, List<Object>> all = new LinkedHashMap<>();
        all.put(DataType.of(Kind.BOOLEAN), row(true, false));
        all.put(DataType.of(Kind.BYTE), row(-128L, 127L));
        all.put(DataType.of(Kind.SHORT), row(-32768L, 0L));
        all.put(DataType.of(Kind.INT), row((long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE));
        all.put(DataType.of(Kind.LONG), row(Long.MIN_VALUE, Long.MAX_VALUE));
        all.put(
                DataType.of(Kind.FLOAT),
                row(
                        (double) 0.1f,
                        (double) Float.MAX_VALUE,
                        (double) Float.MIN_VALUE,
                        (double) 7.038531E-26f,
                        Double.NaN,
                        Double.NEGATIVE_INFINITY));
        all.put(
                DataType.of(Kind.DOUBLE),
                row(
                        1.234,
                        -0.0,
                        0.0,
                        1e21,
                        Double.MAX_VALUE,
                        Double.MIN_VALUE,
                        Double.NaN,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY));
        all.put(
                DataType.of(Kind.DECIMAL),
                decimals("1.50", "1.234", "0.000", "1E+3", "-1E-30", "-12345678901234567890.1234567890123456789", "7"));
        all.put(DataType.of(Kind.BIG_INTEGER), decimals("0", "-18446744073709551617", "9".repeat(5_000)));
        all.put(
                DataType.of(Kind.STRING),
                row(
                        "",
                        " padded ",
                        "007",
                        "no",
                        "null",
                        "~",
                        "<<",
                        "*a",
                        "&a",
                        "- a",
                        "a: b",
                        "a #b",
                        "1e3",
                        ".nan",
                        "2024-01-01",
                        "---",
                        "\r\n\t\"\\",
                        "NA",
                        "\uFEFF",
                        "k".repeat(2_000)));
        all.put(DataType.of(Kind.CHAR), row("x", " ", "5", "\0"));
        all.put(DataType.enumeration("Answer", Answer.values()), row((Object[]) Answer.values()));
        all.put(DataType.of(Kind.BYTES), row(ByteBuffer.wrap(new byte[0]), ByteBuffer.wrap(new byte[] {0, -1, 7})));
        all.put(DataType.of(Kind.UUID), row(new UUID(-1, 1)));
        all.put(DataType.of(Kind.LOCAL_DATE), row(LocalDate.MIN, LocalDate.MAX, LocalDate.EPOCH));
        all.put(DataType.of(Kind.LOCAL_TIME), row(LocalTime.MIN, LocalTime.MAX));
        all.put(DataType.of(Kind.LOCAL_DATE_TIME), row(LocalDateTime.MIN, LocalDateTime.MAX));
        all.put(DataType.of(Kind.INSTANT), row(Instant.MIN, Instant.MAX, Instant.EPOCH));
        all.put(DataType.of(Kind.OFFSET_DATE_TIME), row(OffsetDateTime.MIN, OffsetDateTime.MAX));
        all.put(DataType.of(Kind.ZONED_DATE_TIME), row(ZonedDateTime.parse("2024-10-27T02:30+01:00[Europe/Paris]")));
        all.put(DataType.of(Kind.YEAR_MONTH), row(YearMonth.of(2024, 2)));
        all.put(DataType.of(Kind.DURATION), row(Duration.ofNanos(-1), Duration.ofSeconds(Long.MAX_VALUE)));
        return all;
    }

    private static List<Object> decimals(String... texts) {
        return Stream.of(texts).<Object>map(BigDecimal::new).toList();
    }

    private void assertRoundTrip(DataType type, List<List<Object>> rows) {
        assertThat(read(format, written(format, type, rows), type)).isEqualTo(rows);
    }

    private String refusalToSave(DataType type, Object value) {
        return failure(() -> written(format, type, List.of(row(value))));
    }

    @Test
    void everyScalarComesBackEqual() {
        scalars()
                .forEach((type, values) -> assertRoundTrip(
                        holding(type),
                        Stream.concat(values.stream(), Stream.of((Object) null))
                                .map(value -> row(value))
                                .toList()));
    }

    @Test
    void everyScalarCanBeAKey() {
        scalars()
                .forEach((type, keys) -> assertRoundTrip(
                        holding(DataType.map(type, DataType.of(Kind.INT))),
                        List.of(row(
                                keys.stream().flatMap(key -> Stream.of(key, 1L)).toList()))));
    }

    @Test
    void noKeyOfOneFileIsKeptForTheNext() {
        DataType type = holding(DataType.map(DataType.of(Kind.STRING), DataType.of(Kind.INT)));
        var file = written(format, type, List.of(row(row("secret", 1L))));
        Supplier<Object> key = () -> ((List<?>) read(format, file, type).get(0).get(0)).get(0);

        assertThat(key.get()).isEqualTo("secret");
        assertThat(key.get()).isNotSameInstanceAs(key.get());
    }

    @Test
    void everyCharacterComesBackEqual() {
        StringBuilder all = new StringBuilder("🍵".repeat(5_000)).append("x").append("🍵".repeat(5_000));
        IntStream.range(0, 0x10100)
                .filter(point -> Character.getType(point) != Character.SURROGATE)
                .forEach(all::appendCodePoint);
        assertRoundTrip(
                holding(DataType.map(DataType.of(Kind.STRING), DataType.of(Kind.STRING))),
                List.of(row(row(all.toString(), all.toString()))));
    }

    @Test
    void nestedValuesComeBackEqual() {
        assertRoundTrip(NESTED, ORDERS);
        assertRoundTrip(NESTED, List.of());
    }

    @Test
    void recordsNestUpToTheLimit() {
        List<Object> tree = null;
        for (long depth = 1; depth < Limits.DEPTH; depth++) {
            tree = row(depth, tree);
        }
        assertThat(read(format, written(format, TREE, List.of(tree)), TREE)
                        .get(0)
                        .equals(tree))
                .isTrue();
        List<Object> deeper = row(0L, tree);
        assertThat(failure(() -> written(format, TREE, List.of(deeper)))).contains("nested deeper");
    }

    @Test
    void refusesToSaveWhatItCouldNotLoad() {
        assertThat(refusalToSave(holding(Kind.STRING), "a\uD83C"))
                .contains("row 1, column 'v': the text has half of a surrogate");
        assertThat(refusalToSave(holding(Kind.STRING), "x".repeat(Limits.FIELD_SIZE + 1)))
                .contains("16 MB");
        assertThat(refusalToSave(holding(Kind.BYTES), ByteBuffer.allocate(Limits.FIELD_SIZE + 1)))
                .contains("16 MB");
        assertThat(refusalToSave(holding(Kind.DECIMAL), new BigDecimal("1e10001")))
                .contains("digits");
        assertThat(refusalToSave(holding(Kind.BIG_INTEGER), new BigDecimal("9".repeat(10_001))))
                .contains("digits");
        assertThat(refusalToSave(holding(DataType.map(PERSON, PERSON)), row())).contains("list of records");
        assertThat(refusalToSave(holding(DataType.map(DataType.of(Kind.INT), PERSON)), row(null, null)))
                .contains("a key is none");
    }

    @Test
    void theLongestFieldComesBackEqual() {
        String longest = "x".repeat(Limits.FIELD_SIZE);
        byte[] file = written(format, holding(Kind.STRING), List.of(row(longest)));
        assertThat(firsts(read(format, file, holding(Kind.STRING))).equals(List.of(longest)))
                .isTrue();
    }

    @Test
    void unusedColumnsAreNotConverted() {
        DataType texts = DataType.record("Texts", field("id", Kind.STRING), field("fullName", Kind.STRING));
        byte[] file = written(format, texts, List.of(row("one", "Ada")));
        assertThat(load(
                        new ByteArrayInputStream(file),
                        PERSON,
                        new Options().format(format).only(1)))
                .containsExactly(row(null, "Ada"));
    }

    @Test
    void readsOnAfterABadRow() {
        DataType saved =
                DataType.record("Saved", field("id", Kind.STRING), new Field("fullName", DataType.list(PERSON)));
        byte[] file = written(
                format,
                saved,
                List.of(row("1", null), row("two", row(row(9L, "x"))), row("3", row(row(9L, "x"))), row("4", null)));
        List<Object> outcomes = outcomes(format, file, PERSON);
        assertThat(outcomes).hasSize(4);
        assertThat(outcomes).containsAtLeast(1L, 4L);
        assertThat(outcomes.get(1).toString()).contains("2, column 'id': 'two'");
        assertThat(outcomes.get(2).toString()).contains("3, column 'fullName': a list is not text");
    }

    /** YAML has no mark for the end of a file, and JSON Lines may end after any row. */
    @Test
    void aFileThatIsCutShortIsRefused() {
        assumeTrue(!format.equals("yaml"));
        byte[] whole = written(format, NESTED, ORDERS);
        for (int length = 1; length < whole.length - 1; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            if (!format.equals("jsonl") || (whole[length] != '\n' && whole[length - 1] != '\n')) {
                assertThat(failure(() -> read(format, cut, NESTED))).containsMatch("cut short|not valid|charset");
            }
        }
    }

    @Test
    void damageGivesRowsOrAMessageOfOurOwn() {
        byte[] whole = written(format, NESTED, ORDERS);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 500; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 5 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(format.equals("cbor") ? 256 : 128);
            try {
                load(
                        new ByteArrayInputStream(damaged),
                        NESTED,
                        new Options().format(format).onError(round % 2 == 0 ? null : error -> {}));
            } catch (MochiQueryException refusal) {
                refused++;
                assertThat(refusal)
                        .hasMessageThat()
                        .doesNotContainMatch("(?i)jackson|Feature|Source:|Exception|java\\.|\n");
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void aStreamThatFailsIsReported() {
        List<List<Object>> many = Collections.nCopies(5_000, row(1L, "Ada Augusta Byron"));
        InputStream failing =
                new FilterInputStream(new ByteArrayInputStream(written(format, PERSON, many), 0, 70_000)) {
                    @Override
                    public int read(byte[] into, int offset, int length) throws IOException {
                        if (available() == 0) {
                            throw new IOException("the cable is out");
                        }
                        return super.read(into, offset, length);
                    }
                };
        assertThat(failure(() -> load(failing, PERSON, new Options().format(format))))
                .contains("the stream: the cable is out");
        OutputStream full = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw new IOException("no room");
            }
        };
        assertThat(failure(() -> save(full, PERSON, new Options().format(format), many)))
                .contains("the stream: no room");
    }

    @Test
    void readsNoFurtherThanItIsAsked() {
        ByteArrayInputStream file = new ByteArrayInputStream(written(
                format, PERSON, Collections.nCopies(1_000, row(1L, "x".repeat(1_000)))));
        try (RowReader reader = new RowReader(file, PERSON, new Options().format(format), "Test.query")) {
            assertThat(reader.next()).isTrue();
        }
        assertThat(file.available()).isGreaterThan(800_000);
    }
}
