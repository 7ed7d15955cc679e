package dev.mochiquery.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The command line. */
record Options(Pattern workloads, List<Size> sizes, Pattern contestants, int forks, int iterations) {
    static final String USAGE = """
            Options:
              --workloads REGEX    found in a title: W3, W[45], W2.*sparse, pair  (default: all)
              --sizes LIST         any of 10,1K,1M                                (default: all)
              --contestants REGEX  a whole name: mochi|streams, mochi|tuned.*     (default: all)
              --forks N            JVMs for each contestant                       (default: 1)
              --iterations N       warm-up iterations, and as many measured       (default: 4)
            """;

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    static Options parse(String... args) {
        Pattern workloads = Pattern.compile(".*");
        List<Size> sizes = List.of(Size.values());
        Pattern contestants = Pattern.compile(".*");
        int forks = 1;
        int iterations = 4;
        for (int i = 0; i < args.length; i += 2) {
            switch (args[i]) {
                case "--workloads" -> workloads = Pattern.compile(valueOf(args, i), Pattern.CASE_INSENSITIVE);
                case "--sizes" ->
                    sizes = Arrays.stream(valueOf(args, i).split(",", -1))
                            .map(Size::parse)
                            .distinct()
                            .toList();
                case "--contestants" -> contestants = Pattern.compile(valueOf(args, i), Pattern.CASE_INSENSITIVE);
                case "--forks" -> forks = countOf(args, i);
                case "--iterations" -> iterations = countOf(args, i);
                default -> throw new IllegalArgumentException("There is no option '" + args[i] + "'.");
            }
        }
        Options options = new Options(workloads, sizes, contestants, forks, iterations);
        if (options.races().isEmpty()) {
            throw new IllegalArgumentException("No benchmark matches these options.");
        }
        return options;
    }

    List<Race> races() {
        List<Race> races = new ArrayList<>();
        for (Size size : sizes) {
            for (Shape shape : Shape.values()) {
                List<Contestant> chosen = shape.contestants().stream()
                        .filter(contestant ->
                                contestants.matcher(contestant.name()).matches())
                        .toList();
                if (workloads.matcher(shape.title).find() && !chosen.isEmpty()) {
                    races.add(new Race(shape, size, chosen));
                }
            }
        }
        return races;
    }

    private static String valueOf(String[] args, int option) {
        if (option + 1 == args.length) {
            throw new IllegalArgumentException(args[option] + " needs a value.");
        }
        return args[option + 1];
    }

    private static int countOf(String[] args, int option) {
        String value = valueOf(args, option);
        if (!value.matches("[1-9][0-9]{0,3}")) {
            throw new IllegalArgumentException(args[option] + " needs a number from 1 to 9999, not '" + value + "'.");
        }
        return Integer.parseInt(value);
    }
}
