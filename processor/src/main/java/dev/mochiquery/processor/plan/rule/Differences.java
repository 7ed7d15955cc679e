package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Builtin;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;

/** Restates a limit on the difference of two ints or two times as limits on each, which an index can search by. */
final class Differences {
    /** A time of day wraps around, so adding to it does not undo subtracting. */
    private static final List<Class<?>> TIMES =
            List.of(Instant.class, LocalDate.class, LocalDateTime.class, OffsetDateTime.class, ZonedDateTime.class);

    private Differences() {}

    /** What follows from {@code a - b < n} or {@code abs(a - b) < n}. It may fail where that does not. */
    static List<Term> restated(Term condition) {
        if (!(condition instanceof Term.Compare compare) || compare.comparison().isEquality()) {
            return List.of();
        }
        return Terms.concat(
                restated(compare.left(), compare.comparison(), compare.right()),
                restated(compare.right(), compare.comparison().mirrored(), compare.left()));
    }

    private static List<Term> restated(Term side, Comparison comparison, Term limit) {
        if (!(Terms.bare(side) instanceof Term.Apply apply)) {
            return List.of();
        }
        if (isDifference(apply)) {
            return solved(apply.arguments().get(0), apply.arguments().get(1), comparison, limit);
        }
        if (isNamed(apply, "abs")
                && !comparison.isLowerBound()
                && Terms.bare(apply.arguments().get(0)) instanceof Term.Apply inner
                && isDifference(inner)) {
            Term a = inner.arguments().get(0);
            Term b = inner.arguments().get(1);
            return Terms.concat(solved(a, b, comparison, limit), solved(b, a, comparison, limit));
        }
        return List.of();
    }

    private static boolean isDifference(Term.Apply apply) {
        return (apply.operation() == Arithmetic.SUBTRACT && apply.type().isInt())
                || (isNamed(apply, "-")
                        && TIMES.stream()
                                .anyMatch(time -> apply.arguments().stream()
                                        .allMatch(each -> each.type().is(time))));
    }

    private static boolean isNamed(Term.Apply apply, String name) {
        return apply.operation() instanceof Builtin builtin && builtin.name().equals(name);
    }

    private static List<Term> solved(Term a, Term b, Comparison comparison, Term limit) {
        return List.of(
                new Term.Compare(comparison, a, moved(b, Arithmetic.ADD, "+", limit), a.type()),
                new Term.Compare(comparison.mirrored(), b, moved(a, Arithmetic.SUBTRACT, "-", limit), b.type()));
    }

    private static Term moved(Term value, Arithmetic onInts, String onTimes, Term by) {
        List<Term> operands = List.of(value, by);
        if (value.type().isInt()) {
            Shape result = onInts.result(List.of(value.type().shape(), by.type().shape()));
            return Term.Apply.of(onInts, operands, result, Origin.NOWHERE);
        }
        Builtin operator = Builtin.named(onTimes).stream()
                .filter(each -> each.parameters().get(0).accepts().test(value.type())
                        && each.parameters().get(1).accepts().test(by.type()))
                .findFirst()
                .orElseThrow();
        return Term.Apply.of(operator, operands, value.type().shape(), Origin.NOWHERE);
    }
}
