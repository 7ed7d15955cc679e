package dev.mochiquery.benchmarks.feature;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A query, the Java type of its result, and its two peers. All three give equal results. */
public record Feature(
        String title, String text, String result, Function<Firm, Object> streams, Function<Firm, Object> loop) {
    public record Line(long id, String text) {}

    public record Figure(long id, long value) {}

    public static List<Feature> all() {
        return Stream.of(
                        RowFeatures.all(),
                        AggregateFeatures.all(),
                        GroupFeatures.all(),
                        OrderFeatures.all(),
                        JoinFeatures.all())
                .flatMap(List::stream)
                .toList();
    }
}
