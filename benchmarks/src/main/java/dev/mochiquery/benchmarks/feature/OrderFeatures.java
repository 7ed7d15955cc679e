package dev.mochiquery.benchmarks.feature;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mochiquery.benchmarks.feature.Feature.Figure;
import dev.mochiquery.benchmarks.feature.Feature.Line;
import dev.mochiquery.benchmarks.feature.Trip.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Work that puts rows in order, or depends on it. */
public final class OrderFeatures {
    public record Longest(String city, List<Long> ids) {}

    private OrderFeatures() {}

    static List<Feature> all() {
        return List.of(sort(), page(), topOfEach(), rank(), runningTotal());
    }

    private static Feature sort() {
        Comparator<Trip> order = comparing(Trip::city).thenComparing(Trip::fare, reverseOrder());
        return new Feature(
                "sort by a string and a decimal",
                "from t in trips where t.km > 45 order by t.city, t.fare desc select t",
                "List<Trip>",
                firm -> firm.trips().stream()
                        .filter(t -> t.km() > 45)
                        .sorted(order)
                        .toList(),
                firm -> {
                    List<Trip> sorted = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (t.km() > 45) {
                            sorted.add(t);
                        }
                    }
                    sorted.sort((a, b) -> {
                        int byCity = a.city().compareTo(b.city());
                        return byCity != 0 ? byCity : b.fare().compareTo(a.fare());
                    });
                    return sorted;
                });
    }

    private static Feature page() {
        Comparator<Trip> order = (a, b) -> {
            int byDay = b.day().compareTo(a.day());
            return byDay != 0 ? byDay : Long.compare(a.id(), b.id());
        };
        return new Feature(
                "a page",
                "from t in trips where t.kind == 'VAN' order by t.day desc, t.id skip 1 take 20 select {t.id, text: t.city}",
                "List<Feature.Line>",
                firm -> firm.trips().stream()
                        .filter(t -> t.kind() == Kind.VAN)
                        .sorted(order)
                        .skip(1)
                        .limit(20)
                        .map(t -> new Line(t.id(), t.city()))
                        .toList(),
                firm -> {
                    PriorityQueue<Trip> best = new PriorityQueue<>(order.reversed());
                    for (Trip t : firm.trips()) {
                        if (t.kind() == Kind.VAN) {
                            offer(best, t, 21, order);
                        }
                    }
                    List<Trip> sorted = sorted(best, order);
                    List<Line> lines = new ArrayList<>();
                    for (int i = 1; i < sorted.size(); i++) {
                        lines.add(new Line(sorted.get(i).id(), sorted.get(i).city()));
                    }
                    return lines;
                });
    }

    private static void offer(PriorityQueue<Trip> best, Trip trip, int most, Comparator<Trip> order) {
        if (best.size() < most) {
            best.add(trip);
        } else if (order.compare(trip, best.element()) < 0) {
            best.remove();
            best.add(trip);
        }
    }

    private static List<Trip> sorted(PriorityQueue<Trip> trips, Comparator<Trip> order) {
        List<Trip> sorted = new ArrayList<>(trips);
        sorted.sort(order);
        return sorted;
    }

    private static Feature topOfEach() {
        Comparator<Trip> order = (a, b) ->
                a.seconds() != b.seconds() ? Long.compare(b.seconds(), a.seconds()) : Long.compare(a.id(), b.id());
        return new Feature(
                "top 3 of each group",
                """
                from t in trips group by t.city into g
                select {city: g.key, ids: (from x in g order by x.seconds desc limit 3 select x.id)}""",
                "List<OrderFeatures.Longest>",
                firm ->
                        firm.trips().stream()
                                .collect(groupingBy(Trip::city, LinkedHashMap::new, toList()))
                                .entrySet()
                                .stream()
                                .map(group -> new Longest(
                                        group.getKey(),
                                        group.getValue().stream()
                                                .sorted(order)
                                                .limit(3)
                                                .map(Trip::id)
                                                .toList()))
                                .toList(),
                firm -> {
                    Comparator<Trip> worstFirst = order.reversed();
                    Map<String, PriorityQueue<Trip>> best = new LinkedHashMap<>();
                    for (Trip t : firm.trips()) {
                        offer(best.computeIfAbsent(t.city(), city -> new PriorityQueue<>(worstFirst)), t, 3, order);
                    }
                    List<Longest> longest = new ArrayList<>();
                    best.forEach((city, trips) -> {
                        List<Long> ids = new ArrayList<>();
                        sorted(trips, order).forEach(t -> ids.add(t.id()));
                        longest.add(new Longest(city, ids));
                    });
                    return longest;
                });
    }

    private static Feature rank() {
        return new Feature(
                "row_number",
                """
                from t in trips where t.km > 40
                select {t.id, value: row_number() over (partition by t.city order by t.seconds)}""",
                "List<Feature.Figure>",
                firm -> {
                    List<Trip> trips =
                            firm.trips().stream().filter(t -> t.km() > 40).toList();
                    Map<Long, Integer> places = new HashMap<>();
                    trips.stream()
                            .sorted(comparingLong(Trip::seconds))
                            .collect(groupingBy(Trip::city))
                            .values()
                            .forEach(city -> IntStream.range(0, city.size())
                                    .forEach(i -> places.put(city.get(i).id(), i + 1)));
                    return trips.stream()
                            .map(t -> new Figure(t.id(), Objects.requireNonNull(places.get(t.id()))))
                            .toList();
                },
                firm -> {
                    record Placed(int position, long id, long seconds) {}
                    Map<String, List<Placed>> byCity = new HashMap<>();
                    int size = 0;
                    for (Trip t : firm.trips()) {
                        if (t.km() > 40) {
                            byCity.computeIfAbsent(t.city(), city -> new ArrayList<>())
                                    .add(new Placed(size++, t.id(), t.seconds()));
                        }
                    }
                    Figure[] figures = new Figure[size];
                    for (List<Placed> city : byCity.values()) {
                        city.sort(comparingLong(Placed::seconds));
                        for (int i = 0; i < city.size(); i++) {
                            figures[city.get(i).position()] =
                                    new Figure(city.get(i).id(), i + 1L);
                        }
                    }
                    return Arrays.asList(figures);
                });
    }

    private static Feature runningTotal() {
        return new Feature(
                "running total",
                """
                from t in trips where t.km > 40
                select {t.id, value: sum(t.seconds) over (partition by t.city rows between unbounded preceding and current row)}""",
                "List<Feature.Figure>",
                firm -> {
                    Map<String, Long> totals = new HashMap<>();
                    return firm.trips().stream()
                            .filter(t -> t.km() > 40)
                            .map(t -> new Figure(t.id(), totals.merge(t.city(), t.seconds(), Long::sum)))
                            .toList();
                },
                firm -> {
                    Map<String, long[]> totals = new HashMap<>();
                    List<Figure> figures = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        if (t.km() > 40) {
                            long[] total = totals.computeIfAbsent(t.city(), city -> new long[1]);
                            total[0] += t.seconds();
                            figures.add(new Figure(t.id(), total[0]));
                        }
                    }
                    return figures;
                });
    }
}
