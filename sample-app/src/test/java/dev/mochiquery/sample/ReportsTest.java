package dev.mochiquery.sample;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 5_000})
    void queriesAgreeWithStreams(int orders) {
        for (Section<?> section : Section.allFor(ShopGenerator.withOrders(orders))) {
            assertThat(section.answer(new ReportsImpl())).isEqualTo(section.answer(new StreamsReports()));
        }
    }

    @Test
    void everySectionShowsFiveRows() {
        for (Section<?> section : Section.allFor(ShopGenerator.withOrders(5_000))) {
            assertThat(section.answer(new ReportsImpl())).hasSize(5);
            assertThat(section.render(new ReportsImpl())).matches("\\p{ASCII}+");
        }
    }

    @Test
    void timingRefusesAnswersThatDiffer() {
        Section<Reports> whoAnswers = new Section<>("Who answers", List::of, new Table<>(List.of()));

        assertThrows(IllegalStateException.class, () -> Timing.of(whoAnswers, new ReportsImpl(), new StreamsReports()));
    }
}
