package dev.mochiquery.benchmarks.streams;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/** Several ways to do one job, by name. The first is the query. */
public record StreamRace(String title, Map<String, Callable<?>> entrants) {
    private static final String QUERY = "the query";

    static StreamRace of(String title, Callable<?> query) {
        return new StreamRace(title, Map.of()).beside(QUERY, query);
    }

    StreamRace beside(String name, Callable<?> peer) {
        Map<String, Callable<?>> more = new LinkedHashMap<>(entrants);
        more.put(name, peer);
        return new StreamRace(title, more);
    }

    public void requireEqualResults() throws Exception {
        Object expected = Objects.requireNonNull(entrants.get(QUERY)).call();
        for (Map.Entry<String, Callable<?>> entrant : entrants.entrySet()) {
            if (!expected.equals(entrant.getValue().call())) {
                throw new IllegalStateException(entrant.getKey() + " disagrees with the query in: " + title);
            }
        }
    }
}
