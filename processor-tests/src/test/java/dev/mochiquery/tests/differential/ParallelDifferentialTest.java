package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A query with {@code @parallel} gives the rows, or the exception, that it gives without. */
class ParallelDifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 120);
    private static final int BATCH = 200;

    @Test
    void everyQueryDoesAsItsSerialPlanDoes() {
        List<String> faults = new ArrayList<>();
        for (int done = 0; done < COUNT; done += BATCH) {
            List<Query> queries = LongStream.range(SEED + done, SEED + Math.min(done + BATCH, COUNT))
                    .mapToObj(Query::draw)
                    .filter(query -> !query.lazy())
                    .toList();
            Batch serial = Batch.compile(queries, true);
            Batch parallel = Batch.compileInParallel(queries);
            queries.forEach(query -> fault(query, parallel, serial).ifPresent(faults::add));
        }
        assertThat(faults).isEmpty();
    }

    private static Optional<String> fault(Query query, Batch parallel, Batch serial) {
        if (parallel.rejection(query).isPresent()) {
            return parallel.rejection(query).map(message -> "Does not compile cleanly, " + query + "\n  " + message);
        }
        for (Dataset data : Dataset.forQuery(query.seed(), query.scans())) {
            Outcome actual = parallel.run(query, data);
            Outcome expected = serial.run(query, data);
            if (!actual.sameButForRounding(expected)) {
                return Optional.of(
                        "%s\n  parallel: %s\n  serial:   %s\n  data: %s".formatted(query, actual, expected, data));
            }
        }
        return Optional.empty();
    }
}
