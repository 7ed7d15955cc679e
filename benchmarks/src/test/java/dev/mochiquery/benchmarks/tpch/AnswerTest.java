package dev.mochiquery.benchmarks.tpch;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerTest {
    private static final Rows.Q5 CHINA = new Rows.Q5("CHINA", 900);
    private static final Rows.Q5 INDIA = new Rows.Q5("INDIA", 500);
    private static final Rows.Q5 JAPAN = new Rows.Q5("JAPAN", 500);
    private static final Answer BY_REVENUE = Answer.ofRecords(Query.Q5, List.of(CHINA, INDIA, JAPAN));

    @Test
    void letsOnlyTiedRowsChangePlaces() {
        assertThat(BY_REVENUE.differenceFrom(List.of(CHINA, JAPAN, INDIA))).isEmpty();
        assertThat(BY_REVENUE.differenceFrom(List.of(INDIA, CHINA, JAPAN))).isPresent();
    }

    @Test
    void wantsEachRowOnce() {
        assertThat(BY_REVENUE.differenceFrom(List.of(CHINA, INDIA))).hasValue("2 rows, not 3");
        assertThat(BY_REVENUE.differenceFrom(List.of(CHINA, INDIA, INDIA))).isPresent();
    }

    @Test
    void allowsForRoundingButNotForACent() {
        assertThat(BY_REVENUE.differenceFrom(List.of(new Rows.Q5("CHINA", Math.nextUp(900.0)), INDIA, JAPAN)))
                .isEmpty();
        assertThat(BY_REVENUE.differenceFrom(List.of(new Rows.Q5("CHINA", 900.01), INDIA, JAPAN)))
                .isPresent();
    }
}
