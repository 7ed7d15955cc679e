package dev.mochiquery.benchmarks.datalog;

import dev.mochiquery.benchmarks.datalog.RuleQueries.Pair;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** One program on one kind of graph. Each entrant gives the number of pairs. */
public enum RuleRace {
    CLOSURE_DENSE,
    CLOSURE_SPARSE,
    SAME_GENERATION_DENSE,
    SAME_GENERATION_SPARSE,
    POINTS_TO_DENSE,
    POINTS_TO_SPARSE;

    private static final String CLOSURE = """
            with recursive reach(x, y) as (
                select distinct a, b from edge union select x, b from reach join edge on y = a)
            select count(*) from reach""";
    private static final String SAME_GENERATION = """
            with recursive peer(x, y) as (
                select distinct l.b, r.b from edge l join edge r on l.a = r.a and l.b <> r.b
                union select l.b, r.b from peer join edge l on l.a = x join edge r on r.a = y)
            select count(*) from peer""";

    private static final RuleQueries QUERIES = new RuleQueriesImpl();

    /** The query comes first. */
    public Map<String, Callable<?>> entrants(boolean withStrings) throws SQLException {
        Random random = new Random(1);
        return switch (this) {
            case CLOSURE_DENSE -> closure(anyTo(random, 1_000, 10_000), withStrings);
            case CLOSURE_SPARSE -> closure(forest(random, 100_000, 100_000), withStrings);
            case SAME_GENERATION_DENSE -> sameGeneration(anyTo(random, 500, 3_000), withStrings);
            case SAME_GENERATION_SPARSE -> sameGeneration(forest(random, 50_000, 200), withStrings);
            case POINTS_TO_DENSE -> pointsTo(random, 1_000, 1_000, withStrings);
            case POINTS_TO_SPARSE -> pointsTo(random, 100_000, 50, withStrings);
        };
    }

    /** Ten million pairs, from a chain. */
    public static long largeClosure() {
        return QUERIES.closureOfInts(pairs(4_473, node -> node, node -> node + 1));
    }

    private static List<Pair<Integer>> pairs(int count, IntUnaryOperator from, IntUnaryOperator to) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Pair<>(from.applyAsInt(i), to.applyAsInt(i)))
                .toList();
    }

    private static List<Pair<Integer>> anyTo(Random random, int nodes, int edges) {
        return pairs(edges, unused -> random.nextInt(nodes), unused -> random.nextInt(nodes));
    }

    /** Trees of a given size, in which each node hangs from any earlier one. */
    private static List<Pair<Integer>> forest(Random random, int nodes, int size) {
        return IntStream.range(0, nodes)
                .filter(node -> node % size > 0)
                .mapToObj(node -> new Pair<>(node - 1 - random.nextInt(node % size), node))
                .toList();
    }

    private static List<Pair<String>> named(List<Pair<Integer>> pairs) {
        return pairs.stream()
                .map(pair -> new Pair<>("node-" + pair.from(), "node-" + pair.to()))
                .toList();
    }

    private static Map<String, Callable<?>> of(Callable<Long> query, Callable<Long> byHand) {
        Map<String, Callable<?>> entrants = new LinkedHashMap<>();
        entrants.put("Mochi", query);
        entrants.put("HashSet", byHand);
        return entrants;
    }

    private static Map<String, Callable<?>> closure(List<Pair<Integer>> ints, boolean withStrings) throws SQLException {
        List<Pair<String>> strings = named(ints);
        Map<String, Callable<?>> entrants = withStrings
                ? of(() -> QUERIES.closureOfStrings(strings), () -> new HashSetLoops<String>().closure(strings))
                : of(() -> QUERIES.closureOfInts(ints), () -> new HashSetLoops<Integer>().closure(ints));
        entrants.put("DuckDB", inDuckDb(CLOSURE, ints, withStrings));
        return entrants;
    }

    private static Map<String, Callable<?>> sameGeneration(List<Pair<Integer>> ints, boolean withStrings)
            throws SQLException {
        List<Pair<String>> strings = named(ints);
        Map<String, Callable<?>> entrants = withStrings
                ? of(() -> QUERIES.peersOfStrings(strings), () -> new HashSetLoops<String>().sameGeneration(strings))
                : of(() -> QUERIES.peersOfInts(ints), () -> new HashSetLoops<Integer>().sameGeneration(ints));
        entrants.put("DuckDB", inDuckDb(SAME_GENERATION, ints, withStrings));
        return entrants;
    }

    /** A statement's two variables are in one scope of so many. A recursive CTE cannot join a relation to itself. */
    private static Map<String, Callable<?>> pointsTo(Random random, int variables, int scope, boolean withStrings) {
        List<List<Pair<Integer>>> ints = IntStream.of(4, 1, 5, 5)
                .mapToObj(rarity -> anyTo(random, variables, variables / rarity).stream()
                        .map(pair -> new Pair<>(pair.from(), pair.from() / scope * scope + pair.to() % scope))
                        .toList())
                .toList();
        List<List<Pair<String>>> strings = ints.stream().map(RuleRace::named).toList();
        return withStrings
                ? of(
                        () -> QUERIES.pointsToStrings(strings.get(0), strings.get(1), strings.get(2), strings.get(3)),
                        () -> byHand(strings))
                : of(
                        () -> QUERIES.pointsToInts(ints.get(0), ints.get(1), ints.get(2), ints.get(3)),
                        () -> byHand(ints));
    }

    private static <T> long byHand(List<List<Pair<T>>> program) {
        return new HashSetLoops<T>().pointsTo(program.get(0), program.get(1), program.get(2), program.get(3));
    }

    /** Loading the table is not timed. The connection lasts as long as the race's JVM. */
    private static Callable<Long> inDuckDb(String sql, List<Pair<Integer>> edges, boolean withStrings)
            throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        try (Statement statement = connection.createStatement()) {
            statement.execute("set threads = 1; create table given(a integer, b integer)");
            try (DuckDBAppender appender =
                    connection.unwrap(DuckDBConnection.class).createAppender("main", "given")) {
                for (Pair<Integer> edge : edges) {
                    appender.beginRow().append(edge.from()).append(edge.to()).endRow();
                }
            }
            statement.execute("create table edge as select "
                    + (withStrings ? "'node-' || a as a, 'node-' || b as b" : "a, b") + " from given");
        }
        return () -> {
            try (Statement statement = connection.createStatement();
                    ResultSet result = statement.executeQuery(sql)) {
                result.next();
                return result.getLong(1);
            }
        };
    }
}
