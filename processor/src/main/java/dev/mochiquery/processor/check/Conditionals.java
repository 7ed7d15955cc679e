package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.List;

/** Checks conditions, and the expressions that choose between values. */
final class Conditionals {
    private final Checker checker;

    Conditionals(Checker checker) {
        this.checker = checker;
    }

    Term condition(Expr expr, Scope scope) {
        return condition(checker.check(expr, scope), expr.span());
    }

    Term condition(Term term, Span span) {
        if (term.type().is(Shape.Basic.NONE)) {
            return Term.FALSE;
        }
        return term.type().is(Shape.Basic.BOOL) ? term : checker.wrongType(term, span, "A condition", "a bool");
    }

    static Term not(Term test) {
        if (test instanceof Term.Not not && not.operand() instanceof Term.Test) {
            return not.operand();
        }
        return test.type().isError() ? test : new Term.Not(test);
    }

    Term logical(Expr.Logical chain, Scope outer) {
        boolean all = chain.operator() == Operator.AND;
        List<Term> operands = new ArrayList<>();
        Scope scope = outer;
        for (Expr operand : chain.operands()) {
            Term condition = condition(operand, scope);
            operands.add(condition);
            scope = scope.given(condition, all);
        }
        return new Term.Logical(all, operands);
    }

    Term conditional(Expr.If choice, Scope scope) {
        Term condition = condition(choice.condition(), scope);
        Term then = checker.check(choice.then(), scope.given(condition, true));
        Term otherwise = choice.otherwise() == null
                ? Term.NONE
                : checker.check(choice.otherwise(), scope.given(condition, false));
        return choose(condition, then, otherwise, choice.span());
    }

    Term choose(Term condition, Term then, Term otherwise, Span span) {
        Coercions.Unified branches = checker.coercions.unify(
                List.of(then, otherwise), span, (a, b) -> TypeProblems.noCommonType(span, "The branches", a, b));
        return branches.failed()
                ? Term.ERROR
                : new Term.If(condition, branches.get(0), branches.get(1), branches.type());
    }

    Term withDefault(Term value, Term fallback, Span span) {
        if (Terms.bare(value) instanceof Term.Ref ref) {
            checker.testedForNone.add(ref.variable());
        }
        Coercions.Unified sides = checker.coercions.unify(
                List.of(value, fallback),
                span,
                (a, b) -> TypeProblems.noCommonType(span, "A value and its default", a, b));
        if (sides.failed()) {
            return Term.ERROR;
        }
        Presence presence = value.type().canBeNone() ? fallback.type().presence() : Presence.ALWAYS;
        return new Term.Default(sides.get(0), sides.get(1), sides.type().with(presence));
    }
}
