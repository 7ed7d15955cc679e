package dev.mochiquery.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Sums up the ratios of several races. */
final class GeometricMean {
    private GeometricMean() {}

    /**
     * A workload counts once, as the mean of its shapes. Empty if any race lacks the ratio, so that means shown side by
     * side always cover the same races.
     */
    static Optional<Double> overWorkloads(List<Outcome> outcomes, Function<Outcome, Optional<Score>> rival) {
        return ofRatios(outcomes, outcome -> outcome.ratio(rival));
    }

    /** Weighs any ratio as {@link #overWorkloads} does. */
    static Optional<Double> ofRatios(List<Outcome> outcomes, Function<Outcome, Optional<Double>> ratioOf) {
        Map<String, List<Double>> ratiosByWorkload = new TreeMap<>();
        for (Outcome outcome : outcomes) {
            Optional<Double> ratio = ratioOf.apply(outcome);
            if (ratio.isEmpty()) {
                return Optional.empty();
            }
            ratiosByWorkload
                    .computeIfAbsent(outcome.race().shape().workload, workload -> new ArrayList<>())
                    .add(ratio.get());
        }
        return Optional.of(
                of(ratiosByWorkload.values().stream().map(GeometricMean::of).toList()));
    }

    static double of(List<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }
}
