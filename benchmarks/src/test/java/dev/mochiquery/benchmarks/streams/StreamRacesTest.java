package dev.mochiquery.benchmarks.streams;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.function.Function;
import org.junit.jupiter.api.Test;

class StreamRacesTest {
    @Test
    void everyPeerAgreesWithItsQuery() throws Exception {
        for (Function<StreamRaces, StreamRace> race : StreamRaces.ALL.values()) {
            race.apply(new StreamRaces(2550, false)).requireEqualResults();
            race.apply(new StreamRaces(2550, true)).requireEqualResults();
        }
    }

    @Test
    void aPeerThatDisagreesIsRefused() {
        StreamRace race = StreamRace.of("One", () -> 1).beside("two", () -> 2);
        assertThrows(IllegalStateException.class, race::requireEqualResults);
    }

    @Test
    void theLongRunHasARowForEachShopAndSecond() {
        assertThat(LongRun.rowsOf(5000)).isEqualTo(500);
    }
}
