package dev.mochiquery.benchmarks.feature;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.mochiquery.MochiQueries;
import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.feature.Duel.Contestants;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** n keys and n / 2 keys, each drawn from n / 5 distinct ones, of which half are common. */
final class SetOperators {
    interface Queries<K> {
        @MochiQuery("a union b")
        List<K> union(List<K> a, List<K> b);

        @MochiQuery("a union all b")
        List<K> unionAll(List<K> a, List<K> b);

        @MochiQuery("a except b")
        List<K> except(List<K> a, List<K> b);

        @MochiQuery("a except all b")
        List<K> exceptAll(List<K> a, List<K> b);

        @MochiQuery("a intersect b")
        List<K> intersect(List<K> a, List<K> b);

        @MochiQuery("a intersect all b")
        List<K> intersectAll(List<K> a, List<K> b);
    }

    @MochiQueries
    interface OnStrings extends Queries<String> {}

    @MochiQueries
    interface OnDecimals extends Queries<BigDecimal> {}

    @MochiQueries
    interface OnDates extends Queries<LocalDate> {}

    @MochiQueries
    interface OnPairs extends Queries<KeyKind.Pair> {}

    private SetOperators() {}

    static List<Duel> duels() {
        return Stream.of(
                        keyed(KeyKind.STRING, new SetOperators_OnStringsImpl()),
                        keyed(KeyKind.DECIMAL, new SetOperators_OnDecimalsImpl()),
                        keyed(KeyKind.DATE, new SetOperators_OnDatesImpl()),
                        keyed(KeyKind.COMPOSITE, new SetOperators_OnPairsImpl()))
                .flatMap(List::stream)
                .toList();
    }

    private static <K> List<Duel> keyed(KeyKind<K> kind, Queries<K> queries) {
        return List.of(
                duel(
                        "union",
                        kind,
                        queries::union,
                        (a, b) ->
                                Stream.concat(a.stream(), b.stream()).distinct().toList()),
                duel(
                        "union all",
                        kind,
                        queries::unionAll,
                        (a, b) -> Stream.concat(a.stream(), b.stream()).toList()),
                duel("except", kind, queries::except, (a, b) -> distinct(a, b, false)),
                duel("except all", kind, queries::exceptAll, (a, b) -> paired(a, b, false)),
                duel("intersect", kind, queries::intersect, (a, b) -> distinct(a, b, true)),
                duel("intersect all", kind, queries::intersectAll, (a, b) -> paired(a, b, true)));
    }

    private static <K> Duel duel(
            String title,
            KeyKind<K> kind,
            BiFunction<List<K>, List<K>, Object> mochi,
            BiFunction<List<K>, List<K>, Object> streams) {
        return new Duel(title + ", " + kind.name(), rows -> {
            int keys = Math.max(6, rows / 5);
            List<K> a = kind.sample(rows, 0, keys, false);
            List<K> b = kind.sample(rows / 2, keys / 2, keys + keys / 2, false);
            return new Contestants(() -> mochi.apply(a, b), () -> streams.apply(a, b));
        });
    }

    private static <K> List<K> distinct(List<K> a, List<K> b, boolean keepsCommon) {
        Set<K> others = b.stream().collect(toSet());
        return a.stream()
                .filter(key -> others.contains(key) == keepsCommon)
                .distinct()
                .toList();
    }

    private static <K> List<K> paired(List<K> a, List<K> b, boolean keepsCommon) {
        Map<K, int[]> unused =
                b.stream().collect(toMap(key -> key, key -> new int[] {1}, (x, y) -> new int[] {x[0] + y[0]}));
        return a.stream()
                .filter(key -> {
                    int[] count = unused.get(key);
                    return (count != null && count[0]-- > 0) == keepsCommon;
                })
                .toList();
    }
}
