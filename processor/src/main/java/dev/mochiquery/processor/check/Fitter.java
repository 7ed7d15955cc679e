package dev.mochiquery.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a value fit its place in Java, with every check and conversion that this takes spelt out as a term. */
final class Fitter {
    private final Checker checker;
    private final RecordFitter records;

    Fitter(Checker checker) {
        this.checker = checker;
        records = new RecordFitter(checker);
    }

    Term fit(Term value, Place place) {
        if (value.type().isError()) {
            return value;
        }
        // Going inside lets a literal there adapt, and an error point at the part that is wrong.
        if (value instanceof Term.Let let) {
            return new Term.Let(let.variable(), let.value(), let.lazy(), fit(let.body(), place));
        }
        if (value instanceof Query.Fold fold) {
            return new Query.Fold(
                    fold.steps(), fold.aggregations(), fit(fold.result(), place.at(fold.origin())), fold.origin());
        }
        if (value instanceof Term.If choice
                && !choice.type().isNumber()
                && !choice.type().is(Shape.Basic.BOOL)
                && !place.type().rejectsNone()) {
            Term then = fit(choice.then(), place);
            Term otherwise = fit(choice.otherwise(), place);
            Presence presence = then.type().presence().or(otherwise.type().presence());
            return Checker.anyError(List.of(then, otherwise))
                    ? Term.ERROR
                    : new Term.If(
                            choice.condition(),
                            then,
                            otherwise,
                            new Type(place.type().shape(), presence));
        }
        JavaType wrapped = place.type().wrapped();
        if (wrapped != null) {
            JavaType content = new JavaType(wrapped.name(), wrapped.type(), wrapped.wrapped(), false);
            return fit(value, place.part(content, place.name(), Origin.NOWHERE), Gathering.ONLY_OR_NONE);
        }
        return fit(value, place, Gathering.ONLY);
    }

    private Term fit(Term value, Place place, Gathering single) {
        Shape target = place.type().shape();
        Optional<Term> list = checker.expressions.asList(value);
        if (target instanceof Shape.ListOf wanted) {
            return list.map(rows -> collected(rows, wanted, place))
                    .orElseGet(() -> checker.fail(place.doesNotFit(value)));
        }
        if (value.type().isList()) {
            return onlyRow(Rows.of(value, "row"), place, single);
        }
        Term converted = converted(checker.literals.adapt(value, place.type().type(), place.span()), place);
        return place.type().rejectsNone() ? present(converted, place) : converted;
    }

    private Term present(Term value, Place place) {
        return value.type().isOptional() || place.type().name().isPrimitive()
                ? required(value, place.name(), place.type().toString(), place.span())
                : value;
    }

    /** The value where none will not do: an error now if it is optional, and a check at run time if it is unknown. */
    Term required(Term value, String role, String wanted, Span span) {
        if (value.type().isOptional()) {
            return checker.fail(ResultProblems.optionalValue(span, role, wanted));
        }
        return value.type().canBeNone() ? new Term.Require(value, new Origin(span)) : value;
    }

    private Term collected(Term list, Shape.ListOf target, Place place) {
        Container container = Objects.requireNonNull(target.container());
        if (container.kind() == Container.Kind.ARRAY
                || container.kind() == Container.Kind.SET
                || Stream.of(List.class, Collection.class, Iterable.class).noneMatch(container.javaClass()::is)) {
            return checker.notSupported(place.span(), "A result of type " + place.type());
        }
        Rows rows = Rows.of(list, "row");
        Term element =
                fit(rows.element(), place.part(container.element(), "An element of " + place.type(), rows.origin()));
        return element.type().isError()
                ? element
                : new Query.Collect(rows.steps(), element, Type.of(target), rows.origin());
    }

    private Term onlyRow(Rows rows, Place place, Gathering single) {
        Term row = fit(rows.element(), place.at(rows.origin()));
        if (row.type().isError()) {
            return row;
        }
        Type type = single == Gathering.ONLY ? row.type() : row.type().with(Presence.OPTIONAL);
        return rows.selecting(row).fold(single, type, new Origin(place.span()));
    }

    private Term converted(Term value, Place place) {
        Type from = value.type();
        Type to = place.type().type();
        if (from.isError()) {
            return value;
        }
        if (from.is(Shape.Basic.NONE) || (value instanceof Term.Constant constant && constant.value() == null)) {
            return Term.Constant.none(to);
        }
        if (from.isNumber() && to.isNumber()) {
            return number(value, place);
        }
        if (from.shape() instanceof Shape.Fields && to.shape() instanceof Shape.Instance target) {
            return records.fill(value, target.javaClass(), place);
        }
        if (place.type().unboxed().equals(TypeName.CHAR) && from.is(Shape.Basic.STRING)) {
            return Coercions.apply(Conversion.TO_ONE_CHARACTER, value, place.span());
        }
        boolean fits = checker.coercions
                .common(from, to)
                .filter(common -> common.shape().equals(to.shape()))
                .isPresent();
        return fits ? checker.coercions.convert(value, to, place.span()) : checker.fail(place.doesNotFit(value));
    }

    private Term number(Term value, Place place) {
        Type from = value.type();
        Type to = place.type().type();
        Span span = place.span();
        if (from.isInt() && to.shape() instanceof Shape.Int range) {
            return narrowed(value, range, place);
        }
        if (from.isInt() && isQuotient(value) && !place.type().name().equals(ClassName.get(BigInteger.class))) {
            return checker.fail(ResultProblems.integerDivision(
                    span, place.name(), place.type().toString()));
        }
        if (!from.isInt() && (to.isInt() || from.isFloat() != to.isFloat())) {
            return checker.fail(ResultProblems.needsCast(
                    span,
                    place.name(),
                    place.type().toString(),
                    from.toString(),
                    to.shape().toString()));
        }
        Term widened = checker.coercions.convert(value, to, span);
        if (place.type().name().equals(ClassName.get(BigInteger.class))) {
            return Coercions.apply(Conversion.TO_WHOLE_DECIMAL, widened, span);
        }
        return to.shape() == Shape.Real.SINGLE && widened.type().shape() != Shape.Real.SINGLE
                ? Coercions.apply(Conversion.TO_JAVA_FLOAT, widened, span)
                : widened;
    }

    private static boolean isQuotient(Term value) {
        if (value instanceof Term.If choice) {
            return isQuotient(choice.then()) || isQuotient(choice.otherwise());
        }
        if (value instanceof Term.Default choice) {
            return isQuotient(choice.value()) || isQuotient(choice.fallback());
        }
        return value instanceof Term.Apply apply && apply.operation() == Arithmetic.DIVIDE;
    }

    private Term narrowed(Term value, Shape.Int range, Place place) {
        if (((Shape.Int) value.type().shape()).fitsIn(range)) {
            return value;
        }
        if (value instanceof Term.Constant constant && constant.value() != null) {
            return checker.fail(TypeProblems.outOfRange(
                    constant.origin().orElse(place.span()),
                    "a Java " + place.type().unboxed()));
        }
        Conversion conversion = range.equals(Shape.Int.INT)
                ? Conversion.TO_JAVA_INT
                : range.equals(Shape.Int.SHORT) ? Conversion.TO_JAVA_SHORT : Conversion.TO_JAVA_BYTE;
        return Coercions.apply(conversion, value, place.span());
    }
}
