package dev.mochiquery.benchmarks;

import static dev.mochiquery.benchmarks.MarkdownTable.left;
import static dev.mochiquery.benchmarks.MarkdownTable.right;

import com.google.common.io.MoreFiles;
import dev.mochiquery.benchmarks.tpch.Answer;
import dev.mochiquery.benchmarks.tpch.Query;
import dev.mochiquery.benchmarks.tpch.SparkDatabase;
import dev.mochiquery.benchmarks.tpch.Tables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Checks and times TPC-H on Spark, from Parquet files, beside Spark SQL. Give it {@code -Xmx6g} at scale 1. */
public final class SparkMain {
    private static final String USAGE = """
            --scale S        TPC-H's scale factor (1)
            --runs N         timed calls of each query (3)
            --queries Q1,Q6  only these
            """;
    private static final int THREADS = 2;

    private record Options(double scale, int runs, List<Query> queries) {
        static Options parse(String... args) {
            double scale = 1;
            int runs = 3;
            List<Query> queries = List.of(Query.values());
            CommandLine line = new CommandLine(args);
            while (line.hasOption()) {
                switch (line.nextOption()) {
                    case "--scale" -> scale = Double.parseDouble(line.value("[0-9]*\\.?[0-9]+", "a number"));
                    case "--runs" -> runs = line.count();
                    case "--queries" -> queries = line.choices(List.of(Query.values()), Query::name);
                    default -> throw line.unknownOption();
                }
            }
            return new Options(scale, runs, queries);
        }
    }

    private record Times(String work, double ours, double theirs) {}

    private SparkMain() {}

    public static void main(String[] args) throws Exception {
        Options options = CommandLine.parseOrExit(() -> Options.parse(args), USAGE);
        Path folder = Files.createTempDirectory("tpch");
        try (SparkDatabase database = new SparkDatabase(folder, Tables.generate(options.scale()), THREADS)) {
            System.gc();
            List<Times> rows = new ArrayList<>();
            for (Query query : options.queries()) {
                check(Answer.ofValues(query, database.runSql(query)), database.run(query));
                rows.add(time(query.name(), () -> database.run(query), () -> database.runSql(query), options));
            }
            System.out.println(table("Spark SQL", rows));
            System.out.println("Geometric mean: "
                    + Units.ratio(GeometricMean.of(
                            rows.stream().map(row -> row.ours() / row.theirs()).toList())) + "\n");
            check(Answer.ofRecords(Query.Q6, List.of(database.q6WithLambdas())), database.run(Query.Q6));
            System.out.println(table(
                    "lambdas", List.of(time("Q6", () -> database.run(Query.Q6), database::q6WithLambdas, options))));
        } finally {
            MoreFiles.deleteRecursively(folder);
        }
    }

    private static void check(Answer answer, List<? extends Record> result) {
        answer.differenceFrom(result).ifPresent(difference -> {
            throw new IllegalStateException(answer.query() + ": " + difference);
        });
    }

    /** The check has warmed both up. */
    private static Times time(String work, Callable<?> ours, Callable<?> theirs, Options options) throws Exception {
        List<Cost> costs = Stopwatch.mediansOfWarm(List.of(ours, theirs), options.runs());
        Times times = new Times(work, costs.get(0).nanos(), costs.get(1).nanos());
        System.err.println(work + ": " + Units.time(times.ours()) + " / " + Units.time(times.theirs()));
        return times;
    }

    private static String table(String peer, List<Times> rows) {
        return new MarkdownTable<Times>(List.of(
                        left("Query", Times::work),
                        right("Mochi", row -> Units.time(row.ours())),
                        right(peer, row -> Units.time(row.theirs())),
                        right("Mochi / " + peer, row -> Units.ratio(row.ours() / row.theirs()))))
                .render(rows);
    }
}
