package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.List;

/** Adds several inputs at once, tied as a star, a chain or a cycle that takes no account of their written order. */
final class ManyJoins {
    private ManyJoins() {}

    static void add(Pipeline query) {
        Dice dice = query.dice();
        List<Scope> inputs = new ArrayList<>(List.of(query.ownScope()));
        for (int left = 2 + dice.below(dice.oneIn(2) ? 1 : 3); left > 0; left--) {
            inputs.add(Joins.from(query, dice.oneIn(8) ? Lookups.frequentKeys(dice) : Table.input(dice)));
        }
        List<Scope> order = dice.shuffled(inputs);
        boolean isStar = dice.oneIn(2);
        List<List<Expr>> ties = new ArrayList<>();
        for (int i = 1; i < order.size(); i++) {
            Ties tie = new Ties(order.get(isStar ? 0 : dice.below(i)), order.get(i), false);
            ties.add(dice.oneIn(3) ? tie.any() : tie.keys());
        }
        if (dice.oneIn(4)) {
            ties.add(new Ties(order.get(0), order.get(order.size() - 1), false).any());
        }
        List<Expr> terms = dice.shuffled(ties).stream().flatMap(List::stream).toList();
        int split = dice.oneIn(3) ? dice.below(terms.size()) : 0;
        if (split > 0) {
            query.where(Expr.all(terms.subList(0, split)));
            Clauses.let(query);
        }
        query.where(Expr.all(terms.subList(split, terms.size())));
    }
}
