package dev.mochiquery.benchmarks;

import dev.mochiquery.benchmarks.feature.Feature;
import dev.mochiquery.benchmarks.feature.Way;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The nanoseconds that one feature takes at one size. */
record FeatureTimes(String title, int rows, double streams, double loop, Map<Way, Double> ways) {
    /** Reads a line of {@link FeatureFork}'s. */
    static FeatureTimes parse(Feature feature, String line) {
        Iterator<Double> numbers =
                Stream.of(line.split(" ", -1)).map(Double::valueOf).iterator();
        FeatureTimes times = new FeatureTimes(
                feature.title(), numbers.next().intValue(), numbers.next(), numbers.next(), new EnumMap<>(Way.class));
        Way.suiting(feature).forEach(way -> times.ways.put(way, numbers.next()));
        return times;
    }

    Optional<Double> overStreams(Way way) {
        return Optional.ofNullable(ways.get(way)).map(nanos -> streams / nanos);
    }

    Optional<Double> overBestPeer(Way way) {
        return Optional.ofNullable(ways.get(way)).map(nanos -> Math.min(streams, loop) / nanos);
    }
}
