package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.scaling.Keys;
import dev.mochiquery.benchmarks.scaling.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The command line of {@link ScalingMain}. */
record ScalingOptions(List<Case> cases, List<Integer> sizes, int runs) {
    static final String USAGE = """
            Options:
              --cases REGEX  found in a title: join, sort.*Zipf, hot      (default: all)
              --rows N       the smallest of the three sizes              (default: 100000)
              --runs N       timed calls at each size, after warming up   (default: 5)
            """;

    record Case(Operation operation, Keys keys) {
        String title() {
            return operation.title + ", " + keys.title;
        }
    }

    static ScalingOptions parse(String... args) {
        Pattern titles = Pattern.compile("");
        int rows = 100_000;
        int runs = 5;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--cases" -> titles = line.pattern();
                case "--rows" -> rows = line.count(100_000);
                case "--runs" -> runs = line.count();
                default -> throw line.unknownOption();
            }
        }
        return new ScalingOptions(casesMatching(titles), List.of(rows, 10 * rows, 100 * rows), runs);
    }

    private static List<Case> casesMatching(Pattern titles) {
        List<Case> cases = new ArrayList<>();
        for (Operation operation : Operation.values()) {
            for (Keys keys : Keys.values()) {
                Case candidate = new Case(operation, keys);
                if (titles.matcher(candidate.title()).find()) {
                    cases.add(candidate);
                }
            }
        }
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("No case matches '" + titles + "'.");
        }
        return cases;
    }
}
