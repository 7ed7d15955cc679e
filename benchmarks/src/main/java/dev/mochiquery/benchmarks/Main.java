package dev.mochiquery.benchmarks;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Checks, times and reports. Progress goes to standard error, so that standard output is only the Markdown. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws ReflectiveOperationException, RunnerException {
        Options options;
        try {
            options = Options.parse(args);
        } catch (IllegalArgumentException e) {
            System.err.print(e.getMessage() + "\n\n" + Options.USAGE);
            System.exit(2);
            return;
        }
        List<Race> races = options.races();
        check(races);
        List<Outcome> outcomes = time(races, options);
        System.out.println(conditions(options));
        System.out.print(Report.of(outcomes));
    }

    private static void check(List<Race> races) throws ReflectiveOperationException {
        System.err.println("Checking that the contestants give equal results");
        for (Race race : races) {
            List<Contestant> dissenters = EqualityCheck.dissenters(race);
            if (!dissenters.isEmpty()) {
                String names = dissenters.stream().map(Contestant::name).collect(joining(", "));
                throw new IllegalStateException(race.title() + ": the result of streams differs from that of " + names);
            }
        }
        // Collect the inputs now, and not beside the first contestant.
        System.gc();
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
                "%n%s %s, G1, %s %s, %d cores. Forks: %d. Measured iterations in each: %d.",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                options.forks(),
                options.iterations());
    }
}
