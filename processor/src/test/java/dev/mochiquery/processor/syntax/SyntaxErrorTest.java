package dev.mochiquery.processor.syntax;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.ProblemCode;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "errors.txt", delimiter = '⟹', quoteCharacter = '`')
    void isOneProblemAtItsPlace(String marked, String code, String words) {
        String text = marked.replace("«", "").replace("»", "");
        List<Problem> problems = problems(text.replace('⏎', '\n'));
        assertWithMessage("%s", marked).that(problems).hasSize(1);
        Span span = problems.get(0).span();
        assertThat(new StringBuilder(text)
                        .insert(span.end(), '»')
                        .insert(span.start(), '«')
                        .toString())
                .isEqualTo(marked);
        assertThat(problems.get(0).code().id()).isEqualTo("mochi:" + code);
        assertThat(problems.get(0).message()).contains(words);
    }

    @Test
    void goesOnAtTheNextClause() {
        assertThat(problems("from x in xs where a + * 1 where b and c order by / select x").stream()
                        .map(problem -> problem.span().text())
                        .toList())
                .containsExactly("*", "and", "/")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "[",
                "{a: ",
                "-",
                "!",
                "f(",
                "a[",
                "x => ",
                "if a then ",
                "match a {1 => ",
                "from a in ",
                "a |> f |> ",
                "a.",
                "load "
            })
    void deepNestingIsAnErrorAndNotAStackOverflow(String opening) {
        assertThat(problems(opening.repeat(50_000) + "a").stream()
                        .map(Problem::code)
                        .toList())
                .containsExactly(ProblemCode.TOO_LARGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"if a {b} else ", "if a then b else ", "a + "})
    void aLongChainIsNotNesting(String link) {
        assertThat(problems(link.repeat(50_000) + "if a {b}")).isEmpty();
    }

    @Test
    void anyTextGivesATreeOrAProblemThatCanBeShown() {
        List<String> words = List.of("""
                from x in xs where select distinct join left on into group by having order desc if then else match let \
                fun rule fact forall query load save to with as over window limit not union all ( ) [ ] { } , : :- ; . \
                ?. ?? ? |> => = == < - ! @ 1 1.5 's' ' \\ /* # _""".split(" ", -1));
        Random random = new Random(1);
        for (int trial = 0; trial < 20_000; trial++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? "from x in xs " : "");
            for (int count = random.nextInt(10); count > 0; count--) {
                text.append(words.get(random.nextInt(words.size()))).append(random.nextInt(8) == 0 ? '\n' : ' ');
            }
            Report report = new Report();
            boolean parsed =
                    Parser.parse(new QueryText(text.toString()), report).isPresent();
            assertWithMessage("%s", text).that(parsed || report.hasErrors()).isTrue();
            report.problems()
                    .forEach(problem -> assertThat(problem.span().snippet()).endsWith("^"));
        }
    }

    private static List<Problem> problems(String text) {
        Report report = new Report();
        Parser.parse(new QueryText(text), report);
        return report.problems();
    }
}
