package dev.mochiquery.tests.differential;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Draws analytic functions over one window, so that a plan may share it. */
final class Analytics {
    private final Pipeline query;
    private final Dice dice;
    private final List<Expr> partition;
    private final List<Expr> order;

    Analytics(Pipeline query) {
        this.query = query;
        dice = query.dice();
        partition = dice.several(0, 2, this::value);
        order = dice.several(0, 2, () -> Clauses.directed(value(), dice));
    }

    /** A function of the query's current rows, which is computed there and then. */
    Expr draw() {
        return query.compute(
                switch (dice.below(8)) {
                    case 0 -> order.isEmpty() ? numbering() : rank();
                    case 1 -> numbering();
                    case 2 -> neighbour();
                    default -> aggregate();
                });
    }

    private Expr value() {
        return query.compute(new Expressions(query.scope()).grow(query.scope().column()));
    }

    private Expr rank() {
        String name = dice.pick("rank", "dense_rank", "percent_rank", "cume_dist");
        Kind kind = name.equals("rank") || name.equals("dense_rank") ? Kind.INT : Kind.FLOAT;
        if (kind == Kind.FLOAT) {
            dice.limitAgreement(Agreement.ON_ORDINARY_NUMBERS);
        }
        return new Expr(kind, mochi(name + "()", ""), name + "()" + sqlWindow(false, ""));
    }

    private Expr numbering() {
        String call = dice.oneIn(2) ? "row_number()" : "ntile(" + (1 + dice.below(4)) + ")";
        return new Expr(Kind.INT, mochi(call, ""), call + sqlWindow(true, ""));
    }

    private Expr neighbour() {
        Expr value = value();
        String name = dice.pick("lag", "lead");
        String offset = ", " + dice.below(3);
        Expr fallback = query.compute(new Expressions(query.scope()).operand(value.kind()));
        String call = name + dice.pick("(%s)", "(%s" + offset + ")", "(%s" + offset + ", %s)");
        Expr filled = Expr.of(value.kind(), call, call, value, fallback);
        return new Expr(value.kind(), mochi(filled.mochi(), ""), filled.sql() + sqlWindow(true, ""));
    }

    private Expr aggregate() {
        Expr value = value();
        Kind kind = value.kind();
        String frame = dice.oneIn(3) ? "" : frame();
        // SQL leaves open which of the rows that tie is the first or the last.
        boolean isDefinite = !frame.isEmpty() || order.isEmpty();
        String name = kind.isNumber() && dice.oneIn(2)
                ? dice.pick("sum", "sum", "avg")
                : dice.pick(
                        "min",
                        "max",
                        kind == Kind.BOOL ? "count_if" : "count",
                        isDefinite ? dice.pick("first", "last") : "min");
        String window = sqlWindow(
                isDefinite,
                frame.isEmpty() && isDefinite ? " rows between unbounded preceding and unbounded following" : frame);
        String mochi = mochi(name + "(" + value.mochi() + ")", frame);
        if (name.equals("avg") || (name.equals("sum") && kind == Kind.FLOAT)) {
            dice.limitAgreement(kind == Kind.DECIMAL ? Agreement.NEVER : Agreement.ON_ORDINARY_NUMBERS);
        }
        return switch (name) {
            case "sum" -> new Expr(kind, mochi, kind.cast("coalesce(sum(" + value.sql() + ")" + window + ", 0)"));
            case "avg" ->
                new Expr(
                        kind == Kind.DECIMAL ? kind : Kind.FLOAT,
                        mochi,
                        "avg(cast(" + value.sql() + " as double))" + window);
            case "count" -> new Expr(Kind.INT, mochi, "count(" + value.sql() + ")" + window);
            case "count_if" -> new Expr(Kind.INT, mochi, "count(case when " + value.sql() + " then 1 end)" + window);
            default -> new Expr(kind, mochi, name + "(" + value.sql() + ")" + window);
        };
    }

    private String frame() {
        int start = dice.below(7) - 4;
        int end = start + dice.below(5);
        return " rows between %s and %s"
                .formatted(
                        dice.oneIn(4) ? "unbounded preceding" : bound(start),
                        dice.oneIn(5) ? "unbounded following" : bound(end));
    }

    private static String bound(int offset) {
        return offset == 0 ? "current row" : offset < 0 ? -offset + " preceding" : offset + " following";
    }

    private String mochi(String call, String frame) {
        return "(%s over (%s%s%s))"
                .formatted(
                        call,
                        clause(
                                "partition by",
                                partition.stream().map(Expr::mochi).toList()),
                        clause("order by", order.stream().map(Expr::mochi).toList()),
                        frame);
    }

    private String sqlWindow(boolean breaksTies, String frame) {
        List<String> keys = new ArrayList<>(order.stream().map(Expr::sql).toList());
        if (breaksTies) {
            keys.add(query.position());
        }
        return " over (%s%s%s)"
                .formatted(
                        clause("partition by", partition.stream().map(Expr::sql).toList()),
                        clause("order by", keys),
                        frame);
    }

    private static String clause(String words, List<String> keys) {
        return keys.isEmpty() ? "" : keys.stream().collect(joining(", ", " " + words + " ", ""));
    }
}
