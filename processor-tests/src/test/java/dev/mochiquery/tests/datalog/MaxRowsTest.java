package dev.mochiquery.tests.datalog;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.tests.harness.Build;
import dev.mochiquery.tests.harness.Javac;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The option that limits the facts of a relation whose rules invent values. */
class MaxRowsTest {
    private static final String QUERIES = """
            package limited;

            import dev.mochiquery.MochiQuery;
            import java.util.List;

            public interface Rules {
                @MochiQuery("fact n(1); rule n(N + 1) :- n(N), N < last; count(query n(_))")
                long counted(int last);

                @MochiQuery("rule p(X) :- given(X); rule p(X) :- p(Y), given(X), X > Y; count(query p(_))")
                long copied(List<Integer> given);
            }
            """;

    private static Build limitedTo(String rows) {
        return new Javac().withOptions("-Amochi.datalog.maxRows=" + rows).compile("limited.Rules", QUERIES);
    }

    @Test
    void onlyRelationsThatInventValuesAreLimited() throws Throwable {
        Build build = limitedTo("1_000");
        List<Integer> many = IntStream.range(0, 1_001).boxed().toList();

        assertThat(build.call("limited.RulesImpl", "counted", 1_000)).isEqualTo(1_000L);
        assertThat(build.call("limited.RulesImpl", "copied", many)).isEqualTo(1_001L);
        assertThat(assertThrows(MochiQueryException.class, () -> build.call("limited.RulesImpl", "counted", 1_001)))
                .hasMessageThat()
                .contains("the relation n has passed 1000 rows");
    }

    @Test
    void theLimitIsAPositiveNumber() {
        for (String rows : List.of("many", "0", "-5", "1e6", "99999999999999999999")) {
            Build build = limitedTo(rows);

            assertThat(build.succeeded()).isFalse();
            assertThat(build.problems().toString()).containsMatch("mochi.datalog.maxRows.* must be a positive number");
        }
    }
}
