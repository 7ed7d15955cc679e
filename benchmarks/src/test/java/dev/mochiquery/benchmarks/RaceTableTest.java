package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.benchmarks.table.MoneyRace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RaceTableTest {
    @ParameterizedTest
    @EnumSource
    void sumsOfMoneyAgreeWithStreams(MoneyRace race) throws Exception {
        for (int rows : List.of(10, 10_000)) {
            Map<String, Callable<?>> entrants = race.entrants(rows);

            assertThat(RaceTable.agreedResult(entrants))
                    .isEqualTo(entrants.get("Streams").call());
        }
    }

    @Test
    void refusesEntrantsThatDisagree() {
        assertThrows(IllegalStateException.class, () -> RaceTable.agreedResult(Map.of("one", () -> 1, "two", () -> 2)));
    }
}
