package dev.mochiquery.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A table with a query's time in each row, and how the others compare. */
final class RaceTable {
    static final String HEADER = "| Work | Query | Others, and how many times as long they take |\n|---|--:|---|";

    private RaceTable() {}

    /** The first entrant is the query. */
    static String timedRow(String title, Map<String, Callable<?>> entrants, int runs) throws Exception {
        List<String> names = List.copyOf(entrants.keySet());
        List<Cost> costs = Stopwatch.medians(List.copyOf(entrants.values()), runs);
        List<String> others = new ArrayList<>();
        for (int i = 1; i < costs.size(); i++) {
            others.add(names.get(i) + " "
                    + Units.ratio(costs.get(i).nanos() / costs.get(0).nanos()));
        }
        return "| " + title + " | " + Units.time(costs.get(0).nanos()) + " | " + String.join("; ", others) + " |";
    }
}
