package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.mochiquery.benchmarks.feature.Feature.Figure;
import dev.mochiquery.benchmarks.feature.Feature.Line;
import dev.mochiquery.benchmarks.feature.Firm.Band;
import dev.mochiquery.benchmarks.feature.Firm.City;
import dev.mochiquery.benchmarks.feature.Firm.Event;
import dev.mochiquery.benchmarks.feature.Firm.Rate;
import dev.mochiquery.benchmarks.feature.Firm.Rider;
import dev.mochiquery.benchmarks.feature.Trip.Kind;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Work on two inputs. The peers know that keys are unique and that bands do not overlap; the queries do not. */
final class JoinFeatures {
    private record Occasion(String city, LocalDate day) {}

    private JoinFeatures() {}

    static List<Feature> all() {
        return List.of(onString(), left(), onPair(), totals(), absent(), range(), asOf());
    }

    private static Feature onString() {
        return new Feature(
                "join on a string",
                "from t in trips where t.km > 40 join c in cities on t.city == c.name select {t.id, text: c.country}",
                "List<Feature.Line>",
                firm -> {
                    Map<String, String> countries = firm.cities().stream().collect(toMap(City::name, City::country));
                    return firm.trips().stream()
                            .filter(t -> t.km() > 40)
                            .map(t -> new Line(t.id(), Objects.requireNonNull(countries.get(t.city()))))
                            .toList();
                },
                firm -> {
                    Map<String, String> countries = new HashMap<>();
                    for (City c : firm.cities()) {
                        countries.put(c.name(), c.country());
                    }
                    List<Line> lines = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        String country = t.km() > 40 ? countries.get(t.city()) : null;
                        if (country != null) {
                            lines.add(new Line(t.id(), country));
                        }
                    }
                    return lines;
                });
    }

    private static Feature left() {
        return new Feature(
                "left join",
                "from t in trips left join r in riders on t.rider == r.id select r.name ?? 'guest'",
                "List<String>",
                firm -> {
                    Map<Long, String> names = firm.riders().stream().collect(toMap(Rider::id, Rider::name));
                    return firm.trips().stream()
                            .map(t -> names.getOrDefault(t.rider(), "guest"))
                            .toList();
                },
                firm -> {
                    Long2ObjectOpenHashMap<String> names =
                            new Long2ObjectOpenHashMap<>(firm.riders().size());
                    for (Rider r : firm.riders()) {
                        names.put(r.id(), r.name());
                    }
                    List<String> result = new ArrayList<>(firm.trips().size());
                    for (Trip t : firm.trips()) {
                        result.add(names.getOrDefault(t.rider(), "guest"));
                    }
                    return result;
                });
    }

    private static Feature onPair() {
        return new Feature(
                "join on a string and a date",
                "from t in trips join e in events on t.city == e.city && t.day == e.day select {t.id, text: e.title}",
                "List<Feature.Line>",
                firm -> {
                    Map<Occasion, String> titles =
                            firm.events().stream().collect(toMap(e -> new Occasion(e.city(), e.day()), Event::title));
                    return firm.trips().stream()
                            .<Line>mapMulti((t, lines) -> {
                                String title = titles.get(new Occasion(t.city(), t.day()));
                                if (title != null) {
                                    lines.accept(new Line(t.id(), title));
                                }
                            })
                            .toList();
                },
                firm -> {
                    Map<Occasion, String> titles = new HashMap<>();
                    for (Event e : firm.events()) {
                        titles.put(new Occasion(e.city(), e.day()), e.title());
                    }
                    List<Line> lines = new ArrayList<>();
                    for (Trip t : firm.trips()) {
                        String title = titles.get(new Occasion(t.city(), t.day()));
                        if (title != null) {
                            lines.add(new Line(t.id(), title));
                        }
                    }
                    return lines;
                });
    }

    private static Feature totals() {
        return new Feature(
                "group join",
                "from r in riders join t in trips on r.id == t.rider into own select {r.id, value: sum(from t in own select t.seconds)}",
                "List<Feature.Figure>",
                firm -> {
                    Map<Long, Long> totals =
                            firm.trips().stream().collect(groupingBy(Trip::rider, summingLong(Trip::seconds)));
                    return firm.riders().stream()
                            .map(r -> new Figure(r.id(), totals.getOrDefault(r.id(), 0L)))
                            .toList();
                },
                firm -> {
                    Long2LongOpenHashMap totals =
                            new Long2LongOpenHashMap(firm.riders().size());
                    for (Trip t : firm.trips()) {
                        totals.addTo(t.rider(), t.seconds());
                    }
                    List<Figure> figures = new ArrayList<>(firm.riders().size());
                    for (Rider r : firm.riders()) {
                        figures.add(new Figure(r.id(), totals.get(r.id())));
                    }
                    return figures;
                });
    }

    private static Feature absent() {
        return new Feature(
                "not exists",
                "from r in riders where !exists(from t in trips where t.rider == r.id && t.kind == 'LIMO') select r.name",
                "List<String>",
                firm -> {
                    Set<Long> present = firm.trips().stream()
                            .filter(t -> t.kind() == Kind.LIMO)
                            .map(Trip::rider)
                            .collect(toSet());
                    return firm.riders().stream()
                            .filter(r -> !present.contains(r.id()))
                            .map(Rider::name)
                            .toList();
                },
                firm -> {
                    LongOpenHashSet present = new LongOpenHashSet();
                    for (Trip t : firm.trips()) {
                        if (t.kind() == Kind.LIMO) {
                            present.add(t.rider());
                        }
                    }
                    List<String> names = new ArrayList<>();
                    for (Rider r : firm.riders()) {
                        if (!present.contains(r.id())) {
                            names.add(r.name());
                        }
                    }
                    return names;
                });
    }

    private static Feature range() {
        return new Feature(
                "range join",
                "from t in trips join b in bands on b.low <= t.seconds && t.seconds < b.high select b.label",
                "List<String>",
                firm -> {
                    TreeMap<Long, String> labels =
                            firm.bands().stream().collect(toMap(Band::low, Band::label, (a, b) -> a, TreeMap::new));
                    return firm.trips().stream()
                            .map(t -> Objects.requireNonNull(labels.floorEntry(t.seconds()))
                                    .getValue())
                            .toList();
                },
                firm -> {
                    List<Band> bands = firm.bands();
                    long[] lows = new long[bands.size()];
                    Arrays.setAll(lows, i -> bands.get(i).low());
                    List<String> labels = new ArrayList<>(firm.trips().size());
                    for (Trip t : firm.trips()) {
                        labels.add(bands.get(floor(lows, t.seconds())).label());
                    }
                    return labels;
                });
    }

    private static Feature asOf() {
        return new Feature(
                "as-of look-up",
                """
                from t in trips
                select sum(max_by(from r in rates where r.day <= t.day, r => r.day).tax ?? 0)""",
                "long",
                firm -> {
                    TreeMap<LocalDate, Long> taxes =
                            firm.rates().stream().collect(toMap(Rate::day, Rate::tax, (a, b) -> a, TreeMap::new));
                    return firm.trips().stream()
                            .mapToLong(t -> Objects.requireNonNull(taxes.floorEntry(t.day()))
                                    .getValue())
                            .sum();
                },
                firm -> {
                    List<Rate> rates = firm.rates();
                    long[] days = new long[rates.size()];
                    Arrays.setAll(days, i -> rates.get(i).day().toEpochDay());
                    long total = 0;
                    for (Trip t : firm.trips()) {
                        total += rates.get(floor(days, t.day().toEpochDay())).tax();
                    }
                    return total;
                });
    }

    private static int floor(long[] sorted, long value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 2;
    }
}
