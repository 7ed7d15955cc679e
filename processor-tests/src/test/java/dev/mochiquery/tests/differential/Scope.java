package dev.mochiquery.tests.differential;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The values that an expression can use.
 *
 * @param own those of the innermost query's row
 * @param outer those of the queries around it
 */
record Scope(Dice dice, List<Expr> own, List<Expr> outer) {
    private static final List<Expr> PARAMETER = Field.ALL.stream()
            .map(field -> new Expr(field.kind(), "p." + field.name(), "{p." + field.name() + "}"))
            .toList();

    List<Expr> all() {
        return Stream.concat(own.stream(), outer.stream()).toList();
    }

    /** A value of the row itself, and not a list. */
    Expr column() {
        return dice.pick(
                own.stream().filter(each -> each.kind() != Kind.INT_LIST).toList());
    }

    Optional<Expr> column(Kind kind) {
        return pick(own, kind);
    }

    /** Any value of that kind, but most often the row's own. */
    Expr value(Kind kind) {
        return pick(dice.oneIn(10) ? PARAMETER : dice.oneIn(4) ? all() : own, kind)
                .orElseGet(() -> parameter(kind));
    }

    Expr parameter(Kind kind) {
        return pick(PARAMETER, kind).orElseThrow();
    }

    /** The row that has the values of both. */
    Scope and(Scope other) {
        return new Scope(dice, Stream.concat(own.stream(), other.own.stream()).toList(), List.of());
    }

    private Optional<Expr> pick(List<Expr> values, Kind kind) {
        List<Expr> fitting = values.stream().filter(each -> each.kind() == kind).toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(dice.pick(fitting));
    }
}
