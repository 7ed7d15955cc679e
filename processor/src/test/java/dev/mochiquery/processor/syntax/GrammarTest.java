package dev.mochiquery.processor.syntax;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each line of the resource files is a text and its tree. {@code ⏎} stands for a line break. */
class GrammarTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(
            resources = {"expressions.txt", "queries.txt", "declarations.txt"},
            delimiter = '⟹',
            quoteCharacter = '`')
    void givesItsTree(String text, String tree) {
        assertWithMessage("%s", text).that(Trees.print(text.replace('⏎', '\n'))).isEqualTo(tree);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "order", "desc", "by", "key", "join", "union", "first", "count", "avg", "class", "type", "to", "limit",
                "offset", "query", "from", "_"
            })
    void aQueryWordIsAPlainNameInOperandPosition(String word) {
        String text = """
                from NAME in NAME
                join y in NAME on NAME.id == NAME
                let z = NAME
                where NAME > f(NAME, -NAME) && NAME
                group by NAME into g
                order by NAME desc, NAME
                limit NAME
                select {NAME, a: if NAME then NAME else NAME, b: [NAME]}
                """;
        assertThat(Trees.print(text.replace("NAME", word)))
                .isEqualTo(Trees.print(text).replace("NAME", word));
    }

    @ParameterizedTest
    @ValueSource(strings = {"select", "where", "if", "in", "as", "none", "true", "distinct", "not", "and", "is"})
    void anyWordMayFollowADotOrLabelAField(String word) {
        assertThat(Trees.print("{" + word + ": a." + word + "}"))
                .isEqualTo("RecordOf([" + word + ": Field(a, " + word + ")])");
    }
}
