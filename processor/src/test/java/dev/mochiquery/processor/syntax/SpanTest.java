package dev.mochiquery.processor.syntax;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.processor.diagnostic.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void anOperationCoversItsOperandsAndTheirParentheses() {
        assertThat(spans(" (a + b) * -c.d // note"))
                .containsExactly("(a + b) * -c.d", "a + b", "a", "b", "-c.d", "c.d", "c", "d")
                .inOrder();
    }

    @Test
    void aPipeCoversItsValue() {
        assertThat(spans("xs |> f(1)"))
                .containsExactly("xs |> f(1)", "f", "xs", "1")
                .inOrder();
    }

    @Test
    void bracketsAndQuotesAreInside() {
        assertThat(spans("Row {'a': [r'x'], b: m[1] as int?}"))
                .containsAtLeast("Row {'a': [r'x'], b: m[1] as int?}", "'a'", "[r'x']", "r'x'", "m[1]", "int?")
                .inOrder();
    }

    @Test
    void aClauseEndsWithItsLastToken() {
        assertThat(spans("from x in xs /* a */ left join y in ys on c into m  order by k desc  limit 1 select x"))
                .containsAtLeast("from x in xs", "left join y in ys on c into m", "order by k desc", "limit 1")
                .inOrder();
    }

    @Test
    void aDeclarationEndsBeforeItsSemicolon() {
        assertThat(Trees.spans(Trees.parse("let a = 1; rule p(X) :- q(X); a").declarations()))
                .containsAtLeast("let a = 1", "rule p(X) :- q(X)", "p(X)", "q(X)")
                .inOrder();
    }

    @Test
    void linesAndColumnsCountFromOne() {
        Span span = Trees.parse("let a = 1\r\n\n  let b = 2; a + b").result().span();
        assertThat(List.of(span.line(), span.column())).containsExactly(3, 14).inOrder();
        assertThat(span.snippet()).isEqualTo("let b = 2; a + b\n           ^^^^^");
    }

    private static List<String> spans(String text) {
        return Trees.spans(Trees.parse(text).result());
    }
}
