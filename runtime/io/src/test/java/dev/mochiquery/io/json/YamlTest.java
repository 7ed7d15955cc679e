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
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class YamlTest {
    private static List<Object> values(Kind kind, String... scalars) {
        return firsts(read(
                "yaml",
                Stream.of(scalars).map(scalar -> "- v: " + scalar + "\n").collect(Collectors.joining()),
                holding(kind)));
    }

    @Test
    void textKeepsItsSpelling() {
        String[] scalars = {"007", "1.50", "no", "True", "0x1F", ".inf", "1_000", "2024-01-01", "12:30", "+1"};
        assertThat(values(Kind.STRING, scalars)).isEqualTo(List.of(scalars));
    }

    @Test
    void noneHasSeveralSpellingsUnlessQuoted() {
        assertThat(values(Kind.STRING, "", "~", "null", "NULL", "''", "'~'", "\"null\"", "!!str null"))
                .isEqualTo(row(null, null, null, null, "", "~", "null", "null"));
    }

    @Test
    void numbersAreThoseOfVersionOnePointTwo() {
        assertThat(values(
                        Kind.LONG,
                        "010",
                        "-089",
                        "0o10",
                        "0x1F",
                        "+5",
                        "1e3",
                        "!!int '7'",
                        "0000000000000000000000012"))
                .isEqualTo(row(10L, -89L, 8L, 31L, 5L, 1000L, 7L, 12L));
        assertThat(values(Kind.DOUBLE, ".nan", "1.", ".inf", "-.INF", ".5", "010", "+1.5e-1"))
                .isEqualTo(row(Double.NaN, 1.0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0.5, 10.0, 0.15));
        assertThat(values(Kind.DECIMAL, "01.50")).containsExactly(new BigDecimal("1.50"));
        assertThat(failure(() -> values(Kind.DECIMAL, ".nan"))).contains("'.nan' is not a number");
    }

    @Test
    void signsAndLeadingZerosChangeNoLargeNumber() {
        assertThat(values(
                        Kind.LONG,
                        "+2147483648",
                        "-2147483649",
                        "-02147483648",
                        "0000000009",
                        "-0",
                        "+09223372036854775807"))
                .isEqualTo(row(2147483648L, -2147483649L, -2147483648L, 9L, 0L, Long.MAX_VALUE));
    }

    @Test
    void numbersThatAreNotFiniteAreWrittenInYamlsWords() {
        StringWriter text = new StringWriter();
        save(
                text,
                DataType.record("Row", field("f", Kind.FLOAT), field("d", Kind.DOUBLE)),
                new Options().format("yaml"),
                List.of(row(Double.NaN, Double.NEGATIVE_INFINITY), row(Double.POSITIVE_INFINITY, 0.5)));
        assertThat(text.toString()).isEqualTo("- f: .nan\n  d: -.inf\n- f: .inf\n  d: 0.5\n");
    }

    @Test
    void readsTaggedBytes() {
        assertThat(values(Kind.BYTES, "!!binary |\n    AQI=")).containsExactly(ByteBuffer.wrap(new byte[] {1, 2}));
    }

    @Test
    void eachDocumentIsARowOrAListOrEmpty() {
        assertThat(firsts(read(
                        "yaml", "# People\n---\nid: 1\n---\n- id: 2\n- id: 3\n...\n---\n---\n- id: 4\n---\n", PERSON)))
                .isEqualTo(row(1L, 2L, 3L, 4L));
        assertThat(read("yaml", "---\n", PERSON)).isEmpty();
        assertThat(refusal("yaml", "# Nobody\n", PERSON)).contains("the file is empty");
    }

    @Test
    void anAliasStandsForItsAnchor() {
        String text = """
                - &first {id: &one 1, &key fullName: &name Ada}
                - *first
                - {id: *one, *key : *name, skipped: &name Bo}
                - {id: 2, fullName: *name}
                """;
        assertThat(read("yaml", text, PERSON))
                .isEqualTo(List.of(row(1L, "Ada"), row(1L, "Ada"), row(1L, "Ada"), row(2L, "Bo")));
    }

    @Test
    void ownKeysWinOverMergedOnesAndEarlierMapsOverLater() {
        String text = """
                - &ada {id: 1, fullName: Ada}
                - &bo {fullName: Bo, <<: *ada}
                - {<<: *bo, id: 3}
                - {<<: [{id: 4}, *bo, *ada]}
                - {id: 5, '<<': *ada}
                - {id: 6, fullName: <<}
                """;
        assertThat(read("yaml", text, PERSON))
                .isEqualTo(List.of(
                        row(1L, "Ada"), row(1L, "Bo"), row(3L, "Bo"), row(4L, "Bo"), row(5L, null), row(6L, "<<")));
        assertThat(read("yaml", "- &a {n: 1, child: {n: 2}}\n- {child: {<<: *a, n: 3}}", TREE)
                        .get(1))
                .isEqualTo(row(null, row(3L, row(2L, null))));
    }

    @Test
    void wrongAliasesAndKeysAreRefused() {
        assertThat(refusal("yaml", "- id: 1\n  fullName: *ada", PERSON))
                .contains("line 2: the alias '*ada' has no anchor");
        assertThat(refusal("yaml", "&self {child: *self}", TREE)).contains("'*self' has no anchor that ends before it");
        assertThat(refusal("yaml", "id: &one 1\n---\nid: *one", PERSON)).contains("'*one' has no anchor");
        assertThat(refusal("yaml", "{id: 1, <<: 2}", PERSON)).contains("needs a map");
        assertThat(refusal("yaml", "{<<: {id: 1, id: 2}}", PERSON)).contains("twice");
        assertThat(refusal("yaml", "{[a]: 1}", PERSON)).contains("only simple keys");
    }

    @Test
    void aliasesCannotExpandWithoutEnd() {
        StringBuilder text = new StringBuilder("id: 1\na0: &a0 [x]\n");
        for (int i = 1; i < 30; i++) {
            text.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n");
        }
        assertThat(refusal("yaml", text.toString(), PERSON)).contains("aliases expand");
        String wide = "id: 1\na: &a [" + "x, ".repeat(2_000) + "]\nb: [" + "*a, ".repeat(2_000) + "]";
        assertThat(refusal("yaml", wide, PERSON)).contains("aliases expand");
    }

    @Test
    void aValueWithNoEndIsRefused() {
        Reader endless = new FilterReader(new StringReader("id: \"")) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                Arrays.fill(into, offset, offset + length, 'x');
                int count = super.read(into, offset, length);
                return count < 0 ? length : count;
            }
        };
        assertThat(failure(() -> load(endless, PERSON, new Options().format("yaml"))))
                .contains("16 MB, or a quote is not closed");
    }

    @Test
    void mistakesHaveTheirLine() {
        assertOutcomes(
                "yaml",
                "- id: 1\n- fullName: Bo\n- fullName: Cy\n  id: x\n- id: 4\n",
                1L,
                "line 2, row 2, column 'id'",
                "line 4, row 3, column 'id'",
                4L);
        assertThat(refusal("yaml", "- id: 1\n- id: 2\n\tfullName: Bo\n", PERSON))
                .contains("line 3: this is not valid YAML");
        assertThat(refusal("yaml", "- id: 1\n  fullName: 'Ada\n- id: 2\n", PERSON))
                .contains("quoted scalar that starts on line 2");
        assertThat(refusal("yaml", "id,fullName\n1,Ada\n", PERSON)).contains("no list of rows");
    }

    @Test
    void writesABlockListWithQuotedText() {
        assertThat(new String(written("yaml", PERSON, List.of(row(1L, "no"), row(2L, null))), UTF_8))
                .isEqualTo("- id: 1\n  fullName: \"no\"\n- id: 2\n  fullName: null\n");
    }
}
