package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Finds the one type that values have where they meet, and converts them to it. */
final class Coercions {
    /** Values that have been converted to one type. After an error, that is the error type. */
    record Unified(List<Term> terms, Type type) {
        Term get(int index) {
            return terms.get(index);
        }

        boolean failed() {
            return type.isError();
        }
    }

    /** A long list may have a type for each element, and adapting each to them all would take quadratic time. */
    private static final int MAX_ANCHORS = 4;

    private final Checker checker;

    Coercions(Checker checker) {
        this.checker = checker;
    }

    /** {@code mismatch} is the problem for two types, as they print, that have nothing in common. */
    Unified unify(List<Term> given, Span span, BiFunction<String, String, Problem> mismatch) {
        List<Term> terms = adapted(withJavaRecords(given, span), span);
        Type type = Type.of(Shape.Basic.NONE);
        for (Term term : terms) {
            Optional<Type> common = common(type, term.type());
            if (common.isEmpty() && !Checker.anyError(terms)) {
                boolean bothNumbers = type.isNumber() && term.type().isNumber();
                checker.fail(
                        bothNumbers
                                ? TypeProblems.floatWithDecimal(span)
                                : mismatch.apply(
                                        type.shape().toString(),
                                        term.type().shape().toString()));
            }
            type = common.orElse(Type.ERROR);
        }
        Type target = type;
        return new Unified(target.isError() ? terms : Terms.each(terms, term -> convert(term, target, span)), target);
    }

    /** A record literal that meets a Java record becomes one. */
    private List<Term> withJavaRecords(List<Term> terms, Span span) {
        Optional<JavaClass> record = terms.stream()
                .map(term -> term.type().javaClass())
                .filter(Objects::nonNull)
                .filter(JavaClass::isRecord)
                .findFirst();
        return Terms.each(
                terms,
                term -> record.isPresent() && term instanceof Term.RecordOf
                        ? checker.fitter.fit(term, new Place(checker.world.typeOf(record.get()), "This record", span))
                        : term);
    }

    /** Each literal adapts to the values that are not literals, or else to the other literals. */
    private List<Term> adapted(List<Term> terms, Span span) {
        List<Term> fixed =
                terms.stream().filter(term -> !Literals.isMadeOfLiterals(term)).toList();
        Set<Type> anchors = new LinkedHashSet<>();
        for (Term term : Terms.concat(fixed, terms)) {
            if (!term.type().isInt() && anchors.size() < MAX_ANCHORS) {
                anchors.add(term.type());
            }
        }
        return Terms.each(terms, term -> {
            Term adapted = term;
            for (Type anchor : anchors) {
                adapted = checker.literals.adapt(adapted, anchor, span);
            }
            return adapted;
        });
    }

    Optional<Type> common(Type a, Type b) {
        return common(a.shape(), b.shape())
                .map(shape -> shape == Shape.Basic.ERROR
                        ? Type.ERROR
                        : new Type(shape, a.presence().or(b.presence())));
    }

    private Optional<Shape> common(Shape a, Shape b) {
        if (a == Shape.Basic.ERROR || b == Shape.Basic.ERROR) {
            return Optional.of(Shape.Basic.ERROR);
        }
        if (a.equals(b) || a == Shape.Basic.NONE || b == Shape.Basic.NONE) {
            return Optional.of(a == Shape.Basic.NONE ? b : a);
        }
        if (a instanceof Shape.Int left && b instanceof Shape.Int right) {
            return Optional.of(left.union(right));
        }
        if (a instanceof Shape.Fields left && b instanceof Shape.Fields right) {
            return common(left, right);
        }
        if (a instanceof Shape.ListOf left && b instanceof Shape.ListOf right) {
            return common(left.element(), right.element())
                    .map(element -> element.isError() ? element.shape() : new Shape.ListOf(element, null));
        }
        if (a instanceof Shape.MapOf left && b instanceof Shape.MapOf right) {
            return left.javaClass().isAssignableTo(right.javaClass())
                    ? Optional.of(b)
                    : Optional.of(a).filter(unused -> right.javaClass().isAssignableTo(left.javaClass()));
        }
        return widened(a, b).or(() -> widened(b, a));
    }

    private Optional<Shape> common(Shape.Fields a, Shape.Fields b) {
        List<Shape.Field> fields = new ArrayList<>();
        for (Shape.Field field : a.fields()) {
            b.field(field.name())
                    .flatMap(other -> common(field.type(), other.type()))
                    .ifPresent(type -> fields.add(new Shape.Field(field.name(), type)));
        }
        boolean isComplete = fields.size() == a.fields().size()
                && fields.size() == b.fields().size();
        return isComplete ? Optional.of(new Shape.Fields(fields, a.role())) : Optional.empty();
    }

    /** The wider shape, if the first converts to the second without being asked. */
    private Optional<Shape> widened(Shape from, Shape to) {
        if (to instanceof Shape.Real && (from instanceof Shape.Int || from instanceof Shape.Real)) {
            return Optional.of(Shape.Real.DOUBLE);
        }
        if (to instanceof Shape.Instance target) {
            boolean isObject = from instanceof Shape.Instance || from == Shape.Basic.STRING;
            return Optional.of(to)
                    .filter(unused ->
                            isObject && checker.world.classOf(Type.of(from)).isAssignableTo(target.javaClass()));
        }
        return Optional.of(to).filter(unused -> to == Shape.Basic.DECIMAL && from instanceof Shape.Int);
    }

    /** Converts to a type that {@link #common} gave for this term's. */
    Term convert(Term term, Type target, Span span) {
        Shape from = term.type().shape();
        Shape to = target.shape();
        if (isSameInJava(from, to) || from == Shape.Basic.ERROR || to == Shape.Basic.ERROR) {
            return term;
        }
        if (from == Shape.Basic.NONE || (term instanceof Term.Constant constant && constant.value() == null)) {
            return new Term.Constant(null, target.with(term.type().presence()));
        }
        if (from instanceof Shape.Int) {
            Conversion conversion = to instanceof Shape.Real ? Conversion.INT_TO_FLOAT : Conversion.INT_TO_DECIMAL;
            return term instanceof Term.Constant
                    ? checker.literals.adapt(term, target, span)
                    : apply(conversion, term, span);
        }
        if (to instanceof Shape.Fields record && term instanceof Term.RecordOf literal) {
            return new Term.RecordOf(
                    Terms.each(
                            literal.entries(),
                            entry -> entry.with(convert(
                                    entry.value(),
                                    record.field(entry.name()).orElseThrow().type(),
                                    span))),
                    record.role());
        }
        if (to instanceof Shape.Fields record) {
            return Bindings.unlessNone(
                    term,
                    present -> new Term.RecordOf(
                            Terms.each(
                                    record.fields(),
                                    field -> new Term.RecordOf.Entry(
                                            field.name(),
                                            convert(
                                                    FieldAccess.ofRecord(present, field.name())
                                                            .orElseThrow(),
                                                    field.type(),
                                                    span))),
                            record.role()));
        }
        if (to instanceof Shape.ListOf list && term instanceof Term.ListOf literal) {
            return new Term.ListOf(
                    Terms.each(literal.elements(), element -> convert(element, list.element(), span)), Type.of(list));
        }
        if (to instanceof Shape.ListOf list) {
            return Bindings.unlessNone(term, present -> {
                Rows rows = Rows.of(present, "element");
                return new Query.Collect(
                        rows.steps(), convert(rows.element(), list.element(), span), Type.of(list), rows.origin());
            });
        }
        return new Term.Retype(term, new Type(to, term.type().presence()));
    }

    /** Whether code for the one can stand for the other. The elements of a list must be exactly alike for that. */
    private static boolean isSameInJava(Shape from, Shape to) {
        if (from instanceof Shape.Fields given && to instanceof Shape.Fields wanted) {
            return given.fields().stream()
                    .allMatch(field -> wanted.field(field.name())
                            .filter(other -> isSameInJava(
                                    field.type().shape(), other.type().shape()))
                            .isPresent());
        }
        return from.equals(to)
                || (from instanceof Shape.Int && to instanceof Shape.Int)
                || (from instanceof Shape.Real && to instanceof Shape.Real);
    }

    static Term apply(Conversion conversion, Term term, Span span) {
        return Term.Apply.of(conversion, List.of(term), conversion.result(), new Origin(span));
    }
}
