package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.files.FileRace;
import dev.mochiquery.benchmarks.files.FormatRaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Times loading and saving beside each format's usual library, with a JVM for each format. */
public final class FilesMain {
    private static final String HEAP = "4g";
    private static final String USAGE =
            """
        --formats NAME,...  of %s (default: all)
        --rows N            the rows of each file (default: 1000000)
        --runs N            timed runs, of which the median counts (default: 5)
        """.formatted(String.join(", ", FormatRaces.all().keySet()));

    private record Settings(List<String> formats, int rows, int runs) {}

    private FilesMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Settings settings = CommandLine.parseOrExit(() -> parse(args), USAGE);
        System.out.println(
                Jvm.description() + " " + settings.rows() + " rows; medians of " + settings.runs() + " runs.\n");
        System.out.println(RaceTable.HEADER);
        for (String format : settings.formats()) {
            Jvm.relay(HEAP, Fork.class, format, settings.rows(), settings.runs());
        }
    }

    private static Settings parse(String[] args) {
        List<String> formats = List.copyOf(FormatRaces.all().keySet());
        int rows = 1_000_000;
        int runs = 5;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--formats" -> formats = line.choices(FormatRaces.all().keySet(), name -> name);
                case "--rows" -> rows = line.count(99_999_999);
                case "--runs" -> runs = line.count();
                default -> throw line.unknownOption();
            }
        }
        return new Settings(formats, rows, runs);
    }

    /** Runs one format's races, and prints a row for each. Arguments: the format, the rows and the runs. */
    public static final class Fork {
        private Fork() {}

        public static void main(String[] args) throws Exception {
            Path folder = Files.createTempDirectory("races");
            try {
                FormatRaces format = Objects.requireNonNull(FormatRaces.all().get(args[0]));
                for (FileRace race : format.prepare(folder, Integer.parseInt(args[1]))) {
                    requireEqualOutcomes(race);
                    System.out.println(timed(race, Integer.parseInt(args[2])));
                }
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> file.toFile().delete());
                }
            }
        }

        private static void requireEqualOutcomes(FileRace race) throws Exception {
            Object expected = race.entrants().get(0).outcome().call();
            for (FileRace.Entrant peer :
                    race.entrants().subList(1, race.entrants().size())) {
                if (!expected.equals(peer.outcome().call())) {
                    throw new IllegalStateException(peer.name() + " disagrees with the query in: " + race.title());
                }
            }
        }

        private static String timed(FileRace race, int runs) throws Exception {
            Map<String, Callable<?>> entrants = new LinkedHashMap<>();
            race.entrants().forEach(entrant -> entrants.put(entrant.name(), entrant.work()));
            return RaceTable.timedRow(race.title(), entrants, runs);
        }
    }
}
