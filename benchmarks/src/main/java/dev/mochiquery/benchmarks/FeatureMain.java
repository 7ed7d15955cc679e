package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.feature.Duel;
import dev.mochiquery.benchmarks.feature.DuelBenchmark;
import dev.mochiquery.benchmarks.feature.Duels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times each feature beside Streams, and prints Streams' time over Mochi's at each size. An argument, if any, is a
 * regular expression to find in the titles.
 *
 * <p>Each duel gets a JVM of its own, in which its two contestants take turns. A JVM for each timing would take an hour.
 */
public final class FeatureMain {
    private static final String ONE_DUEL = "--duel";

    private FeatureMain() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        if (args.length == 2 && args[0].equals(ONE_DUEL)) {
            for (Size size : Size.values()) {
                System.out.println(Units.ratio(ratio(Duels.titled(args[1]), size)));
            }
            return;
        }
        Pattern titles = Pattern.compile(args.length == 0 ? "" : args[0]);
        List<List<String>> rows = new ArrayList<>();
        for (Duel duel : Duels.ALL) {
            if (titles.matcher(duel.title()).find()) {
                rows.add(inOwnJvm(duel));
                System.err.println(rows.get(rows.size() - 1));
            }
        }
        List<MarkdownTable.Column<List<String>>> columns =
                new ArrayList<>(List.of(MarkdownTable.left("Streams/Mochi", row -> row.get(0))));
        for (Size size : Size.values()) {
            int cell = columns.size();
            columns.add(MarkdownTable.right(size.label, row -> row.get(cell)));
        }
        System.out.print(new MarkdownTable<>(columns).render(rows));
    }

    private static List<String> inOwnJvm(Duel duel) throws IOException, InterruptedException {
        List<String> row = new ArrayList<>(List.of(duel.title()));
        row.addAll(Jvm.fork("2g", FeatureMain.class, ONE_DUEL, duel.title()));
        return row;
    }

    private static double ratio(Duel duel, Size size) throws RunnerException {
        if (!agrees(duel, size.rows)) {
            throw new IllegalStateException(duel.title() + ": the results differ at " + size.label + " rows");
        }
        return nanos(duel, size, "streams") / nanos(duel, size, "mochi");
    }

    static boolean agrees(Duel duel, int rows) {
        Duel.Contestants contestants = duel.load().apply(rows);
        return Objects.deepEquals(
                contestants.mochi().get(), contestants.streams().get());
    }

    private static double nanos(Duel duel, Size size, String contestant) throws RunnerException {
        TimeValue iteration = TimeValue.milliseconds(size == Size.MILLION ? 120 : 70);
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(DuelBenchmark.class.getName() + "." + contestant))
                        .param("title", duel.title())
                        .param("rows", Integer.toString(size.rows))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .warmupIterations(size == Size.MILLION ? 2 : 5)
                        .warmupTime(iteration)
                        .measurementIterations(3)
                        .measurementTime(iteration)
                        .forks(0)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
