package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.mochiquery.benchmarks.feature.CompiledQueries;
import dev.mochiquery.benchmarks.feature.Feature;
import dev.mochiquery.benchmarks.feature.Firm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Times one feature. Arguments: the directory of its compiled queries, its title, and the sizes. */
public final class FeatureFork {
    /** Short calls are repeated until they fill this. */
    private static final double RUN_NANOS = 4e6;

    private static final double WARM_UP_NANOS = 1.2e9;

    /** A round is a run of each contestant. The longer it takes, the fewer are timed. */
    private static final double QUICK_ROUND_NANOS = 0.1e9;

    private static final double LONG_ROUND_NANOS = 2e9;

    private FeatureFork() {}

    public static void main(String[] args) throws Exception {
        Feature feature = Feature.all().stream()
                .filter(each -> each.title().equals(args[1]))
                .findFirst()
                .orElseThrow();
        List<Function<Firm, Object>> contestants = new CompiledQueries(Path.of(args[0])).contestants(feature);
        for (String rows : List.of(args).subList(2, args.length)) {
            Firm firm = Firm.withTrips(Integer.parseInt(rows));
            // The input is then old and compact, as data that a program keeps is.
            System.gc();
            List<Callable<?>> calls = contestants.stream()
                    .<Callable<?>>map(contestant -> () -> contestant.apply(firm))
                    .toList();
            System.out.println(
                    rows + " " + nanos(calls).stream().map(String::valueOf).collect(joining(" ")));
        }
    }

    private static List<Double> nanos(List<Callable<?>> calls) throws Exception {
        double[] nanos = checkedOnce(calls);
        int[] repeats = new int[calls.size()];
        Arrays.fill(repeats, 1);
        List<Callable<?>> runs = new ArrayList<>(calls);
        double round = Arrays.stream(nanos).sum();
        for (double spent = round; spent < WARM_UP_NANOS; spent += round) {
            round = 0;
            for (int i = 0; i < calls.size(); i++) {
                repeats[i] = (int) Math.max(1, Math.min(RUN_NANOS / nanos[i], repeats[i] * 10.0));
                runs.set(i, Stopwatch.repeated(calls.get(i), repeats[i]));
                nanos[i] = Stopwatch.once(runs.get(i)).cost().nanos() / repeats[i];
                round += nanos[i] * repeats[i];
            }
        }
        List<Cost> costs =
                Stopwatch.mediansOfWarm(runs, round < QUICK_ROUND_NANOS ? 7 : round < LONG_ROUND_NANOS ? 3 : 1);
        return IntStream.range(0, calls.size())
                .mapToObj(i -> costs.get(i).nanos() / repeats[i])
                .toList();
    }

    /** The time of each one's first call. Fails unless they all give the same. */
    private static double[] checkedOnce(List<Callable<?>> calls) throws Exception {
        double[] nanos = new double[calls.size()];
        Object expected = null;
        for (int i = 0; i < nanos.length; i++) {
            Stopwatch.Timed<?> call = Stopwatch.once(calls.get(i));
            nanos[i] = call.cost().nanos();
            expected = expected == null ? call.result() : expected;
            if (!expected.equals(call.result())) {
                throw new IllegalStateException("Contestant " + i + " disagrees with Streams");
            }
        }
        return nanos;
    }
}
