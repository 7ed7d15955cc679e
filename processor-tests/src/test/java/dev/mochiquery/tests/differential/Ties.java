package dev.mochiquery.tests.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the terms of a condition between two rows, in the forms that an index can answer. */
final class Ties {
    private final Scope outer;
    private final Scope inner;
    private final boolean isOn;
    private final Dice dice;

    /** {@code isOn} says that the terms are a join's, whose keys do not match on none. */
    Ties(Scope outer, Scope inner, boolean isOn) {
        this.outer = outer;
        this.inner = inner;
        this.isOn = isOn;
        dice = outer.dice();
    }

    List<Expr> any() {
        return switch (dice.below(8)) {
            case 0, 1, 2 -> around(range(column()));
            case 3 -> withFilters(List.of(alternatives()));
            default -> keys();
        };
    }

    List<Expr> keys() {
        return withFilters(dice.several(1, dice.oneIn(5) ? 2 : 1, () -> equality(isOn)));
    }

    /** The terms of a range, often with a key beside them. */
    List<Expr> around(List<Expr> range) {
        List<Expr> terms = new ArrayList<>(range);
        if (dice.oneIn(2)) {
            dice.insert(equality(isOn), terms);
        }
        return withFilters(terms);
    }

    /** A value of the inner row that the outer row has something to compare with, if there is one. */
    Expr column() {
        Expr column = dice.oneIn(2) ? inner.column() : inner.column(Kind.INT).orElseGet(inner::column);
        return outer.column(column.kind()).isPresent()
                ? column
                : inner.column(outer.column().kind()).orElse(column);
    }

    /** One bound on a value of the inner row, two, or an interval that starts or ends at it. */
    List<Expr> range(Expr column) {
        Kind kind = column.kind();
        boolean isBelow = dice.oneIn(2);
        Expr point = sometimesGrown(outer.value(Conditions.comparableWith(kind, dice)), outer);
        Expr bound = bound(column, isBelow, point);
        int form = dice.below(4);
        Expr otherPoint = form == 0 ? near(point, !isBelow) : point;
        Expr otherColumn = form == 1 ? sometimesGrown(inner.value(kind), inner) : column;
        // Two bounds between the same values may contradict each other. Even the written order then leaves the whole
        // condition out, and with it an error that an index is entitled to raise.
        return otherPoint.equals(point) && otherColumn.equals(column)
                ? List.of(bound)
                : List.of(bound, bound(otherColumn, dice.oneIn(6) == isBelow, otherPoint));
    }

    private Expr near(Expr point, boolean isLater) {
        if (point.kind() != Kind.INT) {
            return outer.value(point.kind());
        }
        String moved = "(%s " + (isLater ? "+ " : "- ") + (1 + dice.below(3)) + ")";
        return Expr.of(Kind.INT, moved, moved, point);
    }

    private Expr bound(Expr column, boolean isBelow, Expr value) {
        String orEqual = dice.pick("", "=");
        return dice.oneIn(2)
                ? Conditions.compare(column, (isBelow ? "<" : ">") + orEqual, value)
                : Conditions.compare(value, (isBelow ? ">" : "<") + orEqual, column);
    }

    private Expr equality(boolean isKey) {
        Expr column = column();
        Optional<Expr> other = outer.column(Conditions.comparableWith(column.kind(), dice));
        if (other.isEmpty()) {
            return filter(inner);
        }
        List<Expr> sides = dice.shuffled(List.of(sometimesGrown(column, inner), sometimesGrown(other.get(), outer)));
        return isKey
                ? Expr.of(Kind.BOOL, "%s == %s", "%s = %s", sides.get(0), sides.get(1))
                : Conditions.compare(sides.get(0), "==", sides.get(1));
    }

    /** An {@code ||} whose branches filter both rows, and most often have an equality in common. */
    private Expr alternatives() {
        Expr common = equality(false);
        return dice
                .several(
                        2,
                        3,
                        () -> Expr.all(dice.shuffled(Stream.of(
                                        dice.oneIn(8) ? equality(false) : common, filter(outer), filter(inner), risk())
                                .limit(2 + dice.below(3))
                                .toList())))
                .stream()
                .reduce((a, b) -> Expr.of(Kind.BOOL, "(%s || %s)", "(%s or %s)", a, b))
                .orElseThrow();
    }

    private List<Expr> withFilters(List<Expr> ties) {
        List<Expr> terms = new ArrayList<>(ties);
        if (dice.oneIn(3)) {
            dice.insert(filter(either()), terms);
        }
        if (dice.oneIn(6)) {
            terms.add(dice.oneIn(2) ? terms.size() : dice.below(terms.size()), risk());
        }
        return terms;
    }

    /** A division, and often a guard that protects it directly, through a key, or not at all. */
    private Expr risk() {
        Expr divisor = either().value(Kind.INT);
        Expr division = Expr.of(Kind.BOOL, "6 / %s > 1", "coalesce(6 // nullif(%s, 0) > 1, false)", divisor);
        Expr guarded = dice.oneIn(2) ? divisor : either().value(Kind.INT);
        return dice.oneIn(3)
                ? division
                : Expr.of(Kind.BOOL, "%s != 0", "%s is distinct from 0", guarded)
                        .and(division);
    }

    /** A short condition on one row. Many are selective, so that the inputs have rows to drop from each other. */
    static Expr filter(Scope row) {
        Dice dice = row.dice();
        Expr column = row.column();
        return Conditions.compare(
                column,
                dice.pick("==", "==", "!=", "<", ">="),
                dice.oneIn(6) ? row.parameter(column.kind()) : new Expressions(row).literal(column.kind()));
    }

    private Scope either() {
        return dice.oneIn(2) ? outer : inner;
    }

    private Expr sometimesGrown(Expr value, Scope row) {
        return dice.oneIn(3) ? new Expressions(row).grow(value) : value;
    }
}
