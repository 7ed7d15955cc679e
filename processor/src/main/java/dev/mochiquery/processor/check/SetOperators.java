package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import java.util.List;

/** Checks {@code union}, {@code intersect} and {@code except}. */
final class SetOperators {
    private final Checker checker;

    SetOperators(Checker checker) {
        this.checker = checker;
    }

    /** An operand of a set operator, as a list. */
    Term side(Term operand, Expr written, Expr.Binary operation) {
        return checker.lists.source(
                operand, written.span(), "Each side of '" + operation.operator().spelling() + "'");
    }

    Term union(List<Term> sides, Expr.Binary last) {
        Term all = checker.concatenation.of(sides, last.span());
        return last.operator() == Operator.UNION
                ? Rows.of(all, "element").distinct().toList()
                : all;
    }

    Term combine(Term left, Term right, Expr.Binary written) {
        Operator operator = written.operator();
        Term first = side(left, written.left(), written);
        Term second = side(right, written.right(), written);
        Span span = written.span();
        if (Checker.anyError(List.of(first, second))) {
            return Term.ERROR;
        }
        if (operator == Operator.UNION || operator == Operator.UNION_ALL) {
            return union(List.of(first, second), written);
        }
        Rows kept = Rows.of(checker.literals.adapt(first, second.type(), span), "element")
                .repeatable("element");
        Rows other = Rows.of(checker.literals.adapt(second, first.type(), span), "other");
        Coercions.Unified keys = checker.coercions.unify(
                List.of(kept.element(), other.element()), span, (a, b) -> TypeProblems.neverEqual(span, a, b));
        if (keys.failed()) {
            return Term.ERROR;
        }
        boolean keepsCommon = operator == Operator.INTERSECT || operator == Operator.INTERSECT_ALL;
        boolean all = operator == Operator.INTERSECT_ALL || operator == Operator.EXCEPT_ALL;
        Rows rows = kept.selecting(keys.get(0)).repeatable("element");
        return rows.then(new Step.SetFilter(
                        keepsCommon,
                        all,
                        rows.element(),
                        other.selecting(keys.get(1)).toList(),
                        keys.type()))
                .toList();
    }
}
