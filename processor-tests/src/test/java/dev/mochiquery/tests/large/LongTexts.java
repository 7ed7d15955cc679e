package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.repeat;

import java.util.List;
import java.util.stream.Stream;

/** Queries of about 60 KB. */
final class LongTexts {
    private static final String XS = "List<Long> xs";

    private LongTexts() {}

    static List<LargeQuery> queries() {
        String wide = "\u20ac".repeat(21_000);
        return List.of(
                new LargeQuery(
                        "alternatives",
                        "List<Long>",
                        XS,
                        "from x in xs where " + repeat(4_500, " || ", i -> "x == " + 2 * i),
                        List.of(2, 700)),
                new LargeQuery(
                        "a sum",
                        "List<Long>",
                        XS,
                        "from x in xs select " + repeat(5_000, " + ", i -> "x * " + (1000 + i)),
                        Stream.of(1L, 2L, 700L, 9000L).map(x -> x * 17_497_500).toList()),
                new LargeQuery(
                        "defaults",
                        "long",
                        XS,
                        repeat(3_000, " ?? ", i -> "xs?[" + (3_002 - i) + "]") + " ?? 0",
                        9_000),
                new LargeQuery(
                        "variable arguments",
                        "List<String>",
                        XS,
                        "from x in xs select String.format('%1$d %1100$d', " + repeat(1_099, "", i -> "x, ") + "x + 1)",
                        "[1 2, 2 3, 700 701, 9000 9001]"),
                new LargeQuery(
                        "joined strings",
                        "String",
                        "String s",
                        repeat(4_500, " + ", i -> "s + '" + i + "'"),
                        repeat(4_500, "", i -> "s" + i)),
                new LargeQuery(
                        "match arms",
                        "List<String>",
                        XS,
                        "from x in xs select match x {" + repeat(3_800, "\n", i -> i + " => 'a" + i + "'") + "}",
                        "[a1, a2, a700, null]"),
                new LargeQuery(
                        "else if",
                        "List<Long>",
                        XS,
                        "from x in xs select "
                                + repeat(1_800, "", i -> "if x <= %d then twice(%1$d) else ".formatted(i)) + "0",
                        List.of(2, 4, 1400, 0)),
                new LargeQuery(
                        "lets",
                        "long",
                        "long x",
                        "let v0 = x\n" + repeat(2_700, "", LongTexts::nextLet) + "v2700",
                        2_703),
                new LargeQuery(
                        "lets of a row",
                        "Stream<Long>",
                        XS,
                        "from v0 in xs\n" + repeat(2_700, "", LongTexts::nextLet) + "select v2700",
                        List.of(2701, 2702, 3400, 11700)),
                new LargeQuery(
                        "lets that a grouping reads",
                        "List<Long>",
                        XS + ", long x",
                        repeat(600, "", i -> "let v%d = x + %1$d\n".formatted(i)) + "from n in xs group by n + "
                                + repeat(600, " + ", i -> "v" + i) + " into g select g.key @parallel",
                        List.of(181_501, 181_502, 182_200, 190_500)),
                new LargeQuery(
                        "where clauses",
                        "List<Long>",
                        XS,
                        "from x in xs\n" + repeat(3_600, "", i -> "where x != " + 2 * i + "\n"),
                        List.of(1, 9000)),
                new LargeQuery(
                        "lets and where clauses in turn",
                        "List<Long>",
                        XS,
                        "from v0 in xs\n" + repeat(1_400, "", i -> nextLet(i) + "where v%d != 1000\n".formatted(i + 1))
                                + "limit 1 select v1400",
                        List.of(10_400)),
                new LargeQuery(
                        "unions",
                        "List<Long>",
                        XS + ", long x",
                        "xs" + repeat(4_000, "", i -> " union [" + (i % 2 == 0 ? "x" : 10_000 + i % 4) + "]"),
                        List.of(1, 2, 700, 9000, 3, 10_001, 10_003)),
                new LargeQuery(
                        "unions of queries",
                        "List<Long>",
                        XS,
                        repeat(1_100, " union all ", i -> "(from x in xs where x == " + i + " select x * 2)"),
                        List.of(2, 4, 1400)),
                new LargeQuery("one string", "String", "String s", "s + '" + wide + "'", "s" + wide),
                new LargeQuery(
                        "one string, three times",
                        "String",
                        "String s",
                        "let t = '" + wide + "'\nt + t + s + t",
                        wide + wide + "s" + wide));
    }

    private static String nextLet(int i) {
        return "let v%d = v%d + 1\n".formatted(i + 1, i);
    }
}
