package dev.mochiquery.io.csv;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.mochiquery.io.csv.CsvFiles.assertRefused;
import static dev.mochiquery.io.csv.CsvFiles.csv;
import static dev.mochiquery.io.csv.CsvFiles.field;
import static dev.mochiquery.io.csv.CsvFiles.load;
import static dev.mochiquery.io.csv.CsvFiles.parse;
import static dev.mochiquery.io.csv.CsvFiles.print;
import static dev.mochiquery.io.csv.CsvFiles.row;
import static dev.mochiquery.io.csv.CsvFiles.rowsOf;
import static dev.mochiquery.io.csv.CsvFiles.save;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.format.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvSaveTest {
    private enum Answer {
        NA,
        NULL,
        yes,
        YES
    }

    private static final DataType TEXT = rowsOf(field("text", Kind.STRING));

    private static final Map<Kind, List<Object>> EXTREMES = Map.ofEntries(
            Map.entry(Kind.BOOLEAN, row(true, false)),
            Map.entry(Kind.BYTE, row(-128L, 127L)),
            Map.entry(Kind.SHORT, row(-32768L)),
            Map.entry(Kind.INT, row((long) Integer.MIN_VALUE)),
            Map.entry(Kind.LONG, row(Long.MIN_VALUE, Long.MAX_VALUE, 0L)),
            Map.entry(Kind.FLOAT, row((double) 1.234f, (double) Float.MAX_VALUE, (double) Float.MIN_VALUE, Double.NaN)),
            Map.entry(
                    Kind.DOUBLE,
                    row(Double.NaN, -1.234, -0.0, Double.MIN_VALUE, Double.MAX_VALUE, Double.NEGATIVE_INFINITY, 1e7)),
            Map.entry(Kind.DECIMAL, decimals("7", "1.230", "1.234", "-1.2E+5", "1E-10000", "0.00", "9".repeat(10_000))),
            Map.entry(Kind.BIG_INTEGER, decimals("-123456789012345678901234567890", "0")),
            Map.entry(
                    Kind.STRING,
                    row("sep=;", "", " ", "\\N", "NULL", "\uFEFFa", "a,\"b\";\r\n🍵", "value", "#", "\"", "\u00A0")),
            Map.entry(Kind.CHAR, row(" ", "'", "=", "\n", "\t", "\"", ",", "x")),
            Map.entry(Kind.ENUM, row((Object[]) Answer.values())),
            Map.entry(Kind.BYTES, row(base64(""), base64("NULL"), base64("+A1="))),
            Map.entry(Kind.UUID, row(new UUID(0, 0), new UUID(-1, 7))),
            Map.entry(
                    Kind.LOCAL_DATE, row(LocalDate.MIN, LocalDate.MAX, LocalDate.of(0, 3, 4), LocalDate.of(-1, 3, 4))),
            Map.entry(Kind.LOCAL_TIME, row(LocalTime.MIN, LocalTime.MAX)),
            Map.entry(
                    Kind.LOCAL_DATE_TIME,
                    row(LocalDateTime.MIN, LocalDateTime.MAX, LocalDateTime.of(2024, 3, 4, 0, 0))),
            Map.entry(Kind.INSTANT, row(Instant.MIN, Instant.MAX, Instant.EPOCH, Instant.ofEpochSecond(-1, 1))),
            Map.entry(
                    Kind.OFFSET_DATE_TIME,
                    row(OffsetDateTime.MIN, OffsetDateTime.MAX, OffsetDateTime.parse("1900-01-01T00:00+00:19:32"))),
            Map.entry(
                    Kind.ZONED_DATE_TIME,
                    row(
                            ZonedDateTime.parse("2024-10-27T02:30+02:00[Europe/Paris]"),
                            ZonedDateTime.parse("2024-10-27T02:30+02:00[Europe/Paris]")
                                    .plusHours(1),
                            ZonedDateTime.parse("2024-01-01T00:00Z[UTC]"),
                            ZonedDateTime.parse("2024-01-01T00:00Z"))),
            Map.entry(
                    Kind.YEAR_MONTH, row(YearMonth.of(-999_999_999, 1), YearMonth.of(10_000, 12), YearMonth.of(5, 1))),
            Map.entry(Kind.DURATION, row(Duration.ZERO, Duration.ofNanos(-1), Duration.ofSeconds(Long.MAX_VALUE))));

    private static List<Object> decimals(String... values) {
        return Stream.of(values).<Object>map(BigDecimal::new).toList();
    }

    private static ByteBuffer base64(String text) {
        return ByteBuffer.wrap(Base64.getDecoder().decode(text));
    }

    private static List<Options> dialects() {
        return List.of(
                csv(),
                new Options().format("tsv"),
                csv().delimiter(";"),
                csv().delimiter(" "),
                csv().delimiter("#"),
                csv().decimal(","),
                csv().header(false),
                csv().formulas("keep"));
    }

    @Test
    void compressionIsRefusedSinceOnlyTheNameAsksForIt() {
        DataType type = rowsOf(field("n", Kind.LONG));
        assertRefused(() -> print(List.of(), type, csv().compression("gzip")), "no option compression", "'csv.gz'");
        assertThat(print(List.of(), type, csv().compression("none"))).isEqualTo("n\n");
    }

    @Test
    void everyKindComesBackEqual() {
        EXTREMES.forEach((kind, values) -> {
            DataType type = kind == Kind.ENUM ? DataType.enumeration("Answer", Answer.values()) : DataType.of(kind);
            List<List<Object>> alone = new ArrayList<>();
            List<List<Object>> paired = new ArrayList<>();
            for (Object value : values) {
                alone.addAll(List.of(row(value), row((Object) null)));
                paired.addAll(List.of(row(value, value), row(null, value), row(value, null), row(null, null)));
            }
            for (Options options : dialects()) {
                assertRoundTrip(alone, rowsOf(new Field("value", type)), options);
                assertRoundTrip(paired, rowsOf(new Field("value", type), new Field("other", type)), options);
                assertRoundTrip(List.of(), rowsOf(new Field("value", type)), options);
            }
        });
    }

    @Test
    void anyTextComesBackEqualUnderAnyName() {
        Random random = new Random(1);
        DataType pair = rowsOf(field("a", Kind.STRING), field("b", Kind.STRING));
        for (int i = 0; i < 400; i++) {
            List<List<Object>> rows = Stream.generate(() -> row(awkward(random), awkward(random)))
                    .limit(10)
                    .toList();
            for (Options options : dialects()) {
                assertRoundTrip(rows, pair, options.column("a", awkward(random) + "a"));
            }
        }
    }

    private static String awkward(Random random) {
        String alphabet = "''==-+@\t\r\n \"\",;|\\Nx\uFEFF";
        return random.ints(random.nextInt(5), 0, alphabet.length())
                .collect(StringBuilder::new, (text, at) -> text.append(alphabet.charAt(at)), StringBuilder::append)
                .toString();
    }

    @Test
    void formulasStayTextAndNumbersStayNumbers() {
        DataType type = rowsOf(field("text", Kind.STRING), field("n", Kind.LONG));
        List<List<Object>> rows = Stream.of("=1", "'=1", "'tis", "\t1", " @a", "a=1")
                .map(text -> row(text, -1L))
                .toList();
        assertThat(print(rows, type, csv().column("n", "-n")))
                .isEqualTo("text,'-n\n'=1,-1\n''=1,-1\n'tis,-1\n\"'\t1\",-1\n' @a,-1\na=1,-1\n");
        assertThat(print(rows.subList(0, 2), type, csv().formulas("keep"))).isEqualTo("text,n\n=1,-1\n'=1,-1\n");
        assertThat(parse("text\n'007\n'\n''\n=1\n'=1\n", TEXT, csv()))
                .containsExactly(row("'007"), row("'"), row("''"), row("=1"), row("=1"));
    }

    @Test
    void thePatternAndTheDecimalMarkApplyWhereTheySuit() {
        DataType type =
                rowsOf(field("day", Kind.LOCAL_DATE), field("at", Kind.LOCAL_DATE_TIME), field("cost", Kind.DECIMAL));
        List<List<Object>> rows =
                List.of(row(LocalDate.of(1999, 4, 3), LocalDateTime.of(2024, 4, 3, 10, 15), new BigDecimal("1.234")));
        Map.of(
                        "dd/MM/yyyy", "03/04/1999;2024-04-03T10:15:00",
                        "yyyy-dd-MM", "1999-03-04;2024-04-03T10:15:00",
                        "dd/MM/yyyy HH:mm", "1999-04-03;03/04/2024 10:15",
                        "d MMM yyyy[ h:mm a]", "3 Apr 1999;3 Apr 2024 10:15 AM")
                .forEach((pattern, cells) -> {
                    Options options = csv().delimiter(";").decimal(",").dateFormat(pattern);
                    assertThat(print(rows, type, options)).isEqualTo("day;at;cost\n" + cells + ";1,234E0\n");
                    assertRoundTrip(rows, type, options);
                });
        assertRefused(() -> print(rows, type, csv().dateFormat("dd/MM/yy")), "row 1, column 'day'", "1999-04-03");
        assertRefused(() -> print(rows, type, csv().dateFormat("dd/MM/yyyy HH")), "column 'at'", "date_format");
    }

    @Test
    void whatWouldNotComeBackIsRefused() {
        assertRefused(() -> print(List.of(row("a"), row("\uD83C")), TEXT, csv()), "row 2, column 'text'", "surrogate");
        assertRefused(() -> print(List.of(row("Łódź")), TEXT, csv().charset("windows-1252")), "Łódź", "windows-1252");
        assertRefused(() -> print(List.of(row("\"".repeat(Limits.FIELD_SIZE / 2 + 1))), TEXT, csv()), "16 MB");
        DataType decimal = rowsOf(field("cost", Kind.DECIMAL));
        assertRefused(() -> print(List.of(decimals("1E+10001")), decimal, csv()), "column 'cost'", "digits");
        assertRefused(() -> print(List.of(), rowsOf(new Field("inner", TEXT)), csv()), "'inner' is a record", "JSON");
        assertRefused(() -> print(List.of(), TEXT, csv().delimiter("\\")), "delimiter");
    }

    @Test
    void aFailedSaveLeavesTheOldFileAndNoOther(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("notes.tsv.gz");
        List<List<Object>> rows = new ArrayList<>(Collections.nCopies(50_000, row("Zoë")));
        save(file, rows.subList(0, 1), TEXT, new Options());
        rows.add(row("\uD83C"));
        assertRefused(() -> save(file, rows, TEXT, new Options()), "row 50001");
        assertThat(load(file, TEXT, new Options())).containsExactly(row("Zoë"));
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.toList()).containsExactly(file);
        }
        OutputStream full = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertRefused(() -> save(full, rows, TEXT, csv()), "No space left");
        assertRefused(() -> save(full, rows.subList(0, 1), TEXT, csv()), "No space left");
    }

    @Test
    void duckDbReadsEqualValues(@TempDir Path folder) throws SQLException {
        DataType type = rowsOf(
                field("id", Kind.LONG),
                field("text", Kind.STRING),
                field("ratio", Kind.DOUBLE),
                field("done", Kind.BOOLEAN),
                field("day", Kind.LOCAL_DATE),
                field("clock", Kind.LOCAL_TIME),
                field("stamp", Kind.LOCAL_DATE_TIME),
                field("moment", Kind.OFFSET_DATE_TIME),
                field("cost", Kind.DECIMAL));
        LocalDateTime noon = LocalDateTime.of(1969, 7, 20, 12, 0);
        OffsetDateTime moment = OffsetDateTime.parse("2024-03-01T10:15+05:30");
        BigDecimal cost = new BigDecimal("-12345678901234567890.125");
        List<List<Object>> rows = List.of(
                row(
                        Long.MIN_VALUE,
                        "a, \"b\";\tc\r\n🍵",
                        1e-7,
                        true,
                        noon.toLocalDate(),
                        LocalTime.NOON,
                        noon,
                        moment,
                        cost),
                row(2L, "", Double.NEGATIVE_INFINITY, false, null, null, noon.plusNanos(1000), null, null),
                row(null, " x ", Double.NaN, null, null, null, null, null, null),
                Collections.nCopies(9, null));
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            for (String name : List.of("rows.csv", "rows.tsv")) {
                save(folder.resolve(name), rows, type, new Options());
                List<List<Object>> read = new ArrayList<>();
                try (ResultSet result = statement.executeQuery("SELECT * FROM read_csv('" + folder.resolve(name)
                        + "', nullstr = ['', '\\N'], allow_quoted_nulls = false, types = {cost: 'DECIMAL(38, 3)'})")) {
                    while (result.next()) {
                        OffsetDateTime at = result.getObject(8, OffsetDateTime.class);
                        read.add(row(
                                result.getObject(1),
                                result.getObject(2),
                                result.getObject(3),
                                result.getObject(4),
                                result.getObject(5),
                                result.getObject(6),
                                result.getObject(7, LocalDateTime.class),
                                at == null ? null : at.withOffsetSameInstant(moment.getOffset()),
                                result.getObject(9)));
                    }
                }
                assertThat(read).isEqualTo(rows);
            }
        }
    }

    private static void assertRoundTrip(List<List<Object>> rows, DataType type, Options options) {
        String text = print(rows, type, options);
        assertWithMessage("%s", text).that(parse(text, type, options)).isEqualTo(rows);
    }
}
