package dev.mochiquery.benchmarks.tpch;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("all-builds")
class SparkQueriesTest {
    private static SparkDatabase database;

    @BeforeAll
    static void writeFiles(@TempDir Path folder) {
        database = new SparkDatabase(folder, Tables.generate(ShippedAnswers.SCALE), 2);
    }

    @AfterAll
    static void stop() {
        database.close();
    }

    @ParameterizedTest
    @EnumSource
    void givesTheShippedAnswer(Query query) {
        assertThat(ShippedAnswers.of(query).differenceFrom(database.run(query))).isEmpty();
    }
}
