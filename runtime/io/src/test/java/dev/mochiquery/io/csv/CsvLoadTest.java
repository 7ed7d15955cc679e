package dev.mochiquery.io.csv;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.csv.CsvFiles.assertRefused;
import static dev.mochiquery.io.csv.CsvFiles.csv;
import static dev.mochiquery.io.csv.CsvFiles.field;
import static dev.mochiquery.io.csv.CsvFiles.load;
import static dev.mochiquery.io.csv.CsvFiles.parse;
import static dev.mochiquery.io.csv.CsvFiles.row;
import static dev.mochiquery.io.csv.CsvFiles.rowsOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.runtime.MochiQueryException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CsvLoadTest {
    private static final DataType SALE = rowsOf(
            new Field("id", DataType.of(Kind.LONG).required()),
            field("amount", Kind.DECIMAL),
            field("note", Kind.STRING));
    private static final DataType NAME = rowsOf(field("name", Kind.STRING));
    private static final String HEADER = "id,amount,note\n";
    private static final String ROWS = "1,12.5,Ada\n2,1234.5,Bo\n";
    private static final String CLEAN = HEADER + ROWS;
    private static final List<List<Object>> SALES =
            List.of(row(1L, new BigDecimal("12.5"), "Ada"), row(2L, new BigDecimal("1234.5"), "Bo"));

    static Stream<String> sameAsClean() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                "sep=~\r\n" + CLEAN.replace(',', '~'),
                "\n\n" + HEADER + ",,\n  \n" + ROWS + ",,,,,\n , \n\"\",\"\",\"\"\n",
                "Sales, all regions;;\nNote;of the year\n;;\n" + CLEAN.replace(',', ';'),
                "\"Sales\" report\n\"Unclosed title\n12\" pipes\n" + CLEAN,
                "ID:,7,Amount:,100,Note:,May\n\n" + CLEAN,
                "ID:,7\nFrom:,May\nAmount:,100\n" + CLEAN,
                "ID,7\nCurrency,EUR\nAmount,100\nBranch,Rome\n\n" + CLEAN,
                "Bank,Branch,ID,Currency\nMochi,Rome,7,EUR\n\n" + CLEAN,
                "id:,amount:,note:\n" + ROWS,
                "Title\n".repeat(150) + CLEAN,
                "Note,\"ID\n\",x, AMOUNT \nAda,1,,12.5\nBo,2,,1234.5\n",
                "x,x,id,ID,amount,note\n,,1,9,12.5,Ada\n,,2,9,1234.5,Bo\n",
                "\"id\";\"amount\";\"note\"\n\"1\";\"12,5\";\"Ada\"\n\"2\";\"1.234,5\";\"Bo\"\n",
                CLEAN.replace(",", ", ").replace("Bo", "\"Bo\""),
                CLEAN.replace("\n", ",\n"),
                "id,amount,note,,\n" + ROWS,
                (HEADER + ROWS.replace("\n", ",\n")).replace(',', ';'));
    }

    @ParameterizedTest
    @MethodSource
    void sameAsClean(String text) {
        assertThat(parse(text, SALE, csv())).isEqualTo(SALES);
        assertThat(parse(text, SALE, csv().only(2))).containsExactly(row("Ada"), row("Bo"));
        assertThat(load(oneAtATime(text), SALE, csv())).isEqualTo(SALES);
    }

    @Test
    void aWholeNumberThatLacksDigitsIsRefused() {
        refused(HEADER + "1.23457E+11,1,a\n", "column 'id'", "'1.23457E+11'", "spreadsheet has rounded");
        assertThat(parse(HEADER + "1.25E+2,1.2E+3,a\n", SALE, csv()))
                .containsExactly(row(125L, new BigDecimal("1.2E+3"), "a"));
    }

    @Test
    void adviceFitsWhatWasFound() {
        DataType days = rowsOf(field("day", Kind.LOCAL_DATE));
        assertRefused(() -> parse("day\nTotal\n", days, csv()), "on_error");
        assertRefused(() -> parse("day\n45322\n", days, csv()), "count of days");
        assertRefused(() -> parse("day\n31/12/99\n", days, csv()), "'d/M/yy'", "2099");
        assertRefused(() -> load("book.xlsx", days, new Options()), "Export the sheet as CSV");
        assertRefused(loading(new byte[] {0x1f, (byte) 0x8b}, csv()), "UTF-16", "csv.gz", "parquet");
    }

    @Test
    void aRefusedDateSuggestsAPatternThatReadsIt() {
        DataType days = rowsOf(field("day", Kind.LOCAL_DATE));
        Map.of("5-Jan-24", "d-MMM-yy", "05.01.24", "d.M.yy", "January 5, 24", "MMMM d, yy", "24/01/05", "yy/M/d")
                .forEach((date, pattern) -> {
                    String text = "day\n\"" + date + "\"\n";
                    assertRefused(() -> parse(text, days, csv()), "{date_format: '" + pattern + "'}");
                    assertThat(parse(text, days, csv().dateFormat(pattern)))
                            .containsExactly(row(LocalDate.of(2024, 1, 5)));
                });
        assertRefused(() -> parse("day\n12/31/99\n", days, csv()), "with {date_format: 'M/d/yy'}, where");
        assertRefused(() -> parse("day\n2024 week 3\n", days, csv()), "the option date_format");
    }

    @Test
    void aNumberWithAUnitIsRefusedForThat() {
        DataType amounts = rowsOf(field("amount", Kind.DECIMAL));
        assertRefused(() -> parse("amount\n\"$1,200.00\"\n", amounts, csv()), "the sign '$'", "as a String");
        assertRefused(() -> parse("amount\n1.5\n19 %\n", amounts, csv()), "line 3", "the sign '%'");
    }

    @Test
    void aLaterDateSettlesTheOrderOfDayAndMonth() {
        DataType days = rowsOf(field("day", Kind.LOCAL_DATE));
        assertThat(parse("day\n05/01/2024\n25/01/2024\n", days, csv()))
                .containsExactly(row(LocalDate.of(2024, 1, 5)), row(LocalDate.of(2024, 1, 25)));
        assertThat(parse("day\n05/01/2024\n01/25/2024\n", days, csv()))
                .containsExactly(row(LocalDate.of(2024, 5, 1)), row(LocalDate.of(2024, 1, 25)));
        for (String later : List.of("25/01/2024\n01/25/2024", "25-01-2024", "31/02/2024", "06/06/2024")) {
            assertRefused(() -> parse("day\n05/01/2024\n" + later, days, csv()), "line 2", "day or the month first");
        }
    }

    @Test
    void theMarkOfAnotherCharsetIsNamed() {
        Map.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-16", "UTF-16BE", "UTF-16", "UTF-32LE", "UTF-32", "UTF-32BE", "UTF-32")
                .forEach((written, advised) -> {
                    byte[] bytes = "\uFEFFname\nMüller\n".getBytes(Charset.forName(written));
                    assertRefused(
                            loading(bytes, csv().charset(written.equals("UTF-8") ? "windows-1252" : null)),
                            "byte-order mark of " + advised,
                            "{charset: '" + advised + "'}");
                    for (String charset : List.of(written, advised)) {
                        assertThat(load(new ByteArrayInputStream(bytes), NAME, csv().charset(charset)))
                                .containsExactly(row("Müller"));
                    }
                });
    }

    @Test
    void aLaterValueSettlesWhatWouldBePresumed() {
        String start = HEADER + "1,\"1,234\",a\n";
        String plain = "2,5,b\n";
        String comma = "3,\"1,50\",c\n";
        assertThat(parse(start + plain, SALE, csv().only(1))).contains(row(new BigDecimal("1234")));
        assertThat(load(oneAtATime(start + plain.repeat(500) + comma), SALE, csv().only(1))
                        .get(0))
                .isEqualTo(row(new BigDecimal("1.234")));
        refused(HEADER + "1,1.234,a\n" + comma, "line 2", "could be 1.234 or 1234");
        List<MochiQueryException> errors = new ArrayList<>();
        assertRefused(
                () -> parse(start + plain.repeat(20_000) + comma, SALE, csv().onError(errors::add)),
                "line 20003",
                "'amount'",
                "'1,234'",
                "{decimal: ','}");
        assertThat(errors).isEmpty();
        assertThat(parse(start + "2,2.5,b\n" + comma, SALE, csv().onError(errors::add)))
                .hasSize(2);
        assertThat(errors).hasSize(1);
    }

    @Test
    void aSavedDecimalCommaLoadsWithoutTheOption() {
        List<List<Object>> rows = List.of(row(1L, new BigDecimal("1.234"), "a"), row(2L, new BigDecimal("5.678"), "b"));
        assertThat(parse(CsvFiles.print(rows, SALE, csv().decimal(",")), SALE, csv()))
                .isEqualTo(rows);
    }

    @Test
    void withoutAHeaderTwoSeparatorsThatFitNeedTheOption() {
        DataType pair = rowsOf(field("name", Kind.STRING), field("city", Kind.STRING));
        List<List<Object>> smith = List.of(row("Smith, J", "Rome"));
        assertRefused(
                () -> parse("Smith, J;Rome\n", pair, csv().header(false)),
                "line 1",
                "{delimiter: ','} or {delimiter: ';'}");
        assertThat(parse("Smith, J;Rome\n", pair, csv().header(false).delimiter(";")))
                .isEqualTo(smith);
        assertThat(parse("Smith, J\tRome\n", pair, new Options().format("tsv").header(false)))
                .isEqualTo(smith);
        for (List<Object> row : List.of(row("a;b", "c"), row("a", "b|c"), row("a", "b\n;c"))) {
            String saved = CsvFiles.print(List.of(row), pair, csv().header(false));
            assertThat(parse(saved, pair, csv().header(false))).containsExactly(row);
        }
    }

    @Test
    void theSignOfAUnitIsPartOfAName() {
        refused("id,Amount %,note\n" + ROWS, "no column 'amount'", "'Amount %'");
        String euros = "id,Amount (€),note\n" + ROWS;
        assertRefused(() -> parse(euros, SALE, csv().column("amount", "Amount ($)")), "no column 'Amount ($)'");
        assertThat(parse(euros, SALE, csv().column("amount", "amount €"))).isEqualTo(SALES);
    }

    @Test
    void aLineThatCouldAsWellBeTheHeaderIsRefused() {
        String twoTables = "id,amount EUR,note\n" + ROWS + "\nPending\n" + CLEAN;
        refused(twoTables, "line 1 ('id', 'amount EUR', 'note') or line 6");
        assertRefused(() -> parse(twoTables, SALE, csv().only(0)), "line 1", "line 6");
        refused("id,a,b,c\n1,2,3,4\n5,6,7,8\n" + CLEAN, "line 1", "line 4");
        refused("id,all,amount,any,note,all\nx,id,y,amount,z,note\n", "line 1", "line 2");
        assertRefused(() -> parse("Name,Alice\n\nid,name\n1,Bob\n", NAME, csv()), "line 1", "line 3");
        assertRefused(() -> parse("ID:,7,Note:,May\nid,a,b,c\n", SALE, csv().only(2)), "line 1", "line 2");
        assertThat(parse("Name:,Alice\n\nid,name\n1,Bob\n", NAME, csv())).containsExactly(row("Bob"));
        assertThat(parse("name,type\nname,text\n", NAME, csv())).containsExactly(row("name"));
    }

    @Test
    void onlyUsedColumnsAreRequiredOrConverted() {
        assertThat(parse("amount;note\nlots;Ada\n", SALE, csv().only(2))).containsExactly(row("Ada"));
        assertThat(parse(CLEAN, SALE, csv().only())).hasSize(2);
        refused("Title\nid;Notes\n1;Ada\n", "no column 'amount', 'note'", "'id', 'Notes'", "columns:");
    }

    @Test
    void aHeaderIsNeededButNoRows() {
        assertThat(parse(HEADER.strip(), SALE, csv())).isEmpty();
        assertThat(parse("", SALE, csv().header(false))).isEmpty();
        refused("", "empty");
        refused("\n \n", "empty");
        refused(ROWS, "'1', '12.5', 'Ada'", "header: false");
        refused("id,amount,note,amount\n", "could each be 'amount'");
        refused("x".repeat(3_000_000), "too long");
        refused("PK\3\4rest", "Excel workbook");
    }

    @Test
    void aSingleColumnIsSplitOnlyIfItsHeaderIs() {
        assertThat(parse("name\na;b\n", NAME, csv())).containsExactly(row("a;b"));
        assertThat(parse(";name\n0;Ada\n", NAME, csv())).containsExactly(row("Ada"));
        assertRefused(() -> parse("name\na,b\n", NAME, csv()), "line 2", "delimiter");
    }

    @Test
    void withoutAHeaderColumnsGoByPosition() {
        assertThat(parse(ROWS.replace(',', ';').replace('.', ','), SALE, csv().header(false)))
                .isEqualTo(SALES);
        assertRefused(() -> parse("1,1,234.5,Ada\n", SALE, csv().header(false)), "line 1", "record has 3 fields");
    }

    @Test
    void aRowOfAnotherWidthIsRefusedWhicheverColumnsAreUsed() {
        for (String rows : List.of(
                "1,1,234.5,Ada\n", "1,1,234.5,\n", "1,1,234.5,\n2,2,234.5,\n", "1,1,234.5,\n2,5,\n", "1,12.5\n")) {
            assertRefused(() -> parse(HEADER + rows, SALE, csv().only(0)), "line 2", "the header has 3");
        }
        refused("id,amount,note,\n1,1,234.5,Ada\n2,5,Bo\n", "line 2", "split at its comma");
        refused("id;amount;note\n" + "1;5;Ada;\n".repeat(30) + "1;5;Ada;Bo\n", "line 32", "4 cells");
    }

    @Test
    void aLastColumnWithNoNameIsExtraUnlessNumbersMayHaveBeenSplit() {
        assertThat(parse("id,amount,note,\n1,12.5,Ada,check\n2,1234.5,Bo,\n", SALE, csv()))
                .isEqualTo(SALES);
        assertThat(parse("id;amount;note;\n1;12,5;Ada;x\n2;1234,5;Bo;y\n", SALE, csv()))
                .isEqualTo(SALES);
        refused("id,amount,note,\n1,12,5,Ada\n2,1234,5,Bo\n", "line 2", "'Ada'", "no name", "double quotes");
        refused("id,amount,note,\n1,7,Ada,\n2,1234,5,Bo\n", "line 3", "'Bo'", "no name");
    }

    @Test
    void aRepeatedHeaderIsNoRow() {
        assertRefused(() -> parse(CLEAN + "\uFEFF" + CLEAN, SALE, csv().only(2)), "line 4", "repeats the header");
        assertThat(parse("name\nname\n", NAME, csv())).containsExactly(row("name"));
    }

    @Test
    void textKeepsItsPaddingUnlessTheHeaderShowsThatItBelongsToTheSeparator() {
        assertThat(parse(HEADER + "1, 2, Ada \n", SALE, csv().only(2))).containsExactly(row(" Ada "));
        assertThat(parse("id, note\n1, \n2, \" a, b\"\n3,  c\n", SALE, csv().only(2)))
                .containsExactly(row((Object) null), row(" a, b"), row(" c"));
        assertRefused(() -> load(endless("id, note\n1, \"", ROWS), SALE, csv().only(2)), "line 2", "16 MB");
    }

    @Test
    void noneIsUnquoted() {
        assertThat(parse(HEADER + "1,,\n2,\\N,\\N\n3,\"\",\"\"\n4,NA,NA\n5, ,\"\\N\"\n", SALE, csv().only(1, 2)))
                .containsExactly(row(null, null), row(null, null), row(null, ""), row(null, "NA"), row(null, "\\N"))
                .inOrder();
        refused(HEADER + ",1,Ada\n", "line 2, column 'id'", "required");
    }

    @Test
    void linesAreCountedAsAnEditorCountsThem() {
        refused(
                "sep=,\r\nTitle\r\n\r\n" + HEADER + "1,1,\"a\r\nb\nc\"\n\n2,twelve,Bo\n",
                "line 9, column 'amount'",
                "'twelve'");
        refused(CLEAN + "3,1,\"Cy\n4,1,Di\n", "line 4", "never closed");
        refused(CLEAN + "3,1,\"Cy\" Ltd\n", "line 4", "closing quote");
    }

    @Test
    void badRowsGoToTheHandlerAndSettleNothing() {
        List<String> errors = new ArrayList<>();
        Options options = csv().onError(error -> errors.add(error.getMessage()));
        assertThat(parse("id;amount;note\n1;2,5;a;b\n2;1.234;c\n3;7;d\nTotal\n", SALE, options))
                .containsExactly(row(3L, new BigDecimal("7"), "d"));
        assertThat(errors).hasSize(3);
        assertThat(errors.get(1)).contains("line 3, column 'amount': '1.234' could be");
        assertThat(errors.get(2)).contains("line 5: this row has 1 cell,");
    }

    @Test
    void bytesOutsideTheCharsetAreFoundAtTheirLine() {
        for (int before : new int[] {0, 3, 7340}) {
            byte[] bytes = (HEADER + "1,1,Ada\n".repeat(before) + "2,1,Zoë\n" + ROWS).getBytes(ISO_8859_1);
            assertRefused(loading(bytes, csv()), "line " + (before + 2) + ":", "charset");
            assertThat(load(new ByteArrayInputStream(bytes), SALE, csv().charset("windows-1252")))
                    .hasSize(before + 3);
        }
        assertRefused(loading(("Title\nGröße," + CLEAN).getBytes(ISO_8859_1), csv()), "line 2:", "charset");
        assertRefused(loading(CLEAN.getBytes(UTF_16), csv()), "charset");
        assertRefused(loading(CLEAN.getBytes(UTF_16LE), csv()), "UTF-16");
    }

    @Test
    void aCellMayReachTheLimitButNotPassIt() {
        String largest = "x".repeat(Limits.FIELD_SIZE);
        assertThat(parse("name\n\"" + largest + "\"\n", NAME, csv()).equals(List.of(row(largest))))
                .isTrue();
        assertRefused(() -> parse("name\n" + largest + "x\n", NAME, csv().only()), "line 2", "16 MB");
        assertRefused(() -> load(endless(HEADER + "1,1,\"", ROWS), SALE, csv()), "line 2", "16 MB");
    }

    @Test
    void readingStopsWithTheQuery() {
        try (RowReader reader = new RowReader(endless("id,note\n", "1,Ada\n"), SALE, csv().only(0), "test")) {
            assertThat(reader.next()).isTrue();
            assertThat(reader.row().getLong(0)).isEqualTo(1);
        }
    }

    @Test
    void nestedValuesAreRefusedIfUsed() {
        DataType type = rowsOf(field("name", Kind.STRING), new Field("tags", DataType.list(DataType.of(Kind.STRING))));
        assertRefused(() -> parse("name,tags\nAda,x\n", type, csv()), "'tags' is a list", "JSON");
        assertThat(parse("name,tags\nAda,x\n", type, csv().only(0))).containsExactly(row("Ada"));
    }

    @Test
    void aStreamsOwnFailureComesOut() {
        String text = HEADER + ROWS.repeat(1000);
        assertRefused(
                () -> load(failingAfter(text, new IOException("unplugged")), SALE, csv()), "line 2002", "unplugged");
        assertThrows(
                IllegalStateException.class, () -> load(failingAfter(text, new IllegalStateException()), SALE, csv()));
    }

    @Test
    void damagedFilesGiveRowsOrAMessageAndAreClosed(@TempDir Path folder) throws IOException {
        byte[] whole = ("sep=,\r\nTitle\n" + CLEAN + "3,\"1,234.5\",\"Zoë \"\"Z\"\"\r\nLtd\"\r\n").getBytes(UTF_8);
        byte[] noise = ",;\t\"\r\n\0'\\-.\u00FF".getBytes(ISO_8859_1);
        Path file = folder.resolve("sales.csv");
        Random random = new Random(1);
        int refusals = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] damaged = Arrays.copyOf(whole, Math.min(i, whole.length));
            for (int edit = 0; i > whole.length && edit < 3; edit++) {
                damaged[random.nextInt(whole.length)] = noise[random.nextInt(noise.length)];
            }
            try {
                assertThat(load(Files.write(file, damaged), SALE, new Options()).size())
                        .isAtMost(4);
            } catch (MochiQueryException refused) {
                assertThat(refused).hasMessageThat().contains("sales.csv");
                refusals++;
            }
        }
        assertThat(refusals).isGreaterThan(500);
        Path handles = Path.of("/proc/self/fd");
        assumeTrue(Files.isDirectory(handles));
        try (Stream<Path> open = Files.list(handles)) {
            assertThat(open.filter(handle -> leadsTo(handle, file)).toList()).isEmpty();
        }
    }

    private static boolean leadsTo(Path handle, Path file) {
        try {
            return Files.isSameFile(handle, file);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    private static void refused(String text, String... parts) {
        assertRefused(() -> parse(text, SALE, csv()), parts);
    }

    private static Executable loading(byte[] bytes, Options options) {
        return () -> load(new ByteArrayInputStream(bytes), SALE, options);
    }

    private static Reader oneAtATime(String text) {
        return reader(1, at -> at < text.length() ? text.charAt(at) : -1);
    }

    private static Reader endless(String start, String repeated) {
        return reader(
                4096,
                at -> at < start.length()
                        ? start.charAt(at)
                        : repeated.charAt((at - start.length()) % repeated.length()));
    }

    private static Reader failingAfter(String text, Exception failure) {
        return reader(1, at -> {
            if (at < text.length()) {
                return text.charAt(at);
            } else if (failure instanceof IOException unreadable) {
                throw unreadable;
            }
            throw (RuntimeException) failure;
        });
    }

    private interface Characters {
        int at(int position) throws IOException;
    }

    private static Reader reader(int mostAtOnce, Characters characters) {
        return new Reader() {
            private int position;

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int count = 0;
                while (count < Math.min(length, mostAtOnce) && characters.at(position) >= 0) {
                    into[offset + count++] = (char) characters.at(position++);
                }
                return count == 0 ? -1 : count;
            }

            @Override
            public void close() {
                throw new AssertionError("a caller's reader stays open");
            }
        };
    }
}
