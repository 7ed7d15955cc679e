package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.mochiquery.benchmarks.feature.Feature.Line;
import dev.mochiquery.benchmarks.feature.Firm.Rider;
import dev.mochiquery.benchmarks.feature.Trip.Kind;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Work that puts rows together by a key. */
public final class GroupFeatures {
    public record Takings(Kind kind, BigDecimal fares) {}

    public record Month(String city, LocalDate month, long seconds) {}

    public record History(long rider, List<Line> lines) {}

    private record CityMonth(String city, LocalDate month) {}

    private GroupFeatures() {}

    static List<Feature> all() {
        return List.of(byEnum(), byMonth(), intoMap(), nested(), firstOfEach(), except());
    }

    @SuppressWarnings("EnumOrdinal") // An array is the quickest map from an enum.
    private static Feature byEnum() {
        return new Feature(
                "group decimals by an enum",
                "from t in trips group by t.kind into g select {kind: g.key, fares: sum(t.fare)}",
                "List<GroupFeatures.Takings>",
                firm -> firm.trips().stream()
                        .collect(toMap(Trip::kind, Trip::fare, BigDecimal::add, LinkedHashMap::new))
                        .entrySet()
                        .stream()
                        .map(group -> new Takings(group.getKey(), group.getValue()))
                        .toList(),
                firm -> {
                    BigDecimal[] fares = new BigDecimal[Kind.values().length];
                    List<Kind> kinds = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        BigDecimal soFar = fares[t.kind().ordinal()];
                        if (soFar == null) {
                            kinds.add(t.kind());
                        }
                        fares[t.kind().ordinal()] = soFar == null ? t.fare() : soFar.add(t.fare());
                    }
                    List<Takings> takings = new ArrayList<>();
                    for (Kind kind : kinds) {
                        takings.add(new Takings(kind, fares[kind.ordinal()]));
                    }
                    return takings;
                });
    }

    private static Feature byMonth() {
        return new Feature(
                "group by city and month",
                """
                from t in trips group by t.city, month: trunc(t.day, 'month') into g
                select {g.key.city, g.key.month, seconds: sum(t.seconds)}""",
                "List<GroupFeatures.Month>",
                firm -> firm.trips().stream()
                        .collect(groupingBy(
                                t -> new CityMonth(t.city(), t.day().withDayOfMonth(1)),
                                LinkedHashMap::new,
                                summingLong(Trip::seconds)))
                        .entrySet()
                        .stream()
                        .map(group ->
                                new Month(group.getKey().city(), group.getKey().month(), group.getValue()))
                        .toList(),
                firm -> {
                    Map<CityMonth, long[]> totals = new LinkedHashMap<>();
                    for (Trip t : firm.trips()) {
                        totals.computeIfAbsent(new CityMonth(t.city(), t.day().withDayOfMonth(1)), key -> new long[1])[
                                        0] +=
                                t.seconds();
                    }
                    List<Month> months = new ArrayList<>(totals.size());
                    totals.forEach((key, total) -> months.add(new Month(key.city(), key.month(), total[0])));
                    return months;
                });
    }

    private static Feature intoMap() {
        return new Feature(
                "count into a Map",
                "from t in trips group by t.city into g select {key: g.key, value: count(g)}",
                "Map<String, Long>",
                firm -> firm.trips().stream().collect(groupingBy(Trip::city, LinkedHashMap::new, counting())),
                firm -> {
                    Map<String, long[]> counts = new LinkedHashMap<>();
                    for (Trip t : firm.trips()) {
                        counts.computeIfAbsent(t.city(), city -> new long[1])[0]++;
                    }
                    Map<String, Long> result = new LinkedHashMap<>();
                    counts.forEach((city, count) -> result.put(city, count[0]));
                    return result;
                });
    }

    private static Feature nested() {
        return new Feature(
                "nested lists",
                """
                from t in trips group by t.rider into g
                select {rider: g.key, lines: (from x in g select {x.id, text: x.city})}""",
                "List<GroupFeatures.History>",
                firm -> firm.trips().stream()
                        .collect(groupingBy(
                                Trip::rider, LinkedHashMap::new, mapping(t -> new Line(t.id(), t.city()), toList())))
                        .entrySet()
                        .stream()
                        .map(group -> new History(group.getKey(), group.getValue()))
                        .toList(),
                firm -> {
                    Long2ObjectOpenHashMap<History> byRider = new Long2ObjectOpenHashMap<>();
                    List<History> histories = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        History history = byRider.get(t.rider());
                        if (history == null) {
                            history = new History(t.rider(), new ArrayList<>());
                            byRider.put(t.rider(), history);
                            histories.add(history);
                        }
                        history.lines().add(new Line(t.id(), t.city()));
                    }
                    return histories;
                });
    }

    private static Feature firstOfEach() {
        return new Feature(
                "distinct by",
                "from t in trips select {t.id, text: t.city} distinct by t.rider",
                "List<Feature.Line>",
                firm -> {
                    Set<Long> seen = new HashSet<>();
                    return firm.trips().stream()
                            .filter(t -> seen.add(t.rider()))
                            .map(t -> new Line(t.id(), t.city()))
                            .toList();
                },
                firm -> {
                    LongOpenHashSet seen = new LongOpenHashSet();
                    List<Line> lines = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (seen.add(t.rider())) {
                            lines.add(new Line(t.id(), t.city()));
                        }
                    }
                    return lines;
                });
    }

    private static Feature except() {
        return new Feature(
                "except",
                "(from t in trips select t.rider) except (from r in riders select r.id)",
                "List<Long>",
                firm -> {
                    Set<Long> known = firm.riders().stream().map(Rider::id).collect(toSet());
                    return firm.trips().stream()
                            .map(Trip::rider)
                            .filter(id -> !known.contains(id))
                            .distinct()
                            .toList();
                },
                firm -> {
                    LongOpenHashSet seen = new LongOpenHashSet(firm.riders().size());
                    for (Rider r : firm.riders()) {
                        seen.add(r.id());
                    }
                    List<Long> unknown = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (seen.add(t.rider())) {
                            unknown.add(t.rider());
                        }
                    }
                    return unknown;
                });
    }
}
