package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.list;
import static dev.mochiquery.tests.large.LargeQuery.repeat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.function.IntFunction;

/** Queries with a list of 5,000 items. */
final class LongLists {
    private static final int ITEMS = 5_000;

    private LongLists() {}

    static List<LargeQuery> queries() {
        List<Integer> even = List.of(0, 4998, 9998);
        return List.of(
                among("ints", "id", i -> "" + 2 * i, even),
                among("strings", "name", i -> "'n" + 2 * i + "'", even),
                among("decimals", "price", i -> BigDecimal.valueOf(2L * i, 1).toString(), even),
                among("dates", "day", i -> "'" + LocalDate.ofEpochDay(2L * i) + "'", even),
                among("enum constants", "code", i -> "'C" + i % 10 * 2 + "'", even),
                new LargeQuery(
                        "records as a source",
                        "List<Long>",
                        "long x",
                        "from r in " + literal(i -> "{a:" + i + ",b:" + i % 7 + "}") + " where r.b == x select r.a",
                        list(714, i -> 7 * i + 3)),
                new LargeQuery(
                        "expressions as the result",
                        "List<Long>",
                        "long x",
                        literal(i -> "x*" + i),
                        list(ITEMS, i -> 3 * i)));
    }

    private static LargeQuery among(String title, String field, IntFunction<String> item, List<Integer> found) {
        return new LargeQuery(
                title,
                "List<Long>",
                "List<Item> items",
                "from i in items where i." + field + " in " + literal(item) + " select i.id",
                found);
    }

    private static String literal(IntFunction<String> item) {
        return "[" + repeat(ITEMS, ",", item) + "]";
    }
}
