package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.data.Inputs;
import dev.mochiquery.benchmarks.table.MoneyRace;
import dev.mochiquery.benchmarks.table.Purchase;
import dev.mochiquery.benchmarks.table.PurchaseTable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shows what a table costs to build and to keep, and what it saves in sums of decimals. Each row has a JVM of its own. */
public final class TablesMain {
    private static final String HEAP = "2g";
    private static final String USAGE = """
            Options:
              --rows N  the rows of the largest table                (default: 1000000)
              --runs N  timed runs, of which the median counts       (default: 11)
            """;
    private static final String BUILD_HEADER =
            "| Row | Time to build | Table, bytes a row | List, bytes a row | List/table |\n|---|--:|--:|--:|--:|";

    /** A timed run reads at least so many rows, since one call on a small input is too short for the clock. */
    private static final int ROWS_PER_RUN = 1_000_000;

    private record Settings(int rows, int runs) {}

    private enum RowType {
        FACT,
        PURCHASE
    }

    private TablesMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Settings settings = CommandLine.parseOrExit(() -> parse(args), USAGE);
        System.out.println(Jvm.description() + " Medians of " + settings.runs() + " runs.\n\n" + BUILD_HEADER);
        for (RowType type : RowType.values()) {
            Jvm.relay(HEAP, BuildFork.class, type, settings.rows(), settings.runs());
        }
        System.out.println("\n" + RaceTable.HEADER);
        int[] sizes = IntStream.of(10, 10_000, settings.rows())
                .filter(rows -> rows <= settings.rows())
                .distinct()
                .toArray();
        for (MoneyRace race : MoneyRace.values()) {
            for (int rows : sizes) {
                Jvm.relay(HEAP, RaceFork.class, race, rows, settings.runs());
            }
        }
    }

    private static Settings parse(String... args) {
        int rows = 1_000_000;
        int runs = 11;
        CommandLine line = new CommandLine(args);
        while (line.hasOption()) {
            switch (line.nextOption()) {
                case "--rows" -> rows = line.count(2_000_000);
                case "--runs" -> runs = line.count();
                default -> throw line.unknownOption();
            }
        }
        return new Settings(rows, runs);
    }

    private static String title(Enum<?> subject, int rows) {
        return subject.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ", " + Units.whole(rows) + " rows";
    }

    /** Builds and weighs one table. Arguments: the type of row, the rows and the runs. */
    public static final class BuildFork {
        private BuildFork() {}

        public static void main(String[] args) throws Exception {
            RowType type = RowType.valueOf(args[0]);
            int rows = Integer.parseInt(args[1]);
            int runs = Integer.parseInt(args[2]);
            String cells = switch (type) {
                case FACT -> measured(() -> Inputs.facts(rows), FactTable::of, runs);
                case PURCHASE -> measured(() -> Purchase.generate(rows), PurchaseTable::of, runs);
            };
            System.out.println("| " + title(type, rows) + " | " + cells + " |");
        }

        private static <R> String measured(Supplier<List<R>> rows, Function<List<R>, List<R>> tableOf, int runs)
                throws Exception {
            double nanos = buildNanos(rows.get(), tableOf, runs);
            double tableBytes = bytesPerRow(() -> tableOf.apply(rows.get()));
            double listBytes = bytesPerRow(rows);
            return String.join(
                    " | ",
                    Units.time(nanos),
                    Units.whole(tableBytes),
                    Units.whole(listBytes),
                    Units.ratio(listBytes / tableBytes));
        }

        private static <R> double buildNanos(List<R> list, Function<List<R>, List<R>> tableOf, int runs)
                throws Exception {
            if (!tableOf.apply(list).equals(list)) {
                throw new IllegalStateException("The table's rows differ from the list's.");
            }
            System.gc();
            return Stopwatch.medians(List.of(() -> tableOf.apply(list)), runs)
                    .get(0)
                    .nanos();
        }

        /**
         * What the heap grows by, strings included. G1 rounds a large array up to whole regions, of 1 MB here, so this says
         * little of a small table.
         */
        private static double bytesPerRow(Supplier<? extends List<?>> maker) {
            long before = liveBytes();
            List<?> rows = maker.get();
            try {
                return (double) (liveBytes() - before) / rows.size();
            } finally {
                Reference.reachabilityFence(rows);
            }
        }

        private static long liveBytes() {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
    }

    /** Runs one race at one size, and prints its row. Arguments: the race, the rows and the runs. */
    public static final class RaceFork {
        private RaceFork() {}

        public static void main(String[] args) throws Exception {
            MoneyRace race = MoneyRace.valueOf(args[0]);
            int rows = Integer.parseInt(args[1]);
            Map<String, Callable<?>> entrants = race.entrants(rows);
            RaceTable.agreedResult(entrants);
            System.gc();
            System.out.println(RaceTable.timedRow(
                    title(race, rows), entrants, Integer.parseInt(args[2]), Math.max(1, ROWS_PER_RUN / rows)));
        }
    }
}
