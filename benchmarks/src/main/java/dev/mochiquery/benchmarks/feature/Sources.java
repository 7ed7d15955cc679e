package dev.mochiquery.benchmarks.feature;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.Inputs;
import dev.mochiquery.benchmarks.feature.Duel.Contestants;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A filter that passes half of the rows, and a sum, over each type of source. */
final class Sources {
    interface Queries {
        String OF_FACTS = "from f in source where f.k > 100 select sum(f.amount)";
        String OF_NUMBERS = "from x in source where x > 100 select sum(x)";

        @MochiQuery(OF_FACTS)
        long collection(Collection<Fact> source);

        @MochiQuery(OF_FACTS)
        long array(Fact[] source);

        @MochiQuery(OF_FACTS)
        long iterable(Iterable<Fact> source);

        @MochiQuery(OF_FACTS)
        long iterator(Iterator<Fact> source);

        @MochiQuery(OF_FACTS)
        long stream(Stream<Fact> source);

        @MochiQuery("from e in source where e.value.k > 100 select sum(e.value.amount)")
        long map(Map<Integer, Fact> source);

        @MochiQuery(OF_NUMBERS)
        long longs(long[] source);

        @MochiQuery(OF_NUMBERS)
        long intStream(IntStream source);

        @MochiQuery(OF_NUMBERS)
        long longStream(LongStream source);

        @MochiQuery(OF_NUMBERS)
        double doubleStream(DoubleStream source);
    }

    private static final Queries QUERIES = new Sources_QueriesImpl();

    private Sources() {}

    @SuppressWarnings("JdkObsolete") // A LinkedList is one of the sources to be timed.
    static List<Duel> duels() {
        return List.of(
                duel("Set", LinkedHashSet::new, QUERIES::collection, set -> sum(set.stream())),
                duel("LinkedList", LinkedList::new, QUERIES::collection, list -> sum(list.stream())),
                duel("T[]", facts -> facts.toArray(Fact[]::new), QUERIES::array, array -> sum(Arrays.stream(array))),
                duel(
                        "Iterable",
                        facts -> facts,
                        QUERIES::iterable,
                        all -> sum(StreamSupport.stream(all.spliterator(), false))),
                duel(
                        "Iterator",
                        facts -> facts,
                        facts -> QUERIES.iterator(facts.iterator()),
                        facts -> sum(
                                StreamSupport.stream(Spliterators.spliteratorUnknownSize(facts.iterator(), 0), false))),
                duel("Stream", facts -> facts, facts -> QUERIES.stream(facts.stream()), facts -> sum(facts.stream())),
                duel("Map", Sources::byId, QUERIES::map, map -> sum(map.values().stream())),
                duel(
                        "long[]",
                        Sources::longs,
                        QUERIES::longs,
                        longs -> Arrays.stream(longs).filter(x -> x > 100).sum()),
                duel(
                        "IntStream",
                        facts -> facts.stream().mapToInt(f -> (int) f.k()).toArray(),
                        ints -> QUERIES.intStream(Arrays.stream(ints)),
                        ints -> Arrays.stream(ints)
                                .filter(x -> x > 100)
                                .asLongStream()
                                .sum()),
                duel(
                        "LongStream",
                        Sources::longs,
                        longs -> QUERIES.longStream(Arrays.stream(longs)),
                        longs -> Arrays.stream(longs).filter(x -> x > 100).sum()),
                duel(
                        "DoubleStream",
                        facts -> facts.stream().mapToDouble(f -> (double) f.k()).toArray(),
                        doubles -> QUERIES.doubleStream(Arrays.stream(doubles)),
                        doubles -> Arrays.stream(doubles).filter(x -> x > 100).sum()));
    }

    private static <S> Duel duel(
            String type, Function<List<Fact>, S> convert, Function<S, Object> mochi, Function<S, Object> streams) {
        return new Duel("from " + type, rows -> {
            S source = convert.apply(Inputs.facts(rows));
            return new Contestants(() -> mochi.apply(source), () -> streams.apply(source));
        });
    }

    private static long sum(Stream<Fact> facts) {
        return facts.filter(f -> f.k() > 100).mapToLong(Fact::amount).sum();
    }

    private static long[] longs(List<Fact> facts) {
        return facts.stream().mapToLong(Fact::k).toArray();
    }

    private static Map<Integer, Fact> byId(List<Fact> facts) {
        Map<Integer, Fact> map = new LinkedHashMap<>();
        facts.forEach(fact -> map.put(fact.id(), fact));
        return map;
    }
}
