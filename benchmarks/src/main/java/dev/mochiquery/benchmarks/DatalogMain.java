package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.datalog.RuleRace;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times Datalog beside hand-written loops and DuckDB, with a JVM for each race. */
public final class DatalogMain {
    private static final String HEAP = "2g";
    private static final String LARGE_HEAP = "1g";
    private static final int RUNS = 3;

    private DatalogMain() {}

    /** The arguments name the races to run. Without any, all run. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println(Jvm.description() + " Medians of " + RUNS + " runs.\n");
        System.out.println(RaceTable.HEADER);
        for (RuleRace race : RuleRace.values()) {
            if (args.length == 0 || List.of(args).contains(race.name())) {
                for (String columns : List.of("int", "string")) {
                    Jvm.relay(HEAP, Fork.class, race.name(), columns);
                }
            }
        }
        Jvm.relay(LARGE_HEAP, LargeFork.class);
    }

    /** Runs one race, and prints its row. Arguments: the race, and the type of its columns. */
    public static final class Fork {
        private Fork() {}

        public static void main(String[] args) throws Exception {
            Map<String, Callable<?>> entrants = RuleRace.valueOf(args[0]).entrants(args[1].equals("string"));
            String title = String.format(
                    Locale.US,
                    "%s, %s: %,d pairs",
                    args[0].toLowerCase(Locale.ROOT).replace('_', ' '),
                    args[1],
                    (Long) RaceTable.agreedResult(entrants));
            System.out.println(RaceTable.timedRow(title, entrants, RUNS));
        }
    }

    /** Fails if the heap runs out. */
    public static final class LargeFork {
        private LargeFork() {}

        public static void main(String[] args) throws Exception {
            Stopwatch.Timed<Long> run = Stopwatch.once(RuleRace::largeClosure);
            System.out.println("\nWith -Xmx" + LARGE_HEAP + ", " + Units.whole((double) run.result()) + " pairs took "
                    + Units.time(run.cost().nanos()) + ".");
        }
    }
}
