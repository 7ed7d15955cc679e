package dev.mochiquery.benchmarks.feature;

import static java.util.Comparator.comparing;

import dev.mochiquery.benchmarks.feature.Trip.Kind;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** Work that gives one value. */
public final class AggregateFeatures {
    public record Summary(long count, long total, long least, long most) {}

    private AggregateFeatures() {}

    static List<Feature> all() {
        return List.of(summary(), money(), distinct(), median(), best(), numbers());
    }

    private static Feature summary() {
        return new Feature(
                "four aggregates",
                """
                from t in trips where t.kind != 'LIMO'
                select {count: count(t), total: sum(t.seconds), least: min(t.seconds) ?? 0, most: max(t.seconds) ?? 0}""",
                "AggregateFeatures.Summary",
                firm -> {
                    LongSummaryStatistics all = firm.trips().stream()
                            .filter(t -> t.kind() != Kind.LIMO)
                            .mapToLong(Trip::seconds)
                            .summaryStatistics();
                    return new Summary(all.getCount(), all.getSum(), all.getMin(), all.getMax());
                },
                firm -> {
                    long count = 0;
                    long total = 0;
                    long least = Long.MAX_VALUE;
                    long most = Long.MIN_VALUE;
                    for (Trip t : firm.trips()) {
                        if (t.kind() != Kind.LIMO) {
                            count++;
                            total += t.seconds();
                            least = Math.min(least, t.seconds());
                            most = Math.max(most, t.seconds());
                        }
                    }
                    return new Summary(count, total, least, most);
                });
    }

    private static Feature money() {
        return new Feature(
                "sum of decimals",
                "from t in trips where t.day >= since select sum(t.fare)",
                "BigDecimal",
                firm -> firm.trips().stream()
                        .filter(t -> !t.day().isBefore(firm.since()))
                        .map(Trip::fare)
                        .reduce(BigDecimal.ZERO, BigDecimal::add),
                firm -> {
                    BigDecimal total = BigDecimal.ZERO;
                    for (Trip t : firm.trips()) {
                        if (!t.day().isBefore(firm.since())) {
                            total = total.add(t.fare());
                        }
                    }
                    return total;
                });
    }

    private static Feature distinct() {
        return new Feature(
                "count_distinct",
                "from t in trips select count_distinct(t.rider)",
                "long",
                firm -> firm.trips().stream().mapToLong(Trip::rider).distinct().count(),
                firm -> {
                    LongOpenHashSet riders = new LongOpenHashSet();
                    for (Trip t : firm.trips()) {
                        riders.add(t.rider());
                    }
                    return (long) riders.size();
                });
    }

    private static Feature median() {
        return new Feature(
                "median",
                "median(from t in trips select t.km)",
                "Double",
                firm -> middle(
                        firm.trips().stream().mapToDouble(Trip::km).sorted().toArray()),
                firm -> {
                    double[] distances = new double[firm.trips().size()];
                    int size = 0;
                    for (Trip t : firm.trips()) {
                        distances[size++] = t.km();
                    }
                    Arrays.sort(distances);
                    return middle(distances);
                });
    }

    private static double middle(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static Feature best() {
        return new Feature(
                "max_by",
                "max_by(trips, t => t.fare)",
                "Optional<Trip>",
                firm -> firm.trips().stream().max(comparing(Trip::fare)),
                firm -> {
                    Trip best = null;
                    for (Trip t : firm.trips()) {
                        if (best == null || t.fare().compareTo(best.fare()) > 0) {
                            best = t;
                        }
                    }
                    return Optional.ofNullable(best);
                });
    }

    private static Feature numbers() {
        return new Feature(
                "sum of a LongStream",
                "from x in Arrays.stream(readings) where x > 600 select sum(x)",
                "long",
                firm -> Arrays.stream(firm.readings()).filter(x -> x > 600).sum(),
                firm -> {
                    long total = 0;
                    for (long x : firm.readings()) {
                        if (x > 600) {
                            total += x;
                        }
                    }
                    return total;
                });
    }
}
