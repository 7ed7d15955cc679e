package dev.mochiquery.benchmarks.feature;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeatureTest {
    @Test
    void everyWayToCallEachQueryAgreesWithItsPeers(@TempDir Path directory) throws Exception {
        CompiledQueries queries = new CompiledQueries(directory);
        queries.compile(Feature.all(), System.getProperty("java.class.path"));

        for (Firm firm : List.of(Firm.withTrips(10), Firm.withTrips(20_000))) {
            for (Feature feature : Feature.all()) {
                Object expected = feature.streams().apply(firm);
                for (Function<Firm, Object> contestant : queries.contestants(feature)) {
                    assertWithMessage(
                                    "%s, %s",
                                    feature.title(), contestant.getClass().getName())
                            .that(contestant.apply(firm))
                            .isEqualTo(expected);
                }
            }
        }
    }
}
