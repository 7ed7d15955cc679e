package dev.mochiquery.tests.differential;

import java.util.List;

/** Draws conditions, whose SQL is never null. */
final class Conditions {
    private final Scope scope;
    private final Dice dice;
    private final Expressions values;

    Conditions(Scope scope) {
        this.scope = scope;
        dice = scope.dice();
        values = new Expressions(scope);
    }

    Expr any() {
        return switch (dice.below(20)) {
            case 0, 1 -> bool("(%s && %s)", "(%s and %s)", any(), any());
            case 2, 3 -> either();
            case 4 -> bool("(!%s)", "(not %s)", any());
            case 5 ->
                dice.oneIn(3)
                        ? bool("(%s == none)", "(%s is null)", scope.column())
                        : bool("(%s != none)", "(%s is not null)", scope.column());
            case 6 -> guardedDivision();
            case 7 -> membership();
            case 8 ->
                dice.oneIn(2)
                        ? like()
                        : bool("(%s ?? false)", "%s", scope.value(Kind.BOOL).orFalse());
            case 9, 10, 11 -> dice.takeSubquery() ? Subqueries.condition(scope) : comparison();
            default -> comparison();
        };
    }

    /** The condition of a {@code where}, which may be a bare value and so none. */
    Expr filter() {
        return dice.oneIn(15) ? scope.value(Kind.BOOL).orFalse() : any();
    }

    Expr either() {
        return bool("(%s || %s)", "(%s or %s)", any(), any());
    }

    static Expr compare(Expr left, String operator, Expr right) {
        String sql = switch (operator) {
            case "==" -> "(%s is not distinct from %s)";
            case "!=" -> "(%s is distinct from %s)";
            default -> "coalesce(%s " + operator + " %s, false)";
        };
        return bool("(%s " + operator + " %s)", sql, left, right);
    }

    /** A kind that can be compared with this one, which is now and then another kind of number. */
    static Kind comparableWith(Kind kind, Dice dice) {
        if (!kind.isNumber() || !dice.oneIn(5)) {
            return kind;
        }
        Kind other = kind == Kind.INT ? dice.pick(List.of(Kind.FLOAT, Kind.DECIMAL)) : Kind.INT;
        if (kind == Kind.FLOAT || other == Kind.FLOAT) {
            dice.limitAgreement(Agreement.ON_ORDINARY_NUMBERS);
        }
        return other;
    }

    private Expr comparison() {
        Expr left = dice.oneIn(12) && dice.takeSubquery() ? Subqueries.aggregate(scope) : values.grow(scope.column());
        Kind kind = comparableWith(left.kind(), dice);
        Expr right = kind == left.kind() ? values.operand(kind) : values.of(kind);
        return compare(left, dice.pick("==", "!=", "!=", "<", "<=", ">", ">="), right);
    }

    private Expr guardedDivision() {
        return bool(
                "(%2$s != 0 && %1$s / %2$s >= 1)",
                "coalesce(%1$s // nullif(%2$s, 0) >= 1, false)", scope.value(Kind.INT), scope.value(Kind.INT));
    }

    private Expr like() {
        String pattern = dice.pick("'a%%'", "'%%a'", "'_'", "'%%'", "'_b%%'");
        return bool("(%s like " + pattern + ")", "coalesce(%s like " + pattern + ", false)", scope.value(Kind.STRING));
    }

    private Expr membership() {
        if (dice.oneIn(2)) {
            return bool(
                    "(%s in %s)",
                    "(list_position(%2$s, %1$s) is not null)", values.of(Kind.INT), scope.value(Kind.INT_LIST));
        }
        Expr value = scope.column();
        return bool(
                "(%s in [%s, %s])",
                "(%1$s is not distinct from %2$s or %1$s is not distinct from %3$s)",
                value,
                values.operand(value.kind()),
                values.literal(value.kind()));
    }

    private static Expr bool(String mochi, String sql, Expr... operands) {
        return Expr.of(Kind.BOOL, mochi, sql, operands);
    }
}
