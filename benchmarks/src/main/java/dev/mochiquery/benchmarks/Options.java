package dev.mochiquery.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The command line. */
record Options(
        Pattern workloads, List<Size> sizes, Pattern contestants, int forks, int iterations, Optional<Path> chart) {
    static final String USAGE = """
            Options:
              --workloads REGEX    found in a title: W3, W[45], W2.*sparse, pair  (default: all)
              --sizes LIST         any of 10,1K,1M                                (default: all)
              --contestants REGEX  a whole name: mochi|streams, mochiTable.*|hand (default: all)
              --forks N            JVMs for each contestant                       (default: 1)
              --iterations N       warm-up iterations, and as many measured       (default: 4)
              --chart FILE         also draw the times at 1M rows, as SVG
            """;

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    static Options parse(String... args) {
        Pattern workloads = Pattern.compile(".*");
        List<Size> sizes = List.of(Size.values());
        Pattern contestants = Pattern.compile(".*");
        int forks = 1;
        int iterations = 4;
        Optional<Path> chart = Optional.empty();
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--workloads" -> workloads = line.pattern();
                case "--sizes" ->
                    sizes = line.values().stream().map(Size::parse).distinct().toList();
                case "--contestants" -> contestants = line.pattern();
                case "--forks" -> forks = line.count();
                case "--iterations" -> iterations = line.count();
                case "--chart" -> chart = Optional.of(Path.of(line.value()));
                default -> throw line.unknownOption();
            }
        }
        Options options = new Options(workloads, sizes, contestants, forks, iterations, chart);
        if (options.races().isEmpty()) {
            throw new IllegalArgumentException("No benchmark matches these options.");
        }
        chart.ifPresent(options::checkChart);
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

    /** Fails now, and not after ten minutes of timing. */
    private void checkChart(Path file) {
        boolean hasBars = races().stream()
                .filter(WorkloadChart::shows)
                .flatMap(race -> race.contestants().stream())
                .anyMatch(contestant -> contestant.isPeer() || contestant.equals(Contestant.MOCHI));
        if (!hasBars) {
            throw new IllegalArgumentException("--chart needs Mochi or a peer to run on a million rows.");
        }
        Path directory = file.toAbsolutePath().getParent();
        if (directory == null || !Files.isDirectory(directory) || Files.isDirectory(file)) {
            throw new IllegalArgumentException("--chart needs a file in a directory that exists, not '" + file + "'.");
        }
    }
}
