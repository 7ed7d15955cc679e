package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.tpch.Query;
import java.util.Arrays;
import java.util.List;

/** The command line of {@link TpchMain}. */
record TpchOptions(double scale, List<Query> queries, int runs, boolean withDuckDb) {
    static final String USAGE = """
            Options:
              --scale X       1 is six million line items                     (default: 1)
              --queries LIST  numbers from 1 to 22: 1,3,9                     (default: all)
              --runs N        timed calls of each query, after warming up     (default: 5)
              --no-duckdb     compare the two join orders only with each other
            """;

    /** The generator divides by the number of suppliers, which is 10,000 times the scale. */
    private static final double SMALLEST_SCALE = 0.001;

    static TpchOptions parse(String... args) {
        double scale = 1;
        List<Query> queries = List.of(Query.values());
        int runs = 5;
        boolean withDuckDb = true;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--scale" -> scale = Double.parseDouble(line.value("[0-9]*\\.?[0-9]+", "a number"));
                case "--queries" ->
                    queries = line.values().stream()
                            .map(TpchOptions::query)
                            .distinct()
                            .toList();
                case "--runs" -> runs = line.count();
                case "--no-duckdb" -> withDuckDb = false;
                default -> throw line.unknownOption();
            }
        }
        if (scale < SMALLEST_SCALE) {
            throw new IllegalArgumentException("The smallest scale is " + SMALLEST_SCALE + ".");
        }
        return new TpchOptions(scale, queries, runs, withDuckDb);
    }

    private static Query query(String number) {
        return Arrays.stream(Query.values())
                .filter(query -> query.name().equals("Q" + number))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no query '" + number + "'."));
    }
}
