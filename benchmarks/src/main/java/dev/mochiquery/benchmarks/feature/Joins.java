package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.mochiquery.MochiQueries;
import dev.mochiquery.MochiQuery;
import dev.mochiquery.Sorted;
import dev.mochiquery.benchmarks.feature.Duel.Contestants;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** n left rows and n / 10 right ones. Some rows of each side have no match, and some have several. */
final class Joins {
    record Row<K>(long id, K key) {}

    record Match(@Nullable Long left, @Nullable Long right) {}

    record Matches(long left, List<Long> rights) {}

    record Basket(long id, List<Long> items) {}

    interface Queries<K> {
        @MochiQuery("from l in ls join r in rs on l.key == r.key select {left: l.id, right: r.id}")
        List<Match> inner(List<Row<K>> ls, List<Row<K>> rs);

        @MochiQuery("from l in ls join r in rs on l.key == r.key select {left: l.id, right: r.id}")
        List<Match> merge(@Sorted(by = "key") List<Row<K>> ls, @Sorted(by = "key") List<Row<K>> rs);

        @MochiQuery("from l in ls left join r in rs on l.key == r.key select {left: l.id, right: r.id}")
        List<Match> left(List<Row<K>> ls, List<Row<K>> rs);

        @MochiQuery("from l in ls right join r in rs on l.key == r.key select {left: l.id, right: r.id}")
        List<Match> right(List<Row<K>> ls, List<Row<K>> rs);

        @MochiQuery("from l in ls outer join r in rs on l.key == r.key select {left: l.id, right: r.id}")
        List<Match> outer(List<Row<K>> ls, List<Row<K>> rs);

        @MochiQuery("""
                from l in ls
                join r in rs on l.key == r.key into matches
                select {left: l.id, rights: (from m in matches select m.id)}
                """)
        List<Matches> group(List<Row<K>> ls, List<Row<K>> rs);
    }

    @MochiQueries
    interface OnStrings extends Queries<String> {}

    @MochiQueries
    interface OnDecimals extends Queries<BigDecimal> {}

    @MochiQueries
    interface OnDates extends Queries<LocalDate> {}

    @MochiQueries
    interface OnPairs extends Queries<KeyKind.Pair> {}

    interface Keyless {
        @MochiQuery("from l in ls cross join r in rs select {left: l, right: r}")
        List<Match> cross(List<Long> ls, List<Long> rs);

        @MochiQuery("from b in baskets from item in b.items select {left: b.id, right: item}")
        List<Match> dependent(List<Basket> baskets);
    }

    private Joins() {}

    static List<Duel> duels() {
        List<Duel> duels = new ArrayList<>();
        duels.addAll(keyed(KeyKind.STRING, new Joins_OnStringsImpl()));
        duels.addAll(keyed(KeyKind.DECIMAL, new Joins_OnDecimalsImpl()));
        duels.addAll(keyed(KeyKind.DATE, new Joins_OnDatesImpl()));
        duels.addAll(keyed(KeyKind.COMPOSITE, new Joins_OnPairsImpl()));
        Keyless keyless = new Joins_KeylessImpl();
        duels.add(new Duel("cross join", rows -> {
            List<Long> ls = numbers(rows / 5);
            List<Long> rs = numbers(5);
            return new Contestants(
                    () -> keyless.cross(ls, rs),
                    () -> ls.stream()
                            .flatMap(l -> rs.stream().map(r -> new Match(l, r)))
                            .toList());
        }));
        duels.add(new Duel("dependent from", rows -> {
            List<Basket> baskets = IntStream.range(0, rows / 5)
                    .mapToObj(id -> new Basket(id, numbers(id % 11)))
                    .toList();
            return new Contestants(
                    () -> keyless.dependent(baskets),
                    () -> baskets.stream()
                            .flatMap(b -> b.items().stream().map(item -> new Match(b.id(), item)))
                            .toList());
        }));
        return duels;
    }

    private static List<Long> numbers(int count) {
        return IntStream.range(0, count).mapToObj(number -> (long) number).toList();
    }

    private static <K> List<Duel> keyed(KeyKind<K> kind, Queries<K> queries) {
        return List.of(
                duel("inner join", kind, false, queries::inner, Joins::inner),
                duel("merge join", kind, true, queries::merge, Joins::inner),
                duel(
                        "left join",
                        kind,
                        false,
                        queries::left,
                        (ls, rs) -> padded(ls, rs, Match::new).toList()),
                duel(
                        "right join",
                        kind,
                        false,
                        queries::right,
                        (ls, rs) -> padded(rs, ls, (r, l) -> new Match(l, r)).toList()),
                duel("outer join", kind, false, queries::outer, Joins::outer),
                duel("group join", kind, false, queries::group, Joins::group));
    }

    private static <K> Duel duel(
            String title,
            KeyKind<K> kind,
            boolean sorted,
            BiFunction<List<Row<K>>, List<Row<K>>, Object> mochi,
            BiFunction<List<Row<K>>, List<Row<K>>, Object> streams) {
        return new Duel(title + ", " + kind.name(), rows -> {
            int keys = Math.max(4, rows / 10);
            List<Row<K>> ls = rows(kind.sample(rows, 0, keys, sorted));
            List<Row<K>> rs = rows(kind.sample(keys, keys / 4, keys + keys / 4, sorted));
            return new Contestants(() -> mochi.apply(ls, rs), () -> streams.apply(ls, rs));
        });
    }

    private static <K> List<Row<K>> rows(List<K> keys) {
        return IntStream.range(0, keys.size())
                .mapToObj(id -> new Row<>(id, keys.get(id)))
                .toList();
    }

    private static <K> Map<K, List<Row<K>>> index(List<Row<K>> rows) {
        return rows.stream().collect(groupingBy(Row::key));
    }

    private static <K> List<Match> inner(List<Row<K>> ls, List<Row<K>> rs) {
        Map<K, List<Row<K>>> index = index(rs);
        return ls.stream()
                .flatMap(l -> index.getOrDefault(l.key(), List.of()).stream().map(r -> new Match(l.id(), r.id())))
                .toList();
    }

    private static <K> Stream<Match> padded(
            List<Row<K>> kept, List<Row<K>> other, BiFunction<Long, @Nullable Long, Match> match) {
        Map<K, List<Row<K>>> index = index(other);
        return kept.stream().flatMap(row -> {
            List<Row<K>> matches = index.get(row.key());
            return matches == null
                    ? Stream.of(match.apply(row.id(), null))
                    : matches.stream().map(each -> match.apply(row.id(), each.id()));
        });
    }

    private static <K> List<Match> outer(List<Row<K>> ls, List<Row<K>> rs) {
        Set<K> leftKeys = ls.stream().map(Row::key).collect(toSet());
        return Stream.concat(
                        padded(ls, rs, Match::new),
                        rs.stream().filter(r -> !leftKeys.contains(r.key())).map(r -> new Match(null, r.id())))
                .toList();
    }

    private static <K> List<Matches> group(List<Row<K>> ls, List<Row<K>> rs) {
        Map<K, List<Row<K>>> index = index(rs);
        return ls.stream()
                .map(l -> new Matches(
                        l.id(),
                        index.getOrDefault(l.key(), List.of()).stream()
                                .map(Row::id)
                                .toList()))
                .toList();
    }
}
