package dev.mochiquery.tests.differential;

import java.util.List;
import java.util.stream.Stream;

/** One expression in both languages, written so that it can be an operand. */
record Expr(Kind kind, String mochi, String sql) {
    /** Fills a template for each language with the same operands. */
    static Expr of(Kind kind, String mochi, String sql, Expr... operands) {
        return new Expr(
                kind,
                mochi.formatted(Stream.of(operands).map(Expr::mochi).toArray()),
                sql.formatted(Stream.of(operands).map(Expr::sql).toArray()));
    }

    /** As a condition, which reads none as false. */
    Expr orFalse() {
        return new Expr(kind, mochi, "coalesce(" + sql + ", false)");
    }

    static Expr all(List<Expr> conditions) {
        return conditions.stream().reduce(Expr::and).orElseThrow();
    }

    Expr and(Expr other) {
        return of(Kind.BOOL, "%s && %s", "%s and %s", this, other);
    }
}
