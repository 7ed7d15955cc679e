package dev.mochiquery.benchmarks;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Checks, times and reports. Progress goes to standard error, so that standard output is only the Markdown. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException, RunnerException {
        Options options = CommandLine.parseOrExit(() -> Options.parse(args), Options.USAGE);
        List<Race> races = options.races();
        EqualityCheck.require(races);
        List<Outcome> outcomes = time(races, options);
        System.out.println(conditions(options));
        System.out.print(Report.of(outcomes));
        if (options.chart().isPresent()) {
            Files.writeString(options.chart().get(), WorkloadChart.svg(outcomes));
        }
    }

    private static List<Outcome> time(List<Race> races, Options options) throws RunnerException {
        List<Outcome> outcomes = new ArrayList<>();
        for (Race race : races) {
            Outcome outcome = JmhTimer.time(race, options);
            outcomes.add(outcome);
            String times = outcome.scores().stream()
                    .sorted(comparingDouble(Score::nanos))
                    .map(score -> score.contestant().name() + " " + Units.time(score.nanos()))
                    .collect(joining(", "));
            System.err.println("[" + outcomes.size() + "/" + races.size() + "] " + race.title() + ": " + times);
        }
        return outcomes;
    }

    private static String conditions(Options options) {
        return String.format(
                Locale.US,
                "%n%s Forks: %d. Measured iterations in each: %d.",
                Jvm.description(),
                options.forks(),
                options.iterations());
    }
}
