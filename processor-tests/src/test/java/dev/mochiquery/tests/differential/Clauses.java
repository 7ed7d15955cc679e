package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Adds random clauses to a query. */
final class Clauses {
    private Clauses() {}

    static void add(Pipeline query, int most) {
        Dice dice = query.dice();
        boolean paged = false;
        for (int left = dice.below(most + 1); left > 0; left--) {
            int choice = dice.below(23);
            // Two pages in a row could spell "limit … offset …", which is not applied in the written order.
            if (paged && choice <= 1) {
                continue;
            }
            switch (choice) {
                case 0 -> page(query);
                case 1, 2 -> orderAndPage(query);
                case 3, 4 -> order(query);
                case 5, 6 -> let(query);
                case 7, 8, 9, 10 -> Joins.join(query);
                case 11 -> Joins.groupJoin(query);
                case 12 -> Joins.furtherFrom(query);
                case 13, 14, 15 -> Groups.group(query);
                case 16, 17, 18 -> analytics(query);
                default -> query.where(new Conditions(query.scope()).filter());
            }
            paged = query.mochi().matches(".* (limit|offset) \\d+");
        }
    }

    static void let(Pipeline query) {
        Dice dice = query.dice();
        String name = dice.name("v");
        if (dice.oneIn(4) && dice.takeSubquery()) {
            Table list = Subqueries.column(query.scope());
            query.write("let " + name + " = " + list.mochi());
            Table named = new Table(name, list.sql(), list.position(), list.columns());
            query.bind(name, dice.several(1, 2, () -> query.compute(Aggregates.over(named, dice))));
            query.markAggregates();
            return;
        }
        name(query, name, query.compute(new Expressions(query.scope()).any()));
    }

    /** Adds a let, and returns the value under its name. */
    static Expr name(Pipeline query, String name, Expr value) {
        query.write("let " + name + " = " + value.mochi());
        Expr named = new Expr(value.kind(), name, value.sql());
        query.bind(name, List.of(named));
        return named;
    }

    private static void analytics(Pipeline query) {
        Dice dice = query.dice();
        Analytics window = new Analytics(query);
        for (int left = 1 + dice.below(3); left > 0; left--) {
            if (dice.oneIn(5)) {
                orderBy(query, List.of(directed(window.draw(), dice)));
            } else {
                name(query, dice.name("v"), window.draw());
            }
        }
    }

    private static void orderAndPage(Pipeline query) {
        order(query);
        page(query);
    }

    private static void order(Pipeline query) {
        Dice dice = query.dice();
        orderBy(query, dice.several(1, 3, () -> directed(query.compute(new Expressions(query.scope()).any()), dice)));
    }

    /** A sort key, with a direction and a place for none. */
    static Expr directed(Expr key, Dice dice) {
        String direction = dice.pick("", " desc");
        String nulls = dice.pick("", "", " nulls first");
        return new Expr(
                key.kind(),
                key.mochi() + direction + nulls,
                key.sql() + direction + (nulls.isEmpty() ? " nulls last" : nulls));
    }

    static void orderBy(Pipeline query, List<Expr> keys) {
        query.write("order by " + keys.stream().map(Expr::mochi).collect(joining(", ")));
        query.renumber(
                "(" + query.sql() + ")", keys.stream().map(Expr::sql).collect(joining(", ")) + ", " + query.position());
    }

    static void page(Pipeline query) {
        Dice dice = query.dice();
        long limit = dice.pick(List.of(0L, 1L, 1L, 2L, 2L, 3L, 3L, 5L, 5L, 20L, Long.MAX_VALUE));
        int offset = dice.oneIn(2) ? 0 : 1 + dice.below(2);
        query.write(
                offset == 0
                        ? "limit " + limit
                        : dice.pick("limit " + limit + " offset " + offset, "offset " + offset + " limit " + limit));
        query.renumber("(" + query.sql() + ")", query.position());
        query.keep("%s - %s between 1 and %s".formatted(query.position(), offset, limit));
    }
}
