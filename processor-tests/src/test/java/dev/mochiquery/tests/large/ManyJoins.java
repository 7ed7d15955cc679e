package dev.mochiquery.tests.large;

import static dev.mochiquery.tests.large.LargeQuery.list;
import static dev.mochiquery.tests.large.LargeQuery.repeat;

import java.util.ArrayList;
import java.util.List;

/** Queries of 60 joins. */
final class ManyJoins {
    private static final int JOINS = 60;
    private static final String NODES = "List<Node> nodes";

    private ManyJoins() {}

    static List<LargeQuery> queries() {
        String chain = joins("join n%2$d in nodes on n%2$d.id == n%1$d.next");
        String leftChain = joins("left join n%2$d in nodes on n%2$d.name == n%1$d.nextName");
        String star = joins("join n%2$d in nodes on n%2$d.name == n0.nextName && n%2$d.id < 3");
        String leftStar = joins("left join n%2$d in nodes on n%2$d.id == n0.next");
        String names = repeat(JOINS + 1, ", ", i -> "n%d.name".formatted(i));
        String total = repeat(JOINS + 1, " + ", i -> "(n%d.id ?? 0)".formatted(i));
        List<List<String>> rings = list(3, start -> list(JOINS + 1, i -> "n" + (start + i) % 3));
        List<List<String>> ringsAndEnd = new ArrayList<>(rings);
        ringsAndEnd.add(list(JOINS + 1, i -> i == 0 ? "n3" : null));

        List<LargeQuery> queries = new ArrayList<>();
        queries.addAll(new LargeQuery("a chain", "List<List<String>>", NODES, chain + "select [" + names + "]", rings)
                .inEveryMode());
        queries.addAll(new LargeQuery(
                        "a left chain with a limit",
                        "List<List<String>>",
                        NODES,
                        leftChain + "offset 1 limit 3 select [" + names + "]",
                        ringsAndEnd.subList(1, 4))
                .inEveryMode());
        queries.add(new LargeQuery(
                "a star, grouped by every input",
                "List<Long>",
                NODES,
                star + "group by " + repeat(JOINS + 1, ", ", i -> "k%d: n%1$d.name".formatted(i))
                        + " into g select sum(" + total + ")",
                List.of(60, 121, 2)));
        queries.add(new LargeQuery(
                "a left star, sorted",
                "List<Long>",
                NODES,
                leftStar + "order by " + names.replaceFirst(",", " desc,") + " select " + total,
                List.of(3, 2, 121, 60)));
        return queries;
    }

    private static String joins(String join) {
        return "from n0 in nodes\n" + repeat(JOINS, "", i -> join.formatted(i, i + 1) + "\n");
    }
}
