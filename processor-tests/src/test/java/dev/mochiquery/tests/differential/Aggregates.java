package dev.mochiquery.tests.differential;

/** Draws aggregates. */
final class Aggregates {
    private Aggregates() {}

    /**
     * An aggregate of a value.
     *
     * @param argument in Mochi, a list or a value for each row; in SQL, the column
     * @param position the SQL column that orders the rows
     */
    static Expr over(Expr argument, String position, Dice dice) {
        Kind kind = argument.kind();
        String ordered = "(%s order by " + position + ")";
        if (kind.isNumber() && !dice.oneIn(3)) {
            return numeric(argument, ordered, dice);
        }
        if (kind == Kind.BOOL && dice.oneIn(2)) {
            return Expr.of(Kind.INT, "count_if(%s)", "count(case when %s then 1 end)", argument);
        }
        if (kind == Kind.STRING && dice.oneIn(3)) {
            return Expr.of(
                    kind, "join(%s, '-')", "coalesce(string_agg(%s, '-' order by " + position + "), '')", argument);
        }
        String name = dice.pick("min", "max", "first", "last", "count_distinct", kind == Kind.BOOL ? "max" : "count");
        return switch (name) {
            case "count" -> Expr.of(Kind.INT, "count(%s)", "count(%s)", argument);
            case "count_distinct" -> Expr.of(Kind.INT, "count_distinct(%s)", "count(distinct %s)", argument);
            case "first", "last" -> Expr.of(kind, name + "(%s)", name + ordered, argument);
            default -> Expr.of(kind, name + "(%s)", name + "(%s)", argument);
        };
    }

    /** An aggregate of a whole table of one column. */
    static Expr over(Table table, Dice dice) {
        Expr column = table.columns().get(0);
        Expr aggregate = over(new Expr(column.kind(), table.mochi(), column.sql()), table.position(), dice);
        return new Expr(
                aggregate.kind(), aggregate.mochi(), "(select " + aggregate.sql() + " from (" + table.sql() + "))");
    }

    private static Expr numeric(Expr argument, String ordered, Dice dice) {
        Kind kind = argument.kind();
        String name =
                dice.pick("sum", "sum", "sum", "sum", "sum", "avg", "avg", dice.pick("median", "variance", "stddev"));
        if (name.equals("sum")) {
            if (kind == Kind.FLOAT) {
                dice.limitAgreement(Agreement.ON_ORDINARY_NUMBERS);
            }
            return Expr.of(kind, "sum(%s)", kind.cast("coalesce(sum" + ordered + ", 0)"), argument);
        }
        // DuckDB rounds a variance differently, which a later comparison or group would magnify.
        boolean agrees = kind != Kind.DECIMAL && (name.equals("avg") || (name.equals("median") && kind == Kind.INT));
        dice.limitAgreement(agrees ? Agreement.ON_ORDINARY_NUMBERS : Agreement.NEVER);
        if (kind == Kind.DECIMAL && !name.equals("avg")) {
            return Expr.of(Kind.FLOAT, "(" + name + "(%s) as float)", "null", argument);
        }
        return Expr.of(
                kind == Kind.DECIMAL ? kind : Kind.FLOAT, name + "(%s)", name + "(cast(%s as double))", argument);
    }
}
