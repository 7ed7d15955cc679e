package dev.mochiquery.tests.differential;

import java.util.List;

/** Draws queries inside expressions, most of them tied to the outer row. */
final class Subqueries {
    private Subqueries() {}

    static Expr aggregate(Scope outer) {
        return outer.dice().oneIn(3) ? Lookups.value(outer) : Aggregates.over(column(outer), outer.dice());
    }

    static Table column(Scope outer) {
        Pipeline query = start(outer);
        return Queries.select(query, List.of(new Expressions(query.scope()).any()), false);
    }

    static Expr condition(Scope outer) {
        Dice dice = outer.dice();
        if (dice.oneIn(3)) {
            return Lookups.condition(outer);
        }
        Table table = column(outer);
        if (dice.oneIn(2)) {
            return new Expr(Kind.BOOL, "exists(" + table.mochi() + ")", "exists(" + table.sql() + ")");
        }
        return membership(outer, table);
    }

    static Expr membership(Scope outer, Table table) {
        Dice dice = outer.dice();
        Expr column = table.columns().get(0);
        Expr value = new Expressions(outer).of(Conditions.comparableWith(column.kind(), dice));
        String not = dice.pick("", "not ");
        return new Expr(
                Kind.BOOL,
                "(%s %sin %s)".formatted(value.mochi(), not, table.mochi()),
                "(%sexists(select 1 from (%s) where %s is not distinct from %s))"
                        .formatted(not, table.sql(), column.sql(), value.sql()));
    }

    /** A condition between two rows, most often one that an index can answer. */
    static Expr tie(Scope outer, Scope inner) {
        Dice dice = outer.dice();
        return Expr.all(dice.several(
                1,
                dice.oneIn(4) ? 2 : 1,
                () -> Pair.draw(outer, inner)
                        .map(pair -> Conditions.compare(
                                pair.first(), dice.oneIn(4) ? dice.pick("<", "<=", ">", ">=") : "==", pair.second()))
                        .orElseGet(() -> new Conditions(inner).any())));
    }

    private static Pipeline start(Scope outer) {
        Dice dice = outer.dice();
        boolean tied = !dice.oneIn(4);
        Pipeline query = new Pipeline(dice, Table.input(dice), tied ? outer.all() : List.of());
        if (dice.oneIn(5)) {
            query.where(new Conditions(query.scope()).filter());
        }
        if (tied) {
            query.where(tie(outer, query.ownScope()));
        }
        Clauses.add(query, 1);
        return query;
    }
}
