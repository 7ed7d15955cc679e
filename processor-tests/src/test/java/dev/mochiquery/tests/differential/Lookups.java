package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Draws the subqueries that have plans of their own: searches of a range, totals for each key, and semi-joins. */
final class Lookups {
    private Lookups() {}

    static Expr value(Scope outer) {
        Dice dice = outer.dice();
        Pipeline query = new Pipeline(dice, Table.input(dice), dice.oneIn(4) ? outer.all() : List.of());
        Ties ties = new Ties(outer, keysOf(query), false);
        if (dice.oneIn(12)) {
            return Aggregates.over(Queries.select(query, List.of(Expr.all(ties.any())), false), dice);
        }
        Expr column = ties.column();
        boolean isRange = !dice.oneIn(3);
        query.where(Expr.all(isRange ? ties.around(ties.range(column)) : ties.keys()));
        if (dice.oneIn(6)) {
            query.where(Ties.filter(query.scope()));
        }
        Expr other = new Expressions(query.scope()).grow(query.scope().column());
        return switch (dice.below(isRange ? 6 : 12)) {
            case 0 -> aggregate(dice.pick("min", "max"), query, column);
            case 1 -> aggregate(column.kind() == Kind.BOOL ? "min" : "count", query, column);
            case 2 -> best(query, column, other);
            case 3, 4 -> sorted(query, dice.oneIn(5) ? query.scope().column() : column, other);
            default -> Aggregates.over(Queries.select(query, List.of(other), false), dice);
        };
    }

    /** {@code exists} or its negation, perhaps with another inside, or {@code in} on a grouped subquery. */
    static Expr condition(Scope outer) {
        Dice dice = outer.dice();
        if (dice.oneIn(4)) {
            return Subqueries.membership(outer, frequentKeys(dice));
        }
        Pipeline query = new Pipeline(dice, Table.input(dice), List.of());
        List<Expr> terms = new ArrayList<>(new Ties(outer, keysOf(query), false).any());
        if (dice.oneIn(3) && dice.takeSubquery()) {
            dice.insert(condition(dice.oneIn(4) ? query.ownScope().and(outer) : query.ownScope()), terms);
        }
        query.where(dice.oneIn(6) ? twiceNegated(terms) : Expr.all(terms));
        Table rows = Queries.select(query, List.of(query.scope().column()), false);
        Expr exists = new Expr(Kind.BOOL, "exists(" + rows.mochi() + ")", "exists(" + rows.sql() + ")");
        return dice.oneIn(3) ? Expr.of(Kind.BOOL, "(!%s)", "(not %s)", exists) : exists;
    }

    /** The keys of an input's groups that pass a test. */
    static Table frequentKeys(Dice dice) {
        Pipeline query = new Pipeline(dice, Table.input(dice), List.of());
        Scope row = query.scope();
        Expr key = dice.oneIn(3) ? row.column() : row.column(Kind.INT).orElseThrow();
        String group = dice.name("v");
        String column = dice.name("c");
        String position = dice.name("r");
        String test = dice.pick("> 1", "< 3");
        return new Table(
                "(%1$s group by %2$s into %3$s having len(%3$s) %4$s select %3$s.key)"
                        .formatted(query.mochi(), key.mochi(), group, test),
                "select %1$s as %2$s, min(%3$s) as %4$s from (%5$s) group by %1$s having count(*) %6$s"
                        .formatted(key.sql(), column, query.position(), position, query.sql(), test),
                position,
                List.of(new Expr(key.kind(), "", column)));
    }

    /** The values to tie a row by: its own, or now and then one that a let computes. */
    private static Scope keysOf(Pipeline query) {
        Dice dice = query.dice();
        Scope row = query.ownScope();
        if (!dice.oneIn(5)) {
            return row;
        }
        Expr value = query.compute(new Expressions(row).operate(row.column()));
        return new Scope(dice, List.of(Clauses.name(query, dice.name("v"), value)), List.of());
    }

    /** The terms as {@code all} gives them to the planner. */
    private static Expr twiceNegated(List<Expr> terms) {
        return new Expr(
                Kind.BOOL,
                terms.stream().map(term -> "!(" + term.mochi() + ")").collect(joining(" || ", "!(", ")")),
                Expr.all(terms).sql());
    }

    private static Expr aggregate(String name, Pipeline query, Expr value) {
        Table values = Queries.select(query, List.of(value), false);
        return new Expr(
                name.equals("count") ? Kind.INT : value.kind(),
                name + "(" + values.mochi() + ")",
                "(select %s(%s) from (%s))".formatted(name, values.columnNames(), values.sql()));
    }

    private static Expr best(Pipeline query, Expr key, Expr value) {
        Dice dice = query.dice();
        boolean isMax = dice.oneIn(2);
        Table pairs = Queries.select(query, List.of(key, value), true);
        return new Expr(
                value.kind(),
                "%1$s(%2$s, %3$s => %3$s.a0).a1".formatted(isMax ? "max_by" : "min_by", pairs.mochi(), dice.name("v")),
                "(select %1$s from (%2$s) where %3$s is not null order by %3$s %4$s, %5$s limit 1)"
                        .formatted(
                                pairs.columns().get(1).sql(),
                                pairs.sql(),
                                pairs.columns().get(0).sql(),
                                isMax ? "desc" : "asc",
                                pairs.position()));
    }

    private static Expr sorted(Pipeline query, Expr key, Expr value) {
        Dice dice = query.dice();
        List<Expr> keys = dice.oneIn(4) ? List.of(key, query.scope().column()) : List.of(key);
        Clauses.orderBy(
                query, keys.stream().map(each -> Clauses.directed(each, dice)).toList());
        if (dice.oneIn(3)) {
            Clauses.page(query);
            return Aggregates.over(Queries.select(query, List.of(value), false), dice);
        }
        Table values = Queries.select(query, List.of(value), false);
        String end = dice.pick("first", "last");
        return new Expr(
                value.kind(),
                end + "(" + values.mochi() + ")",
                "(select %s(%s order by %s) from (%s))"
                        .formatted(end, values.columnNames(), values.position(), values.sql()));
    }
}
