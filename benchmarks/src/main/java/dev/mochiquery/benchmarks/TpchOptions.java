package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.tpch.Layout;
import dev.mochiquery.benchmarks.tpch.Query;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/** The command line of {@link TpchMain}. */
record TpchOptions(
        double scale, List<Layout> layouts, List<Integer> threads, List<Query> queries, int runs, boolean withDuckDb) {
    static final String USAGE = """
            Options:
              --scale X       1 is six million line items                     (default: 1)
              --layouts LIST  any of lists,reversed,tables,indexed            (default: lists,reversed)
              --threads LIST  1, or the number of cores for @parallel: 1,2    (default: 1)
              --queries LIST  numbers from 1 to 22: 1,3,9                     (default: all)
              --runs N        timed calls of each query, after warming up     (default: 5)
              --no-duckdb     compare the layouts only with each other
            """;

    /** The generator divides by the number of suppliers, which is 10,000 times the scale. */
    private static final double SMALLEST_SCALE = 0.001;

    static TpchOptions parse(String... args) {
        double scale = 1;
        List<Layout> layouts = List.of(Layout.LISTS, Layout.REVERSED);
        List<Integer> threads = List.of(1);
        List<Query> queries = List.of(Query.values());
        int runs = 5;
        boolean withDuckDb = true;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--scale" -> scale = Double.parseDouble(line.value("[0-9]*\\.?[0-9]+", "a number"));
                case "--layouts" -> layouts = line.choices(List.of(Layout.values()), Layout::title);
                case "--threads" -> threads = line.choices(List.of(1, parallelThreads()), String::valueOf);
                case "--queries" ->
                    queries = line.choices(
                            List.of(Query.values()), query -> query.name().substring(1));
                case "--runs" -> runs = line.count();
                case "--no-duckdb" -> withDuckDb = false;
                default -> throw line.unknownOption();
            }
        }
        if (scale < SMALLEST_SCALE) {
            throw new IllegalArgumentException("The smallest scale is " + SMALLEST_SCALE + ".");
        }
        TpchOptions options = new TpchOptions(scale, layouts, threads, queries, runs, withDuckDb);
        if (threads.stream().map(options::layoutsOn).anyMatch(List::isEmpty)) {
            throw new IllegalArgumentException("Only the layouts tables and indexed run on more than one thread.");
        }
        return options;
    }

    List<Layout> layoutsOn(int threadCount) {
        return layouts.stream()
                .filter(layout -> threadCount == 1 || layout.hasParallelQueries())
                .toList();
    }

    /** A parallel query uses the common pool and its caller, and DuckDB must be given just as many. */
    private static int parallelThreads() {
        return ForkJoinPool.getCommonPoolParallelism() + 1;
    }
}
