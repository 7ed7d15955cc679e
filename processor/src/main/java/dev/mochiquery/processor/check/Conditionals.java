package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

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
        if (term.type().isOptional() && isRecord(term.type())) {
            // Programs for Mochi's own compiler test the missing side of an outer join with a bare "where r.o".
            return new Term.IsPresent(term);
        }
        return term.type().is(Shape.Basic.BOOL) ? term : checker.wrongType(term, span, "A condition", "a bool");
    }

    private static boolean isRecord(Type type) {
        return type.shape() instanceof Shape.Fields
                || (type.shape() instanceof Shape.Instance instance
                        && instance.javaClass().isRecord());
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
            Term value = checker.check(operand, scope);
            if (!all && value.type().is(Shape.Basic.STRING)) {
                return checker.fail(TypeProblems.stringInOr(operand.span()));
            }
            Term condition = condition(value, operand.span());
            operands.add(condition);
            scope = scope.given(condition, all);
        }
        return new Term.Logical(all, operands);
    }

    Term conditional(Expr.If first, Scope outer) {
        List<Expr.If> chain = new ArrayList<>();
        List<Term> tests = new ArrayList<>();
        List<Term> values = new ArrayList<>();
        Scope scope = outer;
        Expr rest = first;
        while (rest instanceof Expr.If choice) {
            Term test = condition(choice.condition(), scope);
            chain.add(choice);
            tests.add(test);
            values.add(checker.check(choice.then(), scope.given(test, true)));
            scope = scope.given(test, false);
            rest = choice.otherwise();
        }
        Term result = rest == null ? Term.NONE : checker.check(rest, scope);
        if (chain.size() > LongChoice.MAX_NESTED) {
            return firstOf(tests, Terms.concat(values, List.of(result)), first.span());
        }
        for (int i = chain.size() - 1; i >= 0; i--) {
            result = choose(tests.get(i), values.get(i), result, chain.get(i).span());
        }
        return result;
    }

    Term choose(Term condition, Term then, Term otherwise, Span span) {
        Coercions.Unified branches = unifyBranches(List.of(then, otherwise), span);
        return branches.failed()
                ? Term.ERROR
                : checker.concatenation
                        .lazyChoice(condition, List.of(then, otherwise), branches, span)
                        .orElseGet(() -> new Term.If(condition, branches.get(0), branches.get(1), branches.type()));
    }

    /** A choice with a change to each value that it can have, however deep its branches go. */
    Term withOutcomes(Term choice, UnaryOperator<Term> change, Span span) {
        List<Term> changed = new ArrayList<>();
        mapOutcomes(choice, choice.type(), outcome -> {
            changed.add(change.apply(outcome));
            return outcome;
        });
        Coercions.Unified outcomes = unifyBranches(changed, span);
        Iterator<Term> next = outcomes.terms().iterator();
        return outcomes.failed() ? Term.ERROR : mapOutcomes(choice, outcomes.type(), unused -> next.next());
    }

    private static Term mapOutcomes(Term term, Type type, UnaryOperator<Term> change) {
        if (term instanceof Term.Let let) {
            return new Term.Let(let.variable(), let.value(), let.lazy(), mapOutcomes(let.body(), type, change));
        }
        return term instanceof Term.If choice
                ? new Term.If(
                        choice.condition(),
                        mapOutcomes(choice.then(), type, change),
                        mapOutcomes(choice.otherwise(), type, change),
                        type)
                : change.apply(term);
    }

    private Coercions.Unified unifyBranches(List<Term> values, Span span) {
        return checker.coercions.unify(values, span, (a, b) -> TypeProblems.noCommonType(span, "The branches", a, b));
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

    /** The conditions under which each arm of a {@code match} is the first to fit. */
    List<Term> armTests(Expr.Match match, Term subject, Scope scope) {
        return Terms.each(
                match.arms(),
                arm -> arm.pattern() == null
                        ? Term.TRUE
                        : subject.type().isError()
                                ? Term.ERROR
                                : armTest(
                                        subject,
                                        pattern(arm.pattern(), subject.type(), scope),
                                        arm.pattern().span()));
    }

    private Term armTest(Term subject, Term pattern, Span span) {
        return pattern.type().isError() ? pattern : checker.operators.compare(Comparison.EQUAL, subject, pattern, span);
    }

    /** A bare name is one of the subject's constants, if that is an enum. */
    private Term pattern(Expr pattern, Type subject, Scope scope) {
        JavaClass javaClass = subject.javaClass();
        if (pattern instanceof Expr.Name name && javaClass != null && javaClass.isEnum()) {
            return checker.literals.adapt(new Term.Constant(name.name(), Type.STRING), subject, name.span());
        }
        Term value = checker.check(pattern, scope);
        return value instanceof Term.Constant
                ? value
                : checker.wrongType(value, pattern.span(), "A pattern", "a literal, a constant, none or _");
    }

    Term match(Expr.Match match, Scope outer) {
        Term given = checker.check(match.subject(), outer);
        return Bindings.using("subject", given, subject -> {
            List<Term> tests = armTests(match, subject, outer);
            List<Term> values = new ArrayList<>();
            Scope scope = outer;
            for (Expr.Arm arm : match.arms()) {
                Term test = tests.get(values.size());
                values.add(checker.check(arm.value(), scope.given(test, true)));
                scope = scope.given(test, false);
            }
            if (!tests.contains(Term.TRUE)) {
                Presence fallsThrough = coversEveryValue(tests, subject.type())
                        ? subject.type().presence().or(Presence.PRESUMED)
                        : Presence.OPTIONAL;
                boolean coversNone = tests.contains(new Term.Not(new Term.IsPresent(subject)))
                        && coversEveryValue(tests, subject.type());
                values.add(new Term.Constant(
                        null, new Type(Shape.Basic.NONE, coversNone ? Presence.PRESUMED : fallsThrough)));
            }
            return Checker.anyError(tests) ? Term.ERROR : firstOf(tests, values, match.span());
        });
    }

    private static boolean coversEveryValue(List<Term> tests, Type subject) {
        Set<Object> covered = new HashSet<>();
        for (Term test : tests) {
            if (test instanceof Term.Compare compare && compare.right() instanceof Term.Constant constant) {
                covered.add(constant.value());
            }
        }
        JavaClass javaClass = subject.javaClass();
        return subject.is(Shape.Basic.BOOL)
                ? covered.size() == 2
                : javaClass != null && javaClass.isEnum() && covered.containsAll(javaClass.constants());
    }

    /** The value of the first test that holds. Unless one always does, there is one more value, for when none does. */
    Term firstOf(List<Term> tests, List<Term> values, Span span) {
        Coercions.Unified arms = unifyBranches(values, span);
        int last = tests.contains(Term.TRUE) ? tests.indexOf(Term.TRUE) : tests.size();
        if (arms.failed()) {
            return Term.ERROR;
        }
        return LongChoice.of(tests.subList(0, last), arms.terms().subList(0, last + 1), arms.type());
    }

    /** A bool that is false where it would have been none. */
    static Term truth(Term test) {
        return test.type().canBeNone() ? new Term.Logical(true, List.of(test)) : test;
    }
}
