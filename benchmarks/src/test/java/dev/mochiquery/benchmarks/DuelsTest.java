package dev.mochiquery.benchmarks;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.mochiquery.benchmarks.feature.Duel;
import dev.mochiquery.benchmarks.feature.Duels;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelsTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 1_000})
    void everyQueryAgreesWithItsStreamsTwin(int rows) {
        for (Duel duel : Duels.ALL) {
            assertWithMessage(duel.title()).that(FeatureMain.agrees(duel, rows)).isTrue();
        }
    }
}
