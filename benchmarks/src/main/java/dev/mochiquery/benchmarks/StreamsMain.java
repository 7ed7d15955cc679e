package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.streams.LongRun;
import dev.mochiquery.benchmarks.streams.StreamRace;
import dev.mochiquery.benchmarks.streams.StreamRaces;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Times queries over streams beside hand-written Reactor, with a JVM for each race. */
public final class StreamsMain {
    private static final String HEAP = "1g";
    private static final String LONG_RUN_HEAP = "128m";
    private static final long LONG_RUN_EVENTS = 100_000_000;
    private static final String USAGE = """
        --races NAME,...  of %s (default: all)
        --events N        the events of each stream (default: 100000)
        --runs N          timed runs, of which the median counts (default: 101)
        --unfused         hides that the source is a list, so that it pushes its events as a network would
        --long-run        in place of the races: 100 million events, windows and a slow subscriber in 128 MB
        """.formatted(String.join(", ", StreamRaces.ALL.keySet()));

    private record Settings(List<String> races, int events, int runs, boolean isUnfused, boolean isLongRun) {}

    private StreamsMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Settings settings = CommandLine.parseOrExit(() -> parse(args), USAGE);
        if (settings.isLongRun()) {
            System.out.println(Jvm.description() + " -Xmx" + LONG_RUN_HEAP + ".\n");
            Jvm.relay(LONG_RUN_HEAP, LongRunFork.class);
            return;
        }
        System.out.println(Jvm.description() + " " + settings.events() + (settings.isUnfused() ? " unfused" : "")
                + " events; medians of " + settings.runs() + " runs.\n");
        System.out.println(RaceTable.HEADER);
        for (String race : settings.races()) {
            Jvm.relay(HEAP, Fork.class, race, settings.events(), settings.runs(), settings.isUnfused());
        }
    }

    private static Settings parse(String[] args) {
        List<String> races = List.copyOf(StreamRaces.ALL.keySet());
        int events = 100_000;
        int runs = 101;
        boolean isUnfused = false;
        boolean isLongRun = false;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--races" -> races = line.choices(StreamRaces.ALL.keySet(), name -> name);
                case "--events" -> events = line.count(9_999_999);
                case "--runs" -> runs = line.count();
                case "--unfused" -> isUnfused = true;
                case "--long-run" -> isLongRun = true;
                default -> throw line.unknownOption();
            }
        }
        return new Settings(races, events, runs, isUnfused, isLongRun);
    }

    /** Runs one race, and prints its row. Arguments: the race, the events, the runs and whether to hide the source. */
    public static final class Fork {
        private Fork() {}

        public static void main(String[] args) throws Exception {
            StreamRace race = Objects.requireNonNull(StreamRaces.ALL.get(args[0]))
                    .apply(new StreamRaces(Integer.parseInt(args[1]), Boolean.parseBoolean(args[3])));
            race.requireEqualResults();
            System.out.println(RaceTable.timedRow(race.title(), race.entrants(), Integer.parseInt(args[2])));
        }
    }

    /** Fails if an event is lost, or the heap runs out. */
    public static final class LongRunFork {
        private LongRunFork() {}

        public static void main(String[] args) throws Exception {
            Stopwatch.Timed<Long> run = Stopwatch.once(() -> LongRun.rowsOf(LONG_RUN_EVENTS));
            System.out.println(
                    Units.whole((double) LONG_RUN_EVENTS) + " events gave " + Units.whole((double) run.result())
                            + " rows in " + Units.time(run.cost().nanos()) + ", and none was lost.");
        }
    }
}
