package dev.mochiquery.benchmarks.feature;

import java.util.List;
import java.util.stream.Stream;

/** Every duel. */
public final class Duels {
    public static final List<Duel> ALL = Stream.of(
                    Joins.duels(), SetOperators.duels(), Sources.duels(), Results.duels())
            .flatMap(List::stream)
            .toList();

    private Duels() {}

    public static Duel titled(String title) {
        return ALL.stream()
                .filter(duel -> duel.title().equals(title))
                .findFirst()
                .orElseThrow();
    }
}
