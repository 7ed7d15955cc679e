package dev.mochiquery.tests.differential;

import java.util.List;

/** Draws values. Each grows from a column, so none is a constant and a literal always has a neighbour to adapt to. */
final class Expressions {
    private final Scope scope;
    private final Dice dice;

    Expressions(Scope scope) {
        this.scope = scope;
        dice = scope.dice();
    }

    Expr any() {
        return dice.oneIn(10) && dice.takeSubquery()
                ? Subqueries.aggregate(scope)
                : of(scope.column().kind());
    }

    Expr of(Kind kind) {
        if (kind == Kind.BOOL && dice.oneIn(2)) {
            return new Conditions(scope).any();
        }
        return grow(kind == Kind.INT && dice.oneIn(10) ? measure() : scope.value(kind));
    }

    Expr operand(Kind kind) {
        return dice.oneIn(2) ? literal(kind) : of(kind);
    }

    /** The value itself, or an expression of the same kind that uses it. */
    Expr grow(Expr value) {
        Kind kind = value.kind();
        return switch (dice.below(24)) {
            case 0, 1, 2, 3 -> grow(operate(value));
            case 4 -> Expr.of(kind, "(%s ?? %s)", "coalesce(%s, %s)", value, operand(kind));
            case 5 ->
                Expr.of(
                        kind,
                        "(if %s then %s else %s)",
                        "(case when %s then %s else %s end)",
                        new Conditions(scope).any(),
                        value,
                        operand(kind));
            case 6 ->
                dice.oneIn(2)
                        ? match(value)
                        : Expr.of(
                                kind,
                                "(if %s { %s })",
                                "(case when %s then %s end)",
                                new Conditions(scope).any(),
                                value);
            default -> value;
        };
    }

    Expr literal(Kind kind) {
        Object value = switch (kind) {
            case INT -> dice.pick("0", "1", "2", "3", "-1");
            case FLOAT -> dice.pick("0.0", "1.0", "0.5", "-1.5");
            case DECIMAL -> dice.pick("0", "1.0", "2.50", "-1.25");
            case STRING -> dice.pick("", "a", "ab", "B");
            case BOOL -> dice.oneIn(2);
            case ENUM -> dice.pick(List.of(Row.Colour.values()));
            case DATE -> dice.pick("2024-02-29", "2024-01-01");
            case INT_LIST -> throw new IllegalArgumentException("A list is not an operand");
        };
        boolean quoted = !kind.isNumber() && kind != Kind.BOOL;
        return new Expr(kind, quoted ? "'" + value + "'" : value.toString(), kind.sqlLiteral(value));
    }

    private Expr match(Expr value) {
        Kind subject = dice.pick(List.of(Kind.INT, Kind.STRING, Kind.ENUM));
        boolean total = dice.oneIn(2);
        return Expr.of(
                value.kind(),
                "(match (%s) { %s => %s, none => %s" + (total ? ", _ => %s })" : " })"),
                "(case when %1$s = %2$s then %3$s when %1$s is null then %4$s" + (total ? " else %5$s end)" : " end)"),
                scope.value(subject),
                literal(subject),
                value,
                operand(value.kind()),
                operand(value.kind()));
    }

    private Expr measure() {
        return switch (dice.below(3)) {
            case 0 -> Expr.of(Kind.INT, "len(%s ?? '')", "length(coalesce(%s, ''))", scope.value(Kind.STRING));
            case 1 -> Expr.of(Kind.INT, "month(%s)", "month(%s)", scope.value(Kind.DATE));
            default -> Expr.of(Kind.INT, "count(%s)", "coalesce(list_count(%s), 0)", scope.value(Kind.INT_LIST));
        };
    }

    Expr operate(Expr value) {
        Kind kind = value.kind();
        return switch (kind) {
            case INT, FLOAT, DECIMAL -> arithmetic(value);
            case STRING ->
                dice.oneIn(2)
                        ? Expr.of(kind, "upper(%s)", "upper(%s)", value)
                        : Expr.of(kind, "(%s + %s)", "(%s || %s)", value, operand(kind));
            case BOOL -> Expr.of(kind, "(!%s)", "(not %s)", value.orFalse());
            case DATE -> Expr.of(kind, "(%s + 1d)", "(%s + 1)", value);
            case ENUM, INT_LIST -> value;
        };
    }

    private Expr arithmetic(Expr left) {
        Kind kind = left.kind();
        if (dice.oneIn(8)) {
            // A float is never negated: as a sort key that would mean descending, which moves NaN.
            String function = kind != Kind.FLOAT && dice.oneIn(2) ? "(-(%s))" : "abs(%s)";
            return Expr.of(kind, function, function, left);
        }
        String operator = dice.pick("+", "-", "*", "/", kind == Kind.INT ? "%%" : "+");
        boolean divides = operator.equals("/") || operator.equals("%%");
        Expr right;
        if (divides && kind == Kind.FLOAT) {
            // Other divisors would make sums inexact.
            String divisor = dice.pick("2.0", "0.0");
            right = new Expr(kind, divisor, kind.sqlLiteral(divisor));
        } else if (divides) {
            right = dice.oneIn(2) ? new Expr(Kind.INT, "2", "2") : of(Kind.INT);
        } else {
            // A product of two decimals would outgrow the scale that SQL keeps.
            right = dice.oneIn(4) || (kind == Kind.DECIMAL && operator.equals("*")) ? operand(Kind.INT) : operand(kind);
        }
        if (divides && kind == Kind.DECIMAL) {
            dice.limitAgreement(Agreement.NEVER);
        }
        String sqlOperator = kind == Kind.INT && operator.equals("/") ? "//" : operator;
        return Expr.of(kind, "(%s " + operator + " %s)", kind.cast("%s " + sqlOperator + " %s"), left, right);
    }
}
