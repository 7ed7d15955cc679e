package dev.mochiquery.benchmarks.tpch;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TpchQueriesTest {
    private static final Map<Layout, Engine> ENGINES = enginesOf(Tables.generate(ShippedAnswers.SCALE));

    @ParameterizedTest
    @EnumSource
    void givesTheShippedAnswer(Query query) {
        assertGives(ShippedAnswers.of(query), ENGINES);
    }

    /** At the shipped scale, Q8 gives only zeros and Q17 sums no rows, which a wrong query could match too. */
    @Test
    void agreesWithDuckDbWhereTheShippedAnswerSaysLittle() throws Exception {
        Tables larger = Tables.generate(0.03);
        Map<Layout, Engine> engines = enginesOf(larger);
        try (DuckDb duckDb = new DuckDb(larger)) {
            for (Query query : List.of(Query.Q8, Query.Q17)) {
                assertGives(Answer.ofValues(query, duckDb.prepare(query).call()), engines);
            }
        }
    }

    @Test
    void twinsHaveTheComponentsOfTheirRecords() throws ClassNotFoundException {
        assertThat(Twins.class.getClasses()).hasLength(Tables.class.getRecordComponents().length);
        for (Class<?> twin : Twins.class.getClasses()) {
            Class<?> original = Class.forName(twin.getName().replace("Twins$Indexed", ""));
            assertThat(Arrays.toString(twin.getRecordComponents()))
                    .isEqualTo(Arrays.toString(original.getRecordComponents()));
        }
    }

    private static Map<Layout, Engine> enginesOf(Tables tables) {
        return Maps.toMap(List.of(Layout.values()), layout -> layout.load(tables, (table, nanos) -> {}));
    }

    private static void assertGives(Answer answer, Map<Layout, Engine> engines) {
        engines.forEach((layout, engine) -> {
            for (boolean inParallel : layout.hasParallelQueries() ? List.of(false, true) : List.of(false)) {
                assertWithMessage("%s, %s, in parallel: %s", answer.query(), layout, inParallel)
                        .that(answer.differenceFrom(engine.run(answer.query(), inParallel))
                                .orElse(null))
                        .isNull();
            }
        });
    }
}
