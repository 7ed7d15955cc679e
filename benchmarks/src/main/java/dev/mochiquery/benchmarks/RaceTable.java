package dev.mochiquery.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A table with a query's time in each row, and how the others compare. */
final class RaceTable {
    static final String HEADER = "| Work | Query | Others, and how many times as long they take |\n|---|--:|---|";

    private RaceTable() {}

    /** Fails unless all the entrants give the same. */
    static Object agreedResult(Map<String, Callable<?>> entrants) throws Exception {
        Map<Object, String> namesByResult = new LinkedHashMap<>();
        for (Map.Entry<String, Callable<?>> entrant : entrants.entrySet()) {
            namesByResult.putIfAbsent(entrant.getValue().call(), entrant.getKey());
        }
        if (namesByResult.size() != 1) {
            throw new IllegalStateException("These entrants disagree: " + namesByResult.values());
        }
        return namesByResult.keySet().iterator().next();
    }

    /** The first entrant is the query. */
    static String timedRow(String title, Map<String, Callable<?>> entrants, int runs) throws Exception {
        return timedRow(title, entrants, runs, 1);
    }

    /** The time is that of one call. */
    static String timedRow(String title, Map<String, Callable<?>> entrants, int runs, int callsPerRun)
            throws Exception {
        List<String> names = List.copyOf(entrants.keySet());
        List<Cost> costs = Stopwatch.medians(
                entrants.values().stream()
                        .<Callable<?>>map(work -> Stopwatch.repeated(work, callsPerRun))
                        .toList(),
                runs);
        List<String> others = new ArrayList<>();
        for (int i = 1; i < costs.size(); i++) {
            others.add(names.get(i) + " "
                    + Units.ratio(costs.get(i).nanos() / costs.get(0).nanos()));
        }
        return "| " + title + " | " + Units.time(costs.get(0).nanos() / callsPerRun) + " | " + String.join("; ", others)
                + " |";
    }
}
