package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** Draws whole queries. */
final class Queries {
    private Queries() {}

    static Table any(Dice dice) {
        return dice.oneIn(8) ? SetOperations.draw(dice) : plain(dice, 4);
    }

    /** An input, or now and then a query that stands alone. */
    static Table source(Dice dice) {
        if (!dice.oneIn(8) || !dice.takeSubquery()) {
            return Table.input(dice);
        }
        return dice.oneIn(4) ? SetOperations.draw(dice) : plain(dice, 2);
    }

    static Pipeline pipeline(Dice dice, int mostClauses) {
        Pipeline query = new Pipeline(dice, source(dice), List.of());
        Clauses.add(query, mostClauses);
        return query;
    }

    /** A query that is one record of aggregates, in a list. */
    static Table totals(Pipeline query) {
        Dice dice = query.dice();
        Scope rows = query.scope();
        if (query.holdsAggregates()) {
            return select(query, List.of(rows.column()), true);
        }
        List<Expr> totals = dice.several(
                1,
                3,
                () -> Aggregates.over(
                        query.compute(new Expressions(rows).grow(rows.column())), query.position(), dice));
        List<Expr> columns = name(totals, true, dice);
        String position = dice.name("r");
        return new Table(
                "[(%s select %s)]".formatted(query.mochi(), recordOf(totals)),
                "select 1 as %s, %s from (%s)".formatted(position, aliases(totals, columns), query.sql()),
                position,
                columns);
    }

    /** Ends a query, with a record of the values or with the only one bare. */
    static Table select(Pipeline query, List<Expr> values, boolean asRecord) {
        Dice dice = query.dice();
        List<Expr> columns = name(values, asRecord, dice);
        String row = asRecord ? recordOf(values) : values.get(0).mochi();
        Expr key = dice.oneIn(15) ? query.compute(query.scope().column()) : null;
        Table all = new Table(
                "(%s select %s)".formatted(query.mochi(), row),
                "select *, %s from (%s)".formatted(aliases(values, columns), query.sql()),
                query.position(),
                columns);
        if (key != null) {
            return all.firstOfEach(
                    "(%s select %s distinct by %s)".formatted(query.mochi(), row, key.mochi()), key.sql());
        }
        return dice.oneIn(7)
                ? all.firstOfEach("(%s select distinct %s)".formatted(query.mochi(), row), all.columnNames())
                : all;
    }

    private static Table plain(Dice dice, int mostClauses) {
        Pipeline query = pipeline(dice, mostClauses);
        List<Expr> values =
                dice.several(1, 3, dice.oneIn(5) ? new Analytics(query)::draw : new Expressions(query.scope())::any);
        return select(query, values, values.size() > 1 || dice.oneIn(2));
    }

    private static List<Expr> name(List<Expr> values, boolean asRecord, Dice dice) {
        return IntStream.range(0, values.size())
                .mapToObj(n -> new Expr(values.get(n).kind(), asRecord ? ".a" + n : "", dice.name("c")))
                .toList();
    }

    private static String recordOf(List<Expr> values) {
        return IntStream.range(0, values.size())
                .mapToObj(n -> "a" + n + ": " + values.get(n).mochi())
                .collect(joining(", ", "{", "}"));
    }

    private static String aliases(List<Expr> values, List<Expr> columns) {
        return IntStream.range(0, values.size())
                .mapToObj(n -> values.get(n).sql() + " as " + columns.get(n).sql())
                .collect(joining(", "));
    }
}
