package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Adds a second input to a query. */
final class Joins {
    private Joins() {}

    static void join(Pipeline query) {
        join(query, Queries.source(query.dice()), Joins::condition);
    }

    /** Returns the values of the new input's row. */
    static Scope join(Pipeline query, Table right, BiFunction<Scope, Scope, Expr> condition) {
        Dice dice = query.dice();
        String kind = query.holdsAggregates()
                ? dice.pick("inner", "left")
                : dice.pick("inner", "inner", "left", "left", "right", "full");
        String variable = dice.name("v");
        Scope row = new Scope(dice, right.columnsOf(variable), List.of());
        Expr on = condition.apply(query.ownScope(), row);
        query.write("%s join %s in %s on %s".formatted(kind, variable, right.mochi(), on.mochi()));
        query.renumber(
                "(%s) %s join (%s) on %s".formatted(query.sql(), kind, right.sql(), on.sql()),
                (kind.equals("right") ? "%2$s, %1$s" : "%s nulls last, %s")
                        .formatted(query.position(), right.position()));
        query.bind(variable, row.own());
        return row;
    }

    static void groupJoin(Pipeline query) {
        Dice dice = query.dice();
        Table right = Queries.source(dice);
        String variable = dice.name("v");
        String name = dice.name("v");
        Expr on = condition(query.ownScope(), new Scope(dice, right.columnsOf(variable), List.of()));
        query.write("join %s in %s on %s into %s".formatted(variable, right.mochi(), on.mochi(), name));
        Table matches = new Table(
                name,
                "select * from (%s) where %s".formatted(right.sql(), on.sql()),
                right.position(),
                right.columns());
        query.bind(name, dice.several(1, 2, () -> {
            Pipeline each = new Pipeline(dice, matches, List.of());
            Expr value = new Expressions(each.scope()).grow(each.scope().column());
            return query.compute(Aggregates.over(Queries.select(each, List.of(value), false), dice));
        }));
        query.markAggregates();
    }

    /** A {@code from} over a list in the row, over a subquery that uses the row, or over an input tied by {@code where}. */
    static void furtherFrom(Pipeline query) {
        Dice dice = query.dice();
        Scope left = query.scope();
        int choice = dice.below(3);
        Table right = choice == 0
                ? elements(left.value(Kind.INT_LIST), dice)
                : choice == 1 && dice.takeSubquery() ? Subqueries.column(left) : Table.input(dice);
        Scope row = from(query, right);
        if (right.isInput() && !dice.oneIn(5)) {
            Scope tied = dice.oneIn(4) ? from(query, elements(row.value(Kind.INT_LIST), dice)) : row;
            query.where(Subqueries.tie(left, tied));
        }
    }

    /** Pairs each row with all of a table's, and returns the values of those. */
    static Scope from(Pipeline query, Table right) {
        Dice dice = query.dice();
        String variable = dice.name("v");
        query.write((right.isInput() && dice.oneIn(3) ? "cross join " : "from ") + variable + " in " + right.mochi());
        query.renumber(
                "(%s), lateral (%s)".formatted(query.sql(), right.sql()), query.position() + ", " + right.position());
        query.bind(variable, right.columnsOf(variable));
        return new Scope(dice, right.columnsOf(variable), List.of());
    }

    private static Table elements(Expr list, Dice dice) {
        String element = dice.name("c");
        String position = dice.name("r");
        String sql = "select unnest(%1$s) as %2$s, generate_subscripts(%1$s, 1) as %3$s"
                .formatted(list.sql(), element, position);
        return new Table(list.mochi(), sql, position, List.of(new Expr(Kind.INT, "", element)));
    }

    /** Keys, which do not match on none, among other terms, none of which is an equality between the sides. */
    private static Expr condition(Scope left, Scope right) {
        Dice dice = left.dice();
        if (dice.oneIn(3)) {
            return Expr.all(new Ties(left, right, true).any());
        }
        Scope both = left.and(right);
        List<Expr> terms = new ArrayList<>(dice.several(
                1,
                dice.oneIn(3) ? 2 : 1,
                () -> Pair.draw(left, right)
                        .map(pair -> dice.oneIn(6)
                                ? Conditions.compare(pair.first(), dice.pick("<", "<=", ">", ">=", "!="), pair.second())
                                : Expr.of(Kind.BOOL, "%s == %s", "%s = %s", pair.first(), pair.second()))
                        .orElseGet(() -> new Conditions(both).either())));
        if (dice.oneIn(3)) {
            Expr residual =
                    dice.oneIn(3) ? new Conditions(both).either() : new Conditions(dice.oneIn(2) ? left : right).any();
            dice.insert(residual, terms);
        }
        return Expr.all(terms);
    }
}
