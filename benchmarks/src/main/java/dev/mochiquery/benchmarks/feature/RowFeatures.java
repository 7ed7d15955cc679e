package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.toCollection;

import dev.mochiquery.benchmarks.feature.Feature.Line;
import dev.mochiquery.benchmarks.feature.Trip.Kind;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Work that looks at one row at a time. */
final class RowFeatures {
    private static final BigDecimal TAX = new BigDecimal("1.19");

    private RowFeatures() {}

    static List<Feature> all() {
        return List.of(filter(), text(), money(), membership(), set());
    }

    private static Feature filter() {
        return new Feature(
                "filter and select",
                "from t in trips where t.day >= since && t.kind != 'POOL' select {t.id, text: t.city}",
                "List<Feature.Line>",
                firm -> firm.trips().stream()
                        .filter(t -> !t.day().isBefore(firm.since()) && t.kind() != Kind.POOL)
                        .map(t -> new Line(t.id(), t.city()))
                        .toList(),
                firm -> {
                    List<Line> lines = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (!t.day().isBefore(firm.since()) && t.kind() != Kind.POOL) {
                            lines.add(new Line(t.id(), t.city()));
                        }
                    }
                    return lines;
                });
    }

    private static Feature text() {
        return new Feature(
                "like and upper",
                "from t in trips where t.note like '%late%' select upper(t.city) + ': ' + t.note",
                "List<String>",
                firm -> firm.trips().stream()
                        .filter(t -> t.note() != null && t.note().contains("late"))
                        .map(t -> t.city().toUpperCase(Locale.ROOT) + ": " + t.note())
                        .toList(),
                firm -> {
                    List<String> lines = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (t.note() != null && t.note().contains("late")) {
                            lines.add(t.city().toUpperCase(Locale.ROOT) + ": " + t.note());
                        }
                    }
                    return lines;
                });
    }

    private static Feature money() {
        return new Feature(
                "decimal arithmetic",
                "from t in trips where t.km > 40 select round(t.fare * 1.19, 2)",
                "List<BigDecimal>",
                firm -> firm.trips().stream()
                        .filter(t -> t.km() > 40)
                        .map(t -> t.fare().multiply(TAX).setScale(2, RoundingMode.HALF_UP))
                        .toList(),
                firm -> {
                    List<BigDecimal> fares = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (t.km() > 40) {
                            fares.add(t.fare().multiply(TAX).setScale(2, RoundingMode.HALF_UP));
                        }
                    }
                    return fares;
                });
    }

    private static Feature membership() {
        return new Feature(
                "in a list",
                "from t in trips where t.rider in wanted select t.city",
                "List<String>",
                firm -> {
                    Set<Long> wanted = new HashSet<>(firm.wanted());
                    return firm.trips().stream()
                            .filter(t -> wanted.contains(t.rider()))
                            .map(Trip::city)
                            .toList();
                },
                firm -> {
                    LongOpenHashSet wanted = new LongOpenHashSet(firm.wanted());
                    List<String> cities = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (wanted.contains(t.rider())) {
                            cities.add(t.city());
                        }
                    }
                    return cities;
                });
    }

    private static Feature set() {
        return new Feature(
                "into a Set",
                "from t in trips where t.km > 10 select t.day",
                "Set<java.time.LocalDate>",
                firm -> firm.trips().stream()
                        .filter(t -> t.km() > 10)
                        .map(Trip::day)
                        .collect(toCollection(LinkedHashSet::new)),
                firm -> {
                    Set<LocalDate> days = new LinkedHashSet<>();
                    for (Trip t : firm.trips()) {
                        if (t.km() > 10) {
                            days.add(t.day());
                        }
                    }
                    return days;
                });
    }
}
