package dev.mochiquery.tests.differential;

import java.util.List;

/** Draws whole queries of the shapes that the planner has rules for, which clauses at random would seldom make. */
final class Scenarios {
    private Scenarios() {}

    static Table draw(Dice dice) {
        if (dice.oneIn(10)) {
            return sharedList(dice);
        }
        Pipeline query = new Pipeline(dice, Table.input(dice), List.of());
        if (dice.oneIn(4)) {
            query.where(Ties.filter(query.scope()));
        }
        switch (dice.below(7)) {
            case 0, 1 -> ManyJoins.add(query);
            case 2, 3 -> joins(query);
            case 4 -> query.where(Lookups.condition(query.scope()));
            default -> {
                return Queries.select(query, dice.several(1, 2, () -> Lookups.value(query.scope())), true);
            }
        }
        return end(query);
    }

    private static void joins(Pipeline query) {
        Dice dice = query.dice();
        for (int left = 1 + dice.below(2); left > 0; left--) {
            Scope right = join(query, dice.oneIn(8) ? Lookups.frequentKeys(dice) : Table.input(dice));
            if (dice.oneIn(2)) {
                query.where(dice.oneIn(3) ? new Conditions(right).filter() : Ties.filter(right));
            }
        }
    }

    /** A list of records that is read twice, and has fields that neither reader needs. */
    private static Table sharedList(Dice dice) {
        Pipeline source = Queries.pipeline(dice, 1);
        Table list = Queries.select(source, dice.several(3, 5, new Expressions(source.scope())::any), true);
        String name = dice.name("v");
        Pipeline query = new Pipeline(dice, list.named(name, dice), List.of());
        join(query, list.named(name, dice));
        Table result = end(query);
        return new Table(
                "let %s = %s; %s".formatted(name, list.mochi(), result.mochi()),
                result.sql(),
                result.position(),
                result.columns());
    }

    private static Scope join(Pipeline query, Table right) {
        return Joins.join(query, right, (left, row) -> Expr.all(new Ties(left, row, true).any()));
    }

    /** Some endings hide the order of the rows, and so free the plan from it. */
    private static Table end(Pipeline query) {
        Dice dice = query.dice();
        if (dice.oneIn(6)) {
            query.where(Lookups.condition(query.ownScope()));
        }
        switch (dice.below(9)) {
            case 0, 1 -> {
                return Queries.totals(query);
            }
            case 2, 3 -> Groups.group(query);
            case 4 -> Clauses.page(query);
            case 5 -> Clauses.add(query, 1);
            default -> {}
        }
        return Queries.select(query, dice.several(2, 4, query.scope()::column), true);
    }
}
