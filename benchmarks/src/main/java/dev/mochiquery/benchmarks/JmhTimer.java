package dev.mochiquery.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times each contestant in a JVM of its own, so that none spoils the JIT's profile for another. */
final class JmhTimer {
    private static final String BYTES_PER_CALL = "gc.alloc.rate.norm";

    private JmhTimer() {}

    static Outcome time(Race race, Options options) throws RunnerException {
        List<Score> scores = new ArrayList<>();
        for (Contestant contestant : race.contestants()) {
            scores.add(time(race, contestant, options));
        }
        return new Outcome(race, scores);
    }

    private static Score time(Race race, Contestant contestant, Options options) throws RunnerException {
        Size size = race.size();
        String benchmark = race.shape().type.getCanonicalName() + "." + contestant.name();
        TimeValue iterationTime = TimeValue.milliseconds(size.iterationMillis);
        RunResult result = new Runner(new OptionsBuilder()
                        .include("^" + Pattern.quote(benchmark) + "$")
                        .param("rows", Integer.toString(race.rows()))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .warmupIterations(options.iterations())
                        .warmupTime(iterationTime)
                        .measurementIterations(options.iterations())
                        .measurementTime(iterationTime)
                        .forks(options.forks())
                        .jvmArgsPrepend(Jvm.flags(size.heap).toArray(String[]::new))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        double bytes = Objects.requireNonNull(result.getSecondaryResults().get(BYTES_PER_CALL), BYTES_PER_CALL)
                .getScore();
        return new Score(contestant, result.getPrimaryResult().getScore(), bytes);
    }
}
