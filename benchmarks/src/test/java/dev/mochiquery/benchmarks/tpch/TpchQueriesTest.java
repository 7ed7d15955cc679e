package dev.mochiquery.benchmarks.tpch;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TpchQueriesTest {
    private static final Tables TABLES = Tables.generate(ShippedAnswers.SCALE);

    @ParameterizedTest
    @EnumSource
    void givesTheShippedAnswer(Query query) {
        assertGives(ShippedAnswers.of(query), TABLES);
    }

    /** At the shipped scale, Q8 gives only zeros and Q17 sums no rows, which a wrong query could match too. */
    @Test
    void agreesWithDuckDbWhereTheShippedAnswerSaysLittle() throws Exception {
        Tables larger = Tables.generate(0.03);
        try (DuckDb duckDb = new DuckDb(larger)) {
            for (Query query : List.of(Query.Q8, Query.Q17)) {
                assertGives(Answer.ofValues(query, duckDb.prepare(query).call()), larger);
            }
        }
    }

    private static void assertGives(Answer answer, Tables tables) {
        for (JoinOrder order : JoinOrder.values()) {
            assertWithMessage("%s, %s", answer.query(), order)
                    .that(answer.differenceFrom(answer.query().run(order, tables))
                            .orElse(null))
                    .isNull();
        }
    }
}
