package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.ExactKey;
import dev.mochiquery.processor.builtin.ListOperation;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Objects;

/** Checks {@code x in y}. */
final class Membership {
    /** Up to this many literals are compared one by one. */
    private static final int MAX_COMPARED = 8;

    private final Checker checker;

    Membership(Checker checker) {
        this.checker = checker;
    }

    Term test(Term value, Term within, Span withinSpan, Span span) {
        Type type = within.type();
        if (Checker.anyError(List.of(value, within))) {
            return Term.ERROR;
        }
        if (type.is(Shape.Basic.STRING)) {
            return checker.scalars
                    .resolve("contains", List.of(within, value), span)
                    .map(Conditionals::truth)
                    .orElseGet(() -> checker.wrongType(value, span, "What is looked for in a string", "a string"));
        }
        if (type.shape() instanceof Shape.MapOf map) {
            return inSet(
                    value,
                    FieldAccess.of(within, map.javaClass().member("keySet").orElseThrow()),
                    span);
        }
        if (type.isHeldIn(Container.Kind.SET)) {
            return inSet(value, within, span);
        }
        if (type.shape() instanceof Shape.Fields record && record.role() == Shape.Role.PLAIN) {
            return test(value, checker.lists.keysOf(record, span), withinSpan, span);
        }
        Term list = checker.literals.adapt(
                checker.lists.source(within, withinSpan, "What follows 'in'"), Type.listOf(value.type()), withinSpan);
        if (list.type().isError()) {
            return list;
        }
        return Bindings.using("sought", value, sought -> {
            if (list instanceof Term.ListOf literal
                    && !literal.elements().isEmpty()
                    && literal.elements().size() <= MAX_COMPARED) {
                List<Term> tests = Terms.each(
                        literal.elements(),
                        element -> checker.operators.compare(Comparison.EQUAL, sought, element, span));
                return Checker.anyError(tests) ? Term.ERROR : new Term.Logical(false, tests);
            }
            // The list is an operand, so as written all of it is computed, even where an early element is the one.
            Rows rows = Rows.of(Terms.canFail(list) ? new Term.Retype(list, list.type()) : list, "candidate")
                    .repeatable("candidate");
            Term equal = checker.operators.compare(Comparison.EQUAL, rows.element(), sought, span);
            return equal.type().isError()
                    ? equal
                    : rows.then(new Step.Filter(equal)).exists(new Origin(span));
        });
    }

    private Term inSet(Term value, Term set, Span span) {
        JavaType element = Objects.requireNonNull(((Shape.ListOf) set.type().shape()).container())
                .element();
        Origin origin = new Origin(span);
        return Bindings.using(
                "set",
                set,
                held -> Bindings.using("sought", value, sought -> {
                    Term key = key(sought, element, span);
                    if (key.type().isError()) {
                        return key;
                    }
                    Term contains = Conditionals.truth(
                            Term.Apply.of(ListOperation.CONTAINS, List.of(held, key), Shape.Basic.BOOL, origin));
                    Term containsNone = Conditionals.truth(
                            Term.Apply.of(ListOperation.CONTAINS_NONE, List.of(held), Shape.Basic.BOOL, origin));
                    return sought.type().canBeNone()
                            ? new Term.If(new Term.IsPresent(sought), contains, containsNone, Type.BOOL)
                            : contains;
                }));
    }

    /** The value as a key of a Java set or map, which is none if no key of that type could equal it. */
    Term key(Term given, JavaType key, Span span) {
        Term value = checker.literals.adapt(given, key.type(), span);
        Type from = value.type();
        Type to = key.type();
        if (from.isError() || from.is(Shape.Basic.NONE)) {
            return checker.coercions.convert(value, to, span);
        }
        if ((from.isNumber() && to.isNumber()) || (from.is(Shape.Basic.STRING) && to.is(Shape.Basic.STRING))) {
            if (checker.coercions.common(from, to).isEmpty()) {
                return checker.fail(TypeProblems.floatWithDecimal(span));
            }
            Term widened = to.isInt() ? value : checker.coercions.convert(value, to, span);
            return new Term.Apply(new ExactKey(key), List.of(widened), to.with(Presence.OPTIONAL), new Origin(span));
        }
        if (from.shape() instanceof Shape.Instance instance
                && to.javaClass() != null
                && instance.javaClass().overlaps(to.javaClass())) {
            return value;
        }
        Term fitted = from.isList() && !to.isList()
                ? Term.ERROR
                : checker.attempt(() -> checker.fitter.fit(value, new Place(key.allowingNone(), "The key", span)));
        return fitted.type().isError()
                ? checker.fail(TypeProblems.neverEqual(
                        span, from.shape().toString(), to.shape().toString()))
                : fitted;
    }
}
