package dev.mochiquery.benchmarks;

import static java.util.stream.Collectors.toMap;

import dev.mochiquery.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A time means nothing unless the contestant gave the right result. */
final class EqualityCheck {
    private EqualityCheck() {}

    /** The contestants whose result is not the one that Streams gives. */
    static List<Contestant> dissenters(Race race) throws ReflectiveOperationException {
        Workload workload = race.shape().type.getConstructor().newInstance();
        workload.load(race.rows());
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
        return workload.getClass().getMethod(contestant.name()).invoke(workload);
    }

    private static Map<Object, Integer> occurrences(Object rows) {
        return ((List<?>) rows).stream().collect(toMap(row -> row, row -> 1, Integer::sum));
    }
}
