package dev.mochiquery.io.json;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.io.PlainRows.failure;
import static dev.mochiquery.io.PlainRows.field;
import static dev.mochiquery.io.PlainRows.load;
import static dev.mochiquery.io.PlainRows.row;
import static dev.mochiquery.io.PlainRows.save;
import static dev.mochiquery.io.json.Samples.PERSON;
import static dev.mochiquery.io.json.Samples.TREE;
import static dev.mochiquery.io.json.Samples.assertOutcomes;
import static dev.mochiquery.io.json.Samples.firsts;
import static dev.mochiquery.io.json.Samples.holding;
import static dev.mochiquery.io.json.Samples.read;
import static dev.mochiquery.io.json.Samples.refusal;
import static dev.mochiquery.io.json.Samples.written;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.RowReader;
import dev.mochiquery.io.format.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    /** Single quotes stand for double ones. */
    private static String json(String text) {
        return text.replace('\'', '"');
    }

    private static List<List<Object>> people(String text) {
        return read("json", json(text), PERSON);
    }

    private static String refusalOfPeople(String text) {
        return refusal("json", json(text), PERSON);
    }

    private static Object value(String text, Kind kind) {
        return read("json", json("{'v': " + text + "}"), holding(kind)).get(0).get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'id': 1}, {'id': 2}]",
                "\uFEFF[\r\n{'id': 1},\r\n{'id': 2}\r\n]\r\n",
                "{'id': 1}\n\n{'id': 2}",
                "\n{'id': 1}\r{'id': 2}\r\n ",
                "{\n  'id': 1\n}\n{\n  'id': 2\n}\n"
            })
    void eitherExtensionReadsEitherLayout(String text) {
        for (String format : List.of("json", "jsonl", "ndjson")) {
            assertThat(firsts(read(format, json(text), PERSON)))
                    .containsExactly(1L, 2L)
                    .inOrder();
            assertOutcomes(format, json(text), 1L, 2L);
        }
    }

    @Test
    void aNameFromTheOptionMustBeSomeRowsKey() {
        String text = "{\"id\":1}\n{\"id\":2,\"Who\":\"Bo\"}\n";
        for (String format : List.of("json", "jsonl")) {
            Function<String, List<List<Object>>> loadAs = name -> load(
                    new StringReader(text), PERSON, new Options().format(format).column("fullName", name));
            assertThat(loadAs.apply("Who")).containsExactly(row(1L, null), row(2L, "Bo"));
            assertThat(failure(() -> loadAs.apply("Woh"))).contains("stream: no row has the key 'Woh'");
            assertThat(failure(() -> loadAs.apply("id"))).contains("two columns one name, 'id'");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "jsonl.gz", "yaml", "cbor"})
    void aFileIsSearchedForANamedKeyBeforeItsFirstRow(String format, @TempDir Path folder) {
        Path file = folder.resolve("people." + format);
        save(file, PERSON, new Options().column("fullName", "Who"), List.of(row(1L, "Ada"), row(2L, "Bo")));
        try (RowReader reader = new RowReader(file, PERSON, new Options().column("fullName", "Woh"), "test")) {
            assertThat(failure(reader::next)).contains(format + ": no row has the key 'Woh'");
        }
        assertThat(load(file, PERSON, new Options().column("fullName", "Who")))
                .containsExactly(row(1L, "Ada"), row(2L, "Bo"));
    }

    @Test
    void theSearchForANamedKeyLeavesOtherFaultsToTheLoad(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.jsonl"), "{\"id\":1}\n{\"id\":\"x\"}\n{]\n{\"id\":2,\"Who\":\"Bo\"}\n");
        List<Exception> errors = new ArrayList<>();
        assertThat(load(file, PERSON, new Options().column("fullName", "Who").onError(errors::add)))
                .containsExactly(row(1L, null), row(2L, "Bo"));
        assertThat(errors).hasSize(2);
        assertThat(failure(() -> load(file, PERSON, new Options().column("fullName", "Who"))))
                .contains("line 2, column 'id'");
        Files.writeString(file, "{\"id\":\"x\",\"Who\":\"Bo\"}");
        assertThat(failure(() -> load(file, PERSON, new Options().column("fullName", "Who"))))
                .contains("line 1, column 'id'");
    }

    @Test
    void writesTheSameTextToAWriter() {
        List<List<Object>> rows = List.of(row(1L, "Zoë 🍵\n"));
        StringWriter text = new StringWriter();
        save(text, PERSON, new Options().format("json"), rows);
        assertThat(text.toString()).isEqualTo(new String(written("json", PERSON, rows), UTF_8));
    }

    @Test
    void writesARowOnEachLine() {
        List<List<Object>> rows = List.of(row(1L, "a/b"), row(2L, null));
        assertThat(new String(written("json", PERSON, rows), UTF_8))
                .isEqualTo(json("[\n{'id':1,'fullName':'a/b'},\n{'id':2,'fullName':null}\n]\n"));
        assertThat(new String(written("jsonl", PERSON, rows), UTF_8))
                .isEqualTo(json("{'id':1,'fullName':'a/b'}\n{'id':2,'fullName':null}\n"));
        assertThat(new String(written("jsonl", holding(Kind.DOUBLE), List.of(row(Double.NaN))), UTF_8))
                .isEqualTo(json("{'v':'NaN'}\n"));
    }

    @Test
    void keysComeInAnyOrderAndSpelling() {
        assertThat(people("[{'Full Name': 'Ada', 'x': [{'id': 9}], 'ID': 1}, {'id': 2}, {'id': 3, 'full_name': 'Cy'}]"))
                .containsExactly(row(1L, "Ada"), row(2L, null), row(3L, "Cy"))
                .inOrder();
        Options renamed = new Options().format("json").column("id", "No.");
        assertThat(load(new StringReader(json("{'No.': 4, 'id': 5}")), PERSON, renamed))
                .containsExactly(row(4L, null));
    }

    @Test
    void aFileMayHaveAnyNumberOfDifferentKeys() {
        String text = IntStream.range(0, 3_000)
                .mapToObj(i -> "{'k" + i + "': 0, 'id': " + i + "}\n")
                .collect(Collectors.joining());
        assertThat(people(text).get(2_999)).isEqualTo(row(2_999L, null));
    }

    @Test
    void anExactKeyWinsWhereverItStands() {
        assertThat(firsts(people("[{'ID': 9, 'id': 1}, {'id': 2, 'ID': 9}, {'ID': [{}], 'Id': 9, 'id': 3}]")))
                .containsExactly(1L, 2L, 3L)
                .inOrder();
    }

    @Test
    void otherRivalKeysAreRefused() {
        assertThat(refusalOfPeople("{'id': 1, 'id': 2}")).contains("the key 'id' is there twice");
        assertThat(refusalOfPeople("{'ID': 1, 'Id': 2}")).contains("the keys 'ID' and 'Id' could each be it");
        assertThat(refusalOfPeople("{'ID': 'one'}")).contains("'one'");
        DataType counts = holding(DataType.map(DataType.of(Kind.INT), DataType.of(Kind.INT)));
        assertThat(refusal("json", json("{'v': {'1': 1, '01': 2}}"), counts)).contains("the key '01' is there twice");
    }

    @Test
    void aMissingKeyIsNoneUnlessItIsRequired() {
        assertThat(read("json", "[{}]", TREE)).containsExactly(row(null, null));
        assertThat(refusalOfPeople("[\n{'id': 1},\n{\n'fullName': 'Bo'\n}]"))
                .contains("line 3, row 2, column 'id': the key is missing");
    }

    @Test
    void anObjectOfAnotherKindIsRefusedWithItsKeys() {
        assertThat(refusal("json", json("{'data': [{'n': 1}], 'next': null}"), TREE))
                .contains("none of the keys 'data', 'next' is one of the fields 'n', 'child'");
        assertThat(refusal("json", json("{'child': {'m': 1}}"), TREE)).contains("column 'child': none of the keys 'm'");
    }

    @Test
    void numbersLoseNothing() {
        assertThat(value("1.50", Kind.STRING)).isEqualTo("1.50");
        assertThat(value("-0", Kind.STRING)).isEqualTo("-0");
        assertThat(value("1e3", Kind.STRING)).isEqualTo("1e3");
        assertThat(value("true", Kind.STRING)).isEqualTo("true");
        assertThat(value("12.0", Kind.INT)).isEqualTo(12L);
        assertThat(value("'12'", Kind.INT)).isEqualTo(12L);
        assertThat(value("1", Kind.BOOLEAN)).isEqualTo(true);
        assertThat(value("-0", Kind.DOUBLE)).isEqualTo(-0.0);
        assertThat(value("-Infinity", Kind.DOUBLE)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(value("0.10000000000000000000010", Kind.DECIMAL))
                .isEqualTo(new BigDecimal("0.10000000000000000000010"));
    }

    @ParameterizedTest
    @CsvSource({
        "2.5, INT",
        "3000000000, INT",
        "9223372036854775808, LONG",
        "1e999, DOUBLE",
        "1e39, FLOAT",
        "1e99999999999, DECIMAL",
        "1e999999999, LONG",
        "NaN, DECIMAL",
        "true, INT",
        "1700000000, INSTANT"
    })
    void aValueThatDoesNotFitIsRefused(String text, Kind kind) {
        assertThat(failure(() -> value(text, kind))).contains("line 1, column 'v': '");
    }

    @Test
    void whatIsNoListOfRowsIsRefused() {
        assertThat(refusalOfPeople(" \n")).contains("the file is empty");
        assertThat(refusalOfPeople("42")).contains("no list of rows");
        assertThat(refusalOfPeople("id,fullName\n1,Ada")).contains("line 1: this is not valid JSON");
        assertThat(refusalOfPeople("[{'id': 1}] {'id': 2}")).contains("more after the end");
        assertThat(refusalOfPeople("[{'id': 1}]\n]")).contains("line 2: this is not valid JSON");
        assertThat(refusalOfPeople("{'id': 1} x")).contains("not valid JSON");
        assertThat(refusalOfPeople("[{'id': 1},")).contains("cut short");
        assertThat(refusalOfPeople("[{'id': 1},]")).contains("no comma after the last item");
        assertThat(refusalOfPeople("```json\n[]\n```")).contains("Markdown code fence");
        assertThat(refusalOfPeople("{'id': 1\n{'id': 2}")).contains("The row starts on line 1");
        assertOutcomes("json", json("[null, [1], {'id': 3}]"), "row 1: a row must be an object", "row 2", 3L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "jsonl"})
    void aMalformedLineIsOneBadRow(String format) {
        assertOutcomes(
                format,
                json(
                        "{'id': 1}\r\n{'id': 2\r\noops\n\n{'id': 5} x\n{'id': 'six', ]\n{'id': 7, 'fullName': 'A\n{'id': 8}\n{'id'"),
                1L,
                "line 2: the line ends",
                "line 3: this is not valid JSON",
                "line 5",
                "line 6, column 'id'",
                "line 7",
                8L,
                "line 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "jsonl", "yaml"})
    void charsetsAreStrict(String format) {
        byte[] western = json("{'id': 1, 'skipped': 'é', 'fullName': 'Zoë'}").getBytes(StandardCharsets.ISO_8859_1);
        assertThat(failure(() -> read(format, western, PERSON))).contains("charset");
        assertThat(failure(() -> read(format, json("{'id': 1}").getBytes(StandardCharsets.UTF_16LE), PERSON)))
                .contains("charset");
        Options options = new Options().format(format).charset("windows-1252");
        assertThat(load(new ByteArrayInputStream(western), PERSON, options)).containsExactly(row(1L, "Zoë"));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        save(saved, PERSON, options, List.of(row(1L, "Zoë")));
        assertThat(saved.toString(StandardCharsets.ISO_8859_1)).contains("Zoë");
        assertThat(failure(() -> save(saved, PERSON, options, List.of(row(1L, "🍵")))))
                .contains("charset");
    }

    @ParameterizedTest
    @CsvSource({"json, fullName", "json, skipped", "yaml, skipped"})
    void limitsHoldInEveryValue(String format, String key) {
        String start = json("[{'id': 1, '" + key + "': ");
        assertThat(refusal(format, start + '"' + "x".repeat(Limits.FIELD_SIZE + 1) + "\"}]", PERSON))
                .contains("16 MB");
        assertThat(refusal(format, start + "9".repeat(Limits.DIGITS + 1) + "}]", PERSON))
                .contains("digits");
        assertThat(refusal(format, json("[{'id': 1, 'skipped': ") + "[".repeat(5_000), PERSON))
                .contains("nested deeper");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "jsonl"})
    void duckDbReadsEqualValues(String format, @TempDir Path folder) throws SQLException {
        DataType type = DataType.record(
                "All",
                field("n", Kind.LONG),
                field("x", Kind.DOUBLE),
                field("s", Kind.STRING),
                field("day", Kind.LOCAL_DATE),
                field("moment", Kind.INSTANT),
                field("cost", Kind.DECIMAL),
                new Field("people", DataType.list(PERSON)));
        Path file = folder.resolve("all." + format);
        String text = "Zoë \"🍵\"\n\\";
        save(
                file,
                type,
                new Options(),
                List.of(
                        row(
                                Long.MIN_VALUE,
                                0.1,
                                text,
                                LocalDate.of(2024, 2, 29),
                                Instant.ofEpochMilli(1_500),
                                new BigDecimal("12.50"),
                                row(row(7L, "Ada"))),
                        row(null, Double.NEGATIVE_INFINITY, "", null, null, null, row())));
        String query =
                "select n, x::double, s, day, epoch_ms(moment::timestamp), cost::decimal(9, 2), people[1].fullName from read_json('"
                        + file + "')";
        List<List<Object>> rows = new ArrayList<>();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            while (result.next()) {
                rows.add(new ArrayList<>());
                for (int i = 1; i <= type.fields().size(); i++) {
                    rows.get(rows.size() - 1).add(result.getObject(i));
                }
            }
        }
        assertThat(rows)
                .containsExactly(
                        row(
                                Long.MIN_VALUE,
                                0.1,
                                text,
                                LocalDate.of(2024, 2, 29),
                                1_500L,
                                new BigDecimal("12.50"),
                                "Ada"),
                        row(null, Double.NEGATIVE_INFINITY, "", null, null, null, null))
                .inOrder();
    }
}
