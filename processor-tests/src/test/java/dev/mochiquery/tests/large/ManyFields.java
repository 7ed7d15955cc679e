package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.Fixtures.FIELDS;
import static dev.mochiquery.tests.large.Fixtures.fieldValue;
import static dev.mochiquery.tests.large.LargeQuery.list;
import static dev.mochiquery.tests.large.LargeQuery.repeat;

import java.util.Collections;
import java.util.List;

/** Queries of 500 fields. */
final class ManyFields {
    private static final String BEANS = "List<Bean> beans";
    private static final String WHOLES = "List<Whole> wholes";

    private ManyFields() {}

    static List<LargeQuery> queries() {
        String fields = repeat(FIELDS, ", ", i -> "b.f" + i);
        String nested = repeat(FIELDS, ", ", i -> "f%d: w.p%d.f%d".formatted(i, i / 100, i % 100));
        String aggregates = repeat(FIELDS, ", ", i -> "f%d: %s(b.f%1$d)".formatted(i, i % 2 == 0 ? "sum" : "max"));
        String tests = repeat(FIELDS, " && ", i -> (i % 2 == 0 ? "b.f%d > %d" : "b.f%d != 's%d'").formatted(i, i + 1));
        List<Object> rows = List.of(row(2), row(1), row(2));
        List<Object> doubled = list(FIELDS, i -> i % 2 == 0 ? 2 * (2 + i) : fieldValue(i, 2));
        List<Object> totals =
                list(FIELDS, i -> i % 2 == 0 ? 5 + 3 * i : Collections.max(List.of("s" + (i + 1), "s" + (i + 2))));
        return List.of(
                new LargeQuery(
                        "into a map",
                        "List<Object>",
                        BEANS,
                        "from b in beans select {" + fields + "}",
                        List.of(map(2), map(1), map(2))),
                new LargeQuery(
                        "from nested records into a bean",
                        "Stream<Bean>",
                        WHOLES,
                        "from w in wholes select {" + nested + "}",
                        rows),
                new LargeQuery(
                        "distinct, into a builder",
                        "List<Built>",
                        BEANS,
                        "from b in beans select distinct {" + fields + "}",
                        rows.subList(0, 2)),
                new LargeQuery(
                        "loaded",
                        "List<Bean>",
                        "java.io.Reader csv",
                        "load csv as Bean with {format: 'csv'}",
                        List.of(row(1), row(2))),
                new LargeQuery(
                        "loaded lazily",
                        "Stream<Bean>",
                        "java.io.Reader csv",
                        "load csv as Bean with {format: 'csv'}",
                        List.of(row(1), row(2))),
                new LargeQuery(
                        "saved", "long", BEANS + ", java.io.Writer out", "save beans to out with {format: 'csv'}", 3),
                new LargeQuery("in where", "long", BEANS, "count(from b in beans where " + tests + ")", 2),
                new LargeQuery(
                        "aggregates", "Bean", BEANS, "from b in beans select {" + aggregates + "} @parallel", totals),
                new LargeQuery(
                        "aggregates of groups",
                        "List<Bean>",
                        BEANS,
                        "from b in beans group by b.f0 into g select {" + aggregates + "}",
                        List.of(doubled, row(1))),
                new LargeQuery(
                        "distinct aggregates of parallel groups",
                        "List<Long>",
                        BEANS,
                        "from b in beans group by b.f0 into g select "
                                + repeat(FIELDS, " + ", i -> "count_distinct(b.f" + i + ")") + " @parallel",
                        List.of(FIELDS, FIELDS)),
                new LargeQuery(
                        "distinct, lazily",
                        "Stream<Long>",
                        BEANS,
                        "from b in beans select b.f0 distinct by {" + fields + "}",
                        List.of(2, 1)),
                new LargeQuery(
                        "group keys",
                        "List<Long>",
                        BEANS,
                        "from b in beans group by " + fields + " into g select count(g)",
                        List.of(2, 1)),
                new LargeQuery(
                        "sort keys",
                        "List<Long>",
                        BEANS,
                        "from b in beans order by " + fields + " select b.f0",
                        List.of(1, 2, 2)),
                new LargeQuery(
                        "whole records compared",
                        "List<Boolean>",
                        WHOLES,
                        "from w in wholes select w == wholes[0] && w > wholes[1]",
                        List.of(true, false, true)),
                new LargeQuery(
                        "in a list that the query holds",
                        "List<Bean>",
                        BEANS,
                        "let rows = (from b in beans select {" + fields + "})\nreverse(rows) union all [rows[1]]",
                        List.of(row(2), row(1), row(2), row(1))));
    }

    private static List<Object> row(long seed) {
        return list(FIELDS, i -> fieldValue(i, seed));
    }

    private static String map(long seed) {
        return "{" + repeat(FIELDS, ", ", i -> "f" + i + "=" + fieldValue(i, seed)) + "}";
    }
}
