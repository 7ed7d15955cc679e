package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.mochiquery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A time means nothing unless the contestant gave the right result. */
final class EqualityCheck {
    private EqualityCheck() {}

    static void require(List<Race> races) throws ReflectiveOperationException {
        System.err.println("Checking that the contestants give equal results");
        for (Race race : races) {
            List<Contestant> dissenters = dissenters(race);
            if (!dissenters.isEmpty()) {
                String names = dissenters.stream().map(Contestant::name).collect(joining(", "));
                throw new IllegalStateException(race.title() + ": the result of streams differs from that of " + names);
            }
        }
        // Collect the inputs now, and not beside the first contestant.
        System.gc();
    }

    /** The contestants whose result is not the one that Streams gives. */
    static List<Contestant> dissenters(Race race) throws ReflectiveOperationException {
        Workload workload = race.shape().load(race.rows());
        workload.loadTables();
        return dissenters(workload, race.contestants());
    }

    static List<Contestant> dissenters(Object workload, List<Contestant> contestants)
            throws ReflectiveOperationException {
        Object expected = resultOf(workload, Contestant.STREAMS);
        List<Contestant> dissenters = new ArrayList<>();
        for (Contestant contestant : contestants) {
            Object actual = resultOf(workload, contestant);
            boolean agrees = contestant.keepsOrder()
                    ? expected.equals(actual)
                    : occurrences(expected).equals(occurrences(actual));
            if (!agrees) {
                dissenters.add(contestant);
            }
        }
        return dissenters;
    }

    private static Object resultOf(Object workload, Contestant contestant) throws ReflectiveOperationException {
        return contestant.methodOf(workload).invoke(workload);
    }

    private static Map<Object, Integer> occurrences(Object rows) {
        return ((List<?>) rows).stream().collect(toMap(row -> row, row -> 1, Integer::sum));
    }
}
