package dev.mochiquery.processor.check;

import com.palantir.javapoet.ParameterizedTypeName;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Downcast;
import dev.mochiquery.processor.check.Calls.Form;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.TypeSyntax;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks the types that users write: after {@code as}, and on a {@code let} or a {@code fun}. */
final class Casts {
    static final List<Form> FORMS = Stream.of("int", "float", "decimal")
            .map(name -> new Form(
                    name + "(number)",
                    1,
                    (checker, call) -> checker.casts.cast(
                            call.value(0), new TypeSyntax(name, List.of(), false, call.nameSpan()), call.span())))
            .toList();

    private static final Map<String, Class<?>> BASIC = Map.of(
            "int",
            Long.class,
            "float",
            Double.class,
            "decimal",
            BigDecimal.class,
            "bool",
            Boolean.class,
            "string",
            String.class);

    private final Checker checker;

    Casts(Checker checker) {
        this.checker = checker;
    }

    /** {@code any} and a map's type say nothing that is checked, and give the type that fits everything. */
    Type typeOf(TypeSyntax written) {
        Type type = Type.ERROR;
        if (isList(written)) {
            Type element = typeOf(written.arguments().get(0));
            type = element.isError() ? element : Type.listOf(element);
        } else if (!isUnchecked(written)) {
            type = javaType(written).map(found -> Type.of(found.shape())).orElse(Type.ERROR);
        }
        return written.optional() && !type.isError() ? type.with(Presence.OPTIONAL) : type;
    }

    private static boolean isList(TypeSyntax written) {
        return written.name().equals("list") && written.arguments().size() == 1;
    }

    private boolean isUnchecked(TypeSyntax written) {
        return written.name().equals("any")
                || (written.name().equals("map") && written.arguments().size() == 2)
                || checker.world
                        .findType(written.name())
                        .filter(found -> found.name() instanceof ParameterizedTypeName)
                        .isPresent();
    }

    Optional<JavaType> javaType(TypeSyntax written) {
        Class<?> basic = BASIC.get(written.name());
        Optional<JavaType> found = basic != null
                ? Optional.of(checker.world.library(basic))
                : checker.world.findType(written.name()).map(checker.world::typeOf);
        if (found.isEmpty()) {
            Set<String> known = new TreeSet<>(BASIC.keySet());
            known.addAll(checker.world.typeNames());
            checker.fail(NameProblems.unknownType(written.span(), written.span().excerpt(), known));
        }
        return found;
    }

    /** The value as a declared type. Only conversions that need no {@code as} are made, and none passes through. */
    Term conform(Term value, TypeSyntax written, String role, Span span) {
        Term result = value;
        if (isList(written)) {
            Term list = checker.lists.source(value, span, role);
            Rows rows = Rows.of(
                    list instanceof Term.ListOf ? checker.literals.adapt(list, typeOf(written), span) : list,
                    "element");
            Term element = conform(rows.element(), written.arguments().get(0), "An element of " + role, span);
            boolean isUnchanged = element.equals(rows.element()) && !(list instanceof Term.ListOf);
            result = isUnchanged ? list : rows.selecting(element).toList();
        } else if (!isUnchecked(written)) {
            result = javaType(written)
                    .map(type -> value.type().isList()
                            ? checker.wrongType(value, span, role, written.name())
                            : checker.fitter.fit(value, new Place(type, role, span, written.name())))
                    .orElse(Term.ERROR);
        }
        return written.optional() && !result.type().isError()
                ? new Term.Retype(result, result.type().with(Presence.OPTIONAL))
                : result;
    }

    Term cast(Term value, TypeSyntax written, Span span) {
        Type from = value.type();
        Type to = typeOf(written);
        if (from.isError() || to.isError()) {
            return from.isError() || isUnchecked(written) || isList(written) ? value : Term.ERROR;
        }
        if (isList(written) && Lists.isListLike(value)) {
            Rows rows = Rows.of(checker.lists.source(value, span, "What 'as' converts"), "element");
            return rows.selecting(cast(rows.element(), written.arguments().get(0), span))
                    .toList();
        }
        if (to.is(Shape.Basic.STRING) && !isSupertype(from, to)) {
            return checker.text.str(value, span);
        }
        if (to.isNumber() && from.isNumber()) {
            return toNumber(checker.literals.adapt(value, to, span), to, span);
        }
        if (to.isNumber() && from.is(Shape.Basic.STRING)) {
            return checker.scalars
                    .resolve(to.shape().toString(), List.of(value), span)
                    .orElseThrow();
        }
        if (isSupertype(from, to)) {
            return Term.Apply.of(
                    new Downcast(checker.world.classOf(to).name()), List.of(value), to.shape(), new Origin(span));
        }
        // A literal that does not adapt, or a record with a wrong field, has a better message of its own.
        boolean explainsItself = to.shape() instanceof Shape.Instance
                && (value instanceof Term.Constant || from.shape() instanceof Shape.Fields);
        return explainsItself || checker.accepts(() -> conform(value, written, "This", span))
                ? conform(value, written, "What 'as' gives", span)
                : checker.fail(TypeProblems.cannotCast(span, from.toString(), to.toString()));
    }

    private boolean isSupertype(Type from, Type to) {
        return from.shape() instanceof Shape.Instance general
                && !from.shape().equals(to.shape())
                && !to.isList()
                && checker.world.classOf(to).isAssignableTo(general.javaClass());
    }

    /** The result is never a bare quotient: the user has said what it is. */
    private static Term toNumber(Term value, Type to, Span span) {
        Type from = value.type();
        if ((from.isInt() && to.isInt()) || (from.isFloat() && to.isFloat()) || from.shape() == to.shape()) {
            return new Term.Retype(value, from);
        }
        Conversion conversion;
        if (to.isInt()) {
            conversion = from.isFloat() ? Conversion.FLOAT_TO_INT : Conversion.DECIMAL_TO_INT;
        } else if (to.isFloat()) {
            conversion = from.isInt() ? Conversion.INT_TO_FLOAT : Conversion.DECIMAL_TO_FLOAT;
        } else {
            conversion = from.isInt() ? Conversion.INT_TO_DECIMAL : Conversion.FLOAT_TO_DECIMAL;
        }
        return Coercions.apply(conversion, value, span);
    }
}
