package dev.mochiquery.tests.differential;

import java.util.Optional;

/** Two values that can be compared, one from each of two rows, in either order. */
record Pair(Expr first, Expr second) {
    /** Empty when the other row has no value of a fitting kind. */
    static Optional<Pair> draw(Scope one, Scope other) {
        Dice dice = one.dice();
        boolean fromOne = one.own().size() <= other.own().size();
        Scope narrow = fromOne ? one : other;
        Scope wide = fromOne ? other : one;
        Expr column = narrow.column();
        return wide.column(Conditions.comparableWith(column.kind(), dice)).map(match -> {
            Expr a = new Expressions(narrow).grow(column);
            Expr b = new Expressions(wide).grow(match);
            return dice.oneIn(2) ? new Pair(a, b) : new Pair(b, a);
        });
    }
}
