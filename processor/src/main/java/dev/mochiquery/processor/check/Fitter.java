package dev.mochiquery.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.Boxing;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a value fit its place in Java, with every check and conversion that this takes spelt out as a term. */
final class Fitter {
    private final Checker checker;
    private final RecordFitter records;
    private final ContainerFitter containers;
    private @Nullable Term pendingRow;

    Fitter(Checker checker) {
        this.checker = checker;
        records = new RecordFitter(checker);
        containers = new ContainerFitter(checker);
    }

    /** The value that was to fill a row type that is yet to be generated. */
    @Nullable
    Term pendingRow() {
        return pendingRow;
    }

    Term fit(Term value, Place place) {
        if (value.type().isError()) {
            return value;
        }
        // Going inside lets a literal there adapt, and an error point at the part that is wrong.
        if (value instanceof Term.Let let) {
            return new Term.Let(let.variable(), let.value(), let.lazy(), fit(let.body(), place));
        }
        if (value instanceof Query.Fold fold && !place.type().type().isHeldIn(Container.Kind.PUBLISHER)) {
            return new Query.Fold(
                    fold.steps(), fold.aggregations(), fit(fold.result(), place.at(fold.origin())), fold.origin());
        }
        if (value instanceof Term.If choice && fitsByBranch(choice, place.type())) {
            Term then = fit(choice.then(), place);
            Term otherwise = fit(choice.otherwise(), place);
            Type type = new Type(
                    place.type().shape(),
                    then.type().presence().or(otherwise.type().presence()));
            return Checker.anyError(List.of(then, otherwise))
                    ? Term.ERROR
                    : new Term.If(choice.condition(), then, otherwise, type);
        }
        JavaType wrapped = place.type().wrapped();
        if (wrapped != null) {
            Place content = place.part(wrapped.allowingNone(), place.name(), Origin.NOWHERE);
            boolean isContainer = wrapped.type().isList() || wrapped.shape() instanceof Shape.MapOf;
            return isContainer
                    ? Bindings.unlessNone(value, present -> fit(present, content))
                    : fit(value, content, Gathering.ONLY_OR_NONE);
        }
        boolean needsNoRow =
                place.kind() == Place.Kind.OMITTED && !place.type().type().is(Object.class);
        return fit(value, place, needsNoRow ? Gathering.ONLY_OR_NONE : Gathering.ONLY);
    }

    /** A lazy result must not choose before it is read, and a row type is designed from both branches at once. */
    private static boolean fitsByBranch(Term.If choice, JavaType place) {
        return !choice.type().isNumber()
                && !choice.type().is(Shape.Basic.BOOL)
                && !place.name().isPrimitive()
                && !place.type().isOneShot()
                && !place.type().isError()
                && !(place.rejectsNone() && choice.type().isOptional());
    }

    private Term fit(Term value, Place place, Gathering single) {
        Type to = place.type().type();
        if (to.shape() instanceof Shape.ListOf list) {
            return containers.list(value, list, place);
        }
        if (to.shape() instanceof Shape.MapOf map) {
            return containers.map(value, map, place);
        }
        if (to.is(Object.class)
                && (value.type().shape() instanceof Shape.Fields
                        || (value.type().isList() && single == Gathering.ONLY))) {
            return asObject(value, place);
        }
        if (value.type().isList() && !isInstanceOf(value, to)) {
            return checker.aggregates.isGroupColumn(value)
                    ? checker.fail(ResultProblems.groupColumn(place.span(), place.name(), place.shown()))
                    : onlyRow(Rows.of(value, "row"), place, single);
        }
        Term converted = converted(checker.literals.adapt(value, to, place.span()), place);
        return place.type().rejectsNone() ? present(converted, place) : converted;
    }

    private Term asObject(Term value, Place place) {
        JavaType natural = Lists.isListLike(value)
                ? checker.world.library(List.class, Object.class)
                : checker.world.library(Map.class, String.class, Object.class);
        Term object =
                Bindings.unlessNone(value, present -> fit(present, place.part(natural, place.name(), Origin.NOWHERE)));
        return object.type().isError()
                ? object
                : new Term.Retype(
                        object, new Type(place.type().shape(), object.type().presence()));
    }

    /** Whether a Java collection is itself of the class, such as an interface of the user's. */
    private static boolean isInstanceOf(Term value, Type target) {
        JavaClass given = value.type().javaClass();
        return given != null
                && target.shape() instanceof Shape.Instance instance
                && !target.is(Object.class)
                && given.isAssignableTo(instance.javaClass());
    }

    private Term present(Term value, Place place) {
        if (place.kind() == Place.Kind.OMITTED) {
            return value;
        }
        if (place.kind() == Place.Kind.DELIVERED && value.type().isOptional()) {
            return checker.fail(StreamProblems.optionalResult(place.span(), place.name(), place.shown()));
        }
        return value.type().isOptional() || place.type().name().isPrimitive()
                ? required(value, place.name(), place.shown(), place.span())
                : value;
    }

    /** The value where none will not do: an error now if it is optional, and a check at run time if it is unknown. */
    Term required(Term value, String role, String wanted, Span span) {
        if (value.type().isOptional()) {
            return checker.fail(ResultProblems.optionalValue(span, role, wanted));
        }
        return value.type().canBeNone() ? new Term.Require(value, new Origin(span)) : value;
    }

    private Term onlyRow(Rows rows, Place place, Gathering single) {
        Place at = place.at(rows.origin());
        Type given = rows.element().type();
        boolean wantsBool = place.type().type().is(Shape.Basic.BOOL);
        if ((wantsBool || place.type().name() instanceof ParameterizedTypeName)
                && !given.isError()
                && !given.isOptional()
                && !(given.shape() instanceof Shape.Fields)
                && !checker.accepts(() -> fit(rows.element(), at))) {
            return checker.fail(
                    wantsBool
                            ? ResultProblems.rowsForBoolean(at.span(), at.name(), at.shown(), given.toString())
                            : ResultProblems.rowsForWrapper(at.span(), at.name(), at.shown(), given.toString()));
        }
        Term row = fit(rows.element(), at);
        if (row.type().isError()) {
            return row;
        }
        Type type = single == Gathering.ONLY ? row.type() : row.type().with(Presence.OPTIONAL);
        return rows.selecting(row).fold(single, type, new Origin(place.span()));
    }

    private Term converted(Term value, Place place) {
        Type from = value.type();
        Type to = place.type().type();
        if (from.isError() || to.isError()) {
            pendingRow = to.isError() ? value : pendingRow;
            return Term.ERROR;
        }
        if (from.is(Shape.Basic.NONE) || (value instanceof Term.Constant constant && constant.value() == null)) {
            return new Term.Constant(null, to.with(from.presence()));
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
        if (to.shape() instanceof Shape.Instance target
                && checker.world.classOf(from).isAssignableTo(target.javaClass())) {
            return from.shape().equals(to.shape())
                    ? value
                    : new Term.Retype(boxed(value), new Type(to.shape(), from.presence()));
        }
        boolean fits = checker.coercions
                .common(from, to)
                .filter(common -> common.shape().equals(to.shape()))
                .isPresent();
        return fits ? checker.coercions.convert(value, to, place.span()) : checker.fail(place.doesNotFit(value));
    }

    /** The value as a Java object. */
    Term boxed(Term value) {
        Type type = value.type();
        JavaClass box = checker.world.classOf(type);
        return type.isInt() || type.isFloat() || type.is(Shape.Basic.BOOL)
                ? Term.Apply.of(new Boxing(box.name()), List.of(value), new Shape.Instance(box), Origin.NOWHERE)
                : value;
    }

    private Term number(Term value, Place place) {
        Type from = value.type();
        Type to = place.type().type();
        Span span = place.span();
        if (from.isInt() && to.shape() instanceof Shape.Int range) {
            return narrowed(value, range, place);
        }
        if (from.isInt() && isQuotient(value) && !place.type().name().equals(ClassName.get(BigInteger.class))) {
            return checker.fail(ResultProblems.integerDivision(span, place.name(), place.shown()));
        }
        if (!from.isInt() && (to.isInt() || from.isFloat() != to.isFloat())) {
            return checker.fail(ResultProblems.needsCast(
                    span,
                    place.name(),
                    place.shown(),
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
