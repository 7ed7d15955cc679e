package dev.mochiquery.tests.differential;

import static com.google.common.truth.Truth.assertThat;

import dev.mochiquery.tests.harness.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A query on Spark gives the rows that the written order gives on lists, or is refused when it is compiled. */
@Tag("spark")
class SparkDifferentialTest {
    private static final long SEED = Long.getLong("differential.seed", 0);
    private static final int COUNT = Integer.getInteger("differential.count", 30);
    private static final int SHUFFLES = 30;
    private static final Set<String> REFUSALS = Set.of("not-on-spark", "missing-order");

    private int compared;

    @Test
    void everyQueryGivesWhatItGivesOnLists() throws Throwable {
        List<Query> queries =
                LongStream.range(SEED, SEED + COUNT).mapToObj(Query::draw).toList();
        Batch onLists = Batch.compile(queries, false);
        Batch onSpark = Batch.compileOnSpark(queries);
        List<String> faults = new ArrayList<>();
        for (Query query : queries) {
            SparkQuery variant = SparkQuery.draw(query);
            Optional<Message> rejection = onSpark.rejection(query);
            if (rejection.isEmpty()) {
                fault(variant, onSpark, onLists).ifPresent(faults::add);
            } else if (!REFUSALS.contains(rejection.get().code())) {
                faults.add("Does not compile cleanly, " + variant + "\n  " + rejection.get());
            }
        }
        assertThat(faults).isEmpty();
        assertThat(compared).isAtLeast(COUNT / 3);
    }

    /** A job is slow, so a query runs once, on the data that gives it the most rows. */
    private Optional<String> fault(SparkQuery variant, Batch onSpark, Batch onLists) throws Throwable {
        Query query = variant.query();
        Optional<Dataset> data = Dataset.forQuery(query.seed(), query.scans()).stream()
                .map(Dataset::withoutNoneRows)
                .filter(each -> hasOneAnswer(variant, each, onLists))
                .max(Comparator.comparingInt(
                        each -> onLists.run(query, each).rows().size()));
        if (data.isEmpty()) {
            return Optional.empty();
        }
        compared++;
        Outcome expected = onLists.run(query, data.get());
        Outcome actual = onSpark.run(query, variant.arguments(data.get(), onSpark.build()));
        boolean isAllowedToFail =
                actual.failed() && !actual.crashed() && actual.toString().contains("a Spark column: cannot hold");
        return isAllowedToFail || (!actual.failed() && printed(actual, variant).equals(printed(expected, variant)))
                ? Optional.empty()
                : Optional.of("%s\n  on Spark: %s\n  on lists: %s\n  data: %s"
                        .formatted(variant, actual, expected, data.get()));
    }

    /** Without an order, that is if the lists give the same rows however they are shuffled. */
    private static boolean hasOneAnswer(SparkQuery variant, Dataset data, Batch onLists) {
        Outcome written = onLists.run(variant.query(), data);
        // Shuffles seldom show every row that a limit can take.
        boolean takesAnyRows =
                !variant.hasOrderOfLists() && variant.query().table().mochi().contains(" limit ");
        return !written.failed()
                && !takesAnyRows
                && (variant.hasOrderOfLists()
                        || IntStream.range(0, SHUFFLES)
                                .mapToObj(seed -> onLists.run(variant.query(), data.shuffled(seed)))
                                .allMatch(other -> !other.failed()
                                        && printed(other, variant).equals(printed(written, variant))));
    }

    private static List<String> printed(Outcome outcome, SparkQuery variant) {
        List<String> rows =
                outcome.rows().stream().map(row -> String.valueOf(plain(row))).toList();
        return variant.hasOrderOfLists() ? rows : rows.stream().sorted().toList();
    }

    /** Without what Spark does not keep: a decimal's scale, the sign of a zero, and the last digits of a float. */
    private static Object plain(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(SparkDifferentialTest::plain).toList();
        } else if (value instanceof Map<?, ?> fields) {
            return plain(new ArrayList<>(fields.values()));
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number, new MathContext(10)).stripTrailingZeros();
        }
        return value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
    }
}
