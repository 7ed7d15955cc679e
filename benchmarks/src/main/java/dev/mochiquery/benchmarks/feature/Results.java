package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.Inputs;
import dev.mochiquery.benchmarks.feature.Duel.Contestants;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A filter that passes half of the rows, into each type of result. A lazy one is read to its end. */
final class Results {
    interface Queries {
        String PASSING = "from f in facts where f.k > 100 ";

        @MochiQuery(PASSING + "select f.category")
        List<String> list(List<Fact> facts);

        @MochiQuery(PASSING + "select f.category")
        Set<String> set(List<Fact> facts);

        @MochiQuery(PASSING + "select f.category")
        String[] array(List<Fact> facts);

        @MochiQuery(PASSING + "select f.amount")
        long[] longs(List<Fact> facts);

        @MochiQuery(PASSING + "select {key: f.id, value: f.category}")
        Map<Integer, String> map(List<Fact> facts);

        @MochiQuery(PASSING + "select f.category")
        Stream<String> stream(List<Fact> facts);

        @MochiQuery(PASSING + "select f.bucket")
        IntStream intStream(List<Fact> facts);

        @MochiQuery(PASSING + "select f.amount")
        LongStream longStream(List<Fact> facts);

        @MochiQuery(PASSING + "select f.score")
        DoubleStream doubleStream(List<Fact> facts);

        @MochiQuery(PASSING + "select f.category")
        Iterator<String> iterator(List<Fact> facts);

        @MochiQuery("from f in facts where f.id == id select f.category")
        Optional<String> optional(List<Fact> facts, int id);
    }

    private static final Queries QUERIES = new Results_QueriesImpl();

    private Results() {}

    static List<Duel> duels() {
        return List.of(
                duel("List", QUERIES::list, facts -> categories(facts).toList()),
                duel("Set", QUERIES::set, facts -> categories(facts).collect(toCollection(LinkedHashSet::new))),
                duel("T[]", QUERIES::array, facts -> categories(facts).toArray(String[]::new)),
                duel(
                        "long[]",
                        QUERIES::longs,
                        facts -> passing(facts).mapToLong(Fact::amount).toArray()),
                duel(
                        "Map",
                        QUERIES::map,
                        facts -> passing(facts)
                                .collect(toMap(Fact::id, Fact::category, (a, b) -> a, LinkedHashMap::new))),
                duel(
                        "Stream",
                        facts -> QUERIES.stream(facts).toList(),
                        facts -> categories(facts).toList()),
                duel(
                        "IntStream",
                        facts -> QUERIES.intStream(facts).sum(),
                        facts -> passing(facts).mapToInt(Fact::bucket).sum()),
                duel(
                        "LongStream",
                        facts -> QUERIES.longStream(facts).sum(),
                        facts -> passing(facts).mapToLong(Fact::amount).sum()),
                duel(
                        "DoubleStream",
                        facts -> QUERIES.doubleStream(facts).sum(),
                        facts -> passing(facts).mapToDouble(Fact::score).sum()),
                duel(
                        "Iterator",
                        facts -> totalLength(QUERIES.iterator(facts)),
                        facts -> totalLength(categories(facts).iterator())),
                duel(
                        "Optional",
                        facts -> QUERIES.optional(facts, facts.size() - 1),
                        facts -> lastById(facts, facts.size() - 1)));
    }

    private static Optional<String> lastById(List<Fact> facts, int id) {
        return facts.stream().filter(f -> f.id() == id).map(Fact::category).findFirst();
    }

    private static Duel duel(String type, Function<List<Fact>, Object> mochi, Function<List<Fact>, Object> streams) {
        return new Duel("into " + type, rows -> {
            List<Fact> facts = Inputs.facts(rows);
            return new Contestants(() -> mochi.apply(facts), () -> streams.apply(facts));
        });
    }

    private static Stream<Fact> passing(List<Fact> facts) {
        return facts.stream().filter(f -> f.k() > 100);
    }

    private static Stream<String> categories(List<Fact> facts) {
        return passing(facts).map(Fact::category);
    }

    private static long totalLength(Iterator<String> strings) {
        long length = 0;
        while (strings.hasNext()) {
            length += strings.next().length();
        }
        return length;
    }
}
