package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 120);
    private static final int BATCH = 200;

    @Test
    void everyPlanAgreesWithDuckDb() throws SQLException {
        try (DuckDb duckDb = new DuckDb()) {
            Referee referee = new Referee(duckDb);
            for (int done = 0; done < COUNT; done += BATCH) {
                List<Query> queries = draw(SEED + done, Math.min(BATCH, COUNT - done));
                Batch optimised = Batch.compile(queries, true);
                Batch written = Batch.compile(queries, false);
                for (Query query : queries) {
                    referee.judge(query, optimised, written);
                }
            }
            System.out.println(referee.summary());
            assertWithMessage(referee.summary()).that(referee.faults()).isEmpty();
            // An excuse that grew too broad would otherwise pass unseen.
            assertThat(referee.comparedWithDuckDb()).isAtLeast(COUNT < 100 ? 0 : COUNT * 2 / 3);
        }
    }

    @Test
    void catchesAPlantedBug() throws SQLException {
        List<Query> queries = draw(0, 200).stream()
                .filter(query -> query.table().mochi().contains(" <= "))
                .limit(15)
                .toList();
        Batch sound = Batch.compile(queries, true);
        Batch broken = sound.edit(queries, source -> source.replace(" <= ", " < "));

        assertThat(faults(queries, sound, sound)).isEmpty();
        assertThat(faults(queries, broken, sound)).contains("Differs from the written order");
        // When both plans have the bug, only DuckDB can tell.
        assertThat(faults(queries, broken, broken)).contains("Differs from DuckDB");
    }

    private static String faults(List<Query> queries, Batch optimised, Batch written) throws SQLException {
        try (DuckDb duckDb = new DuckDb()) {
            Referee referee = new Referee(duckDb);
            for (Query query : queries) {
                referee.judge(query, optimised, written);
            }
            return String.join("\n", referee.faults());
        }
    }

    private static List<Query> draw(long firstSeed, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> Query.draw(firstSeed + n))
                .toList();
    }
}
