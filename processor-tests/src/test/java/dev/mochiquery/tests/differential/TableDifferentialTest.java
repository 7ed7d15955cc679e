package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * A query over columnar tables gives the rows that the written order gives on lists.
 *
 * <p>It asks more than the language promises of a float sum, which may round differently from plan to plan. So a long run
 * reports the odd sum of huge and small floats, as at seeds 743, 1690 and 4271.
 */
class TableDifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 120);
    private static final int BATCH = 200;

    /** What plans say of the ways to read a table. Without them, the test would compare lists with lists. */
    private static final List<String> TECHNIQUES =
            List.of("the columns of", "sieved by", "once for each", "on codes", "kept with the table");

    private final List<String> faults = new ArrayList<>();
    private final Set<String> techniquesSeen = new TreeSet<>();

    @Test
    void everyQueryGivesWhatItGivesOnLists() throws Throwable {
        for (int done = 0; done < COUNT; done += BATCH) {
            List<Query> queries = LongStream.range(SEED + done, SEED + Math.min(done + BATCH, COUNT))
                    .mapToObj(Query::draw)
                    .toList();
            Batch onLists = Batch.compile(queries, false);
            Batch onTables = Batch.compileOnTables(queries);
            for (Query query : queries) {
                fault(TableQuery.draw(query), onTables, onLists).ifPresent(faults::add);
            }
        }
        assertThat(faults).isEmpty();
        if (COUNT >= 100) {
            assertThat(techniquesSeen).containsExactlyElementsIn(TECHNIQUES);
        }
    }

    private Optional<String> fault(TableQuery variant, Batch onTables, Batch onLists) throws Throwable {
        Query query = variant.query();
        Optional<String> rejection = onTables.rejection(query)
                .or(() -> onLists.rejection(query))
                .map(message -> "Does not compile cleanly, " + variant + "\n  " + message);
        if (rejection.isPresent()) {
            return rejection;
        }
        String generated = onTables.build().generatedSource(query.interfaceName() + "Impl");
        TECHNIQUES.stream().filter(generated::contains).forEach(techniquesSeen::add);
        for (Dataset data : TableData.forQuery(query)) {
            Outcome actual = onTables.run(query, variant.arguments(data, onTables.build()));
            Outcome expected = onLists.run(query, data);
            boolean agrees = variant.isParallel() ? actual.sameButForRounding(expected) : actual.sameAs(expected);
            // A plan may avoid an error that the written order meets.
            if (actual.crashed() || expected.crashed() || (!expected.failed() && !agrees)) {
                return Optional.of(
                        "%s\n  on tables: %s\n  on lists:  %s\n  data: %s".formatted(variant, actual, expected, data));
            }
        }
        return Optional.empty();
    }
}
