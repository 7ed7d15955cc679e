package dev.mochiquery.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.host.JavaWorld;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks what a query names in Java: types, static fields and methods. */
final class JavaCalls {
    private static final int IMPOSSIBLE = 1_000;

    private final Checker checker;

    JavaCalls(Checker checker) {
        this.checker = checker;
    }

    /** The type that the expression names, unless it starts with the name of a value. */
    Optional<JavaClass> typeNamed(Expr expr, Scope scope) {
        String name = Expr.dottedName(expr);
        if (name == null) {
            return Optional.empty();
        }
        Expr.Name root = new Expr.Name(name.split("\\.", -1)[0], expr.span());
        boolean isValue = scope.find(root.name()).isPresent()
                || checker.names
                        .outsideScope(root, scope)
                        .filter(term -> !term.type().isError())
                        .isPresent();
        return isValue ? Optional.empty() : checker.world.findType(name);
    }

    Optional<Term> constant(Word name) {
        JavaClass self = checker.world.self();
        return checker.world.staticField(self, name.text()).map(field -> read(self, field, name.span()));
    }

    Term staticField(JavaClass owner, Word name) {
        return checker.world
                .staticField(owner, name.text())
                .map(field -> read(owner, field, name.span()))
                .orElseGet(() -> checker.fail(NameProblems.unknownField(
                        name.span(), owner.toString(), name.text(), checker.world.staticFieldNames(owner))));
    }

    /** A constant whose value is known is a literal, and adapts like one. */
    private Term read(JavaClass owner, JavaWorld.StaticField field, Span span) {
        if (field.declarers().size() > 1) {
            return checker.fail(NameProblems.ambiguousConstant(span, field.name(), field.declarers()));
        }
        Object value = field.constant();
        if (owner.constants().contains(field.name())) {
            return new Term.Constant(field.name(), Type.of(new Shape.Instance(owner)));
        }
        boolean isLiteral = value instanceof Double number
                ? Double.isFinite(number) && !number.equals(-0.0)
                : value != null && !(value instanceof Float);
        return isLiteral && value != null
                ? checker.literals.constant(value instanceof Character character ? character.toString() : value, span)
                : new Term.Static(field.owner(), field.name(), field.type());
    }

    boolean hasMethod(JavaClass owner, String name) {
        return !checker.world.methodSignatures(owner, name).isEmpty();
    }

    Term callStatic(JavaClass owner, Invocation call) {
        Term result = call(null, owner, call, 0);
        return result instanceof Term.Call made && made.method().staticOwner() == null
                ? checker.fail(TypeProblems.uncallable(
                        call.nameSpan(), call.name(), "is not static, and so needs a value before the dot"))
                : result;
    }

    Term callOn(Term target, Invocation call) {
        JavaClass owner = checker.world.classOf(target.type());
        // A number is an object only once it is boxed, and a list of the query's own only once it is a Java list.
        boolean isOwn = target.type().javaClass() == null
                && (target.type().isList() || target.type().shape() instanceof Shape.Fields);
        Term receiver = isOwn
                ? checker.fitter.fit(
                        target, new Place(checker.world.typeOf(owner), "What has the method", call.spanOf(0)))
                : checker.fitter.boxed(target);
        return receiver.type().isError() ? receiver : call(receiver, owner, call, 1);
    }

    /** {@code a.x}, where the accessor has checked exceptions. It is a call, so a plan may not run it at will. */
    Term callAccessor(Term target, JavaClass owner, String accessor, Span span) {
        JavaMethod method = checker.world.methods(owner, accessor, List.of()).get(0);
        Type type = method.result().type().orNoneIf(target.type().presence());
        return checker.exceptions.areDeclared(method, span)
                ? new Term.Call(target, method, List.of(), type, new Origin(span))
                : Term.ERROR;
    }

    /** The arguments start at {@code first}. */
    Term call(@Nullable Term receiver, JavaClass owner, Invocation call, int first) {

        List<String> named = checker.world.methodSignatures(owner, call.name());
        if (named.isEmpty()) {
            call.checkArguments();
            return checker.fail(NameProblems.unknownMethod(
                    call.nameSpan(), owner.toString(), call.name(), checker.world.methodNames(owner)));
        }
        List<Term> given = call.values().subList(first, call.count());
        if (Checker.anyError(given)) {
            return Term.ERROR;
        }
        List<JavaMethod> candidates = checker.world.methods(owner, call.name(), Terms.each(given, Term::type));
        TreeMap<Integer, List<JavaMethod>> byDistance = new TreeMap<>();
        candidates.forEach(method -> byDistance
                .computeIfAbsent(distance(given, method, call.span()), unused -> new ArrayList<>())
                .add(method));
        // The only method there is can say best what is wrong with an argument.
        if (byDistance.isEmpty() || (byDistance.firstKey() >= IMPOSSIBLE && named.size() > 1)) {
            return checker.fail(TypeProblems.wrongArguments(
                    call.nameSpan(),
                    call.name(),
                    Terms.each(given, term -> term.type().toString()),
                    named));
        }
        JavaMethod method = mostSpecific(byDistance.firstEntry().getValue());
        if (method.result().name().equals(TypeName.VOID)) {
            return checker.fail(TypeProblems.uncallable(call.nameSpan(), call.name(), "gives no value"));
        }
        if (!checker.exceptions.areDeclared(method, call.nameSpan())) {
            return Term.ERROR;
        }
        Type type = method.result()
                .type()
                .orNoneIf(receiver == null ? Presence.ALWAYS : receiver.type().presence());
        List<Term> arguments = new ArrayList<>();
        for (JavaType parameter : method.parameters()) {
            int at = arguments.size();
            Term argument = argument(
                    receiver == null ? given.get(at) : likeReceiver(given.get(at), receiver, parameter, call),
                    new Place(parameter.allowingNone(), "This argument of " + call.name(), call.spanOf(first + at)));
            arguments.add(argument);
            type = parameter.type().isOptional()
                    ? type
                    : type.orNoneIf(argument.type().presence());
        }
        return Checker.anyError(arguments)
                ? Term.ERROR
                : new Term.Call(receiver, method, arguments, type, call.origin());
    }

    /** {@code LocalDate.isAfter} takes any calendar's date, so it is the receiver that says how to read a literal. */
    private Term likeReceiver(Term value, Term receiver, JavaType parameter, Invocation call) {
        boolean needsReading = value.type().is(Shape.Basic.STRING)
                && isAssignable(receiver.type(), parameter)
                && !checker.accepts(() -> argument(value, new Place(parameter.allowingNone(), "", call.span())));
        return needsReading ? checker.literals.adapt(value, receiver.type(), call.span()) : value;
    }

    /** A Java object that already fits is passed itself, and not copied as a result would be. */
    private Term argument(Term value, Place place) {
        if (isAssignable(value.type(), place.type())) {
            return value;
        }
        if (value.type().isList()
                && !place.type().type().isList()
                && !place.type().type().is(Object.class)) {
            return checker.fail(place.doesNotFit(value));
        }
        return checker.fitter.fit(value, place);
    }

    private int distance(List<Term> arguments, JavaMethod method, Span span) {
        int distance = method.isSpread() ? IMPOSSIBLE / 2 : 0;
        for (int i = 0; i < arguments.size() && distance < IMPOSSIBLE; i++) {
            Term argument = arguments.get(i);
            JavaType parameter = method.parameters().get(i);
            boolean fits = checker.accepts(() -> argument(argument, new Place(parameter.allowingNone(), "", span)));
            distance = fits ? Math.min(IMPOSSIBLE - 1, distance + distance(argument.type(), parameter)) : IMPOSSIBLE;
        }
        return distance;
    }

    /** As in Java, the nearest primitive that holds every value wins; then one that needs a check, or a conversion. */
    static int distance(Type argument, JavaType parameter) {
        Shape from = argument.shape();
        Shape to = parameter.shape();
        int boxing = parameter.name().isBoxedPrimitive() ? 3 : 0;
        if (from instanceof Shape.Int given && to instanceof Shape.Int range) {
            return boxing
                    + (!given.fitsIn(range)
                            ? 30
                            : range.equals(Shape.Int.INT) || range.equals(given)
                                    ? 0
                                    : range.equals(Shape.Int.LONG) ? 1 : 2);
        }
        if (from instanceof Shape.Real && to instanceof Shape.Real) {
            return boxing + (from == to ? 0 : to == Shape.Real.DOUBLE ? 1 : 30);
        }
        if (argument.isInt() && parameter.type().isNumber()) {
            // Among a method's overloads, an int is better checked into a smaller int than rounded into a float.
            return boxing + (to == Shape.Real.SINGLE ? 42 : 40);
        }
        boolean isNarrower =
                parameter.unboxed().equals(TypeName.CHAR) || parameter.name().equals(ClassName.get(BigInteger.class));
        if (from.equals(to)) {
            return boxing + (isNarrower ? 30 : 0);
        }
        // A string literal is read as an enum or a date only if no overload takes it as it is.
        boolean isParsed = from == Shape.Basic.STRING
                && !parameter.type().is(Object.class)
                && !parameter.type().is(CharSequence.class);
        if (isParsed) {
            return 20;
        }
        // A collection is copied into another kind only if no overload, not even one for Object, takes it as it is.
        return !parameter.type().isList()
                ? 10
                : argument.javaClass() == null || isAssignable(argument, parameter) ? 8 : 12;
    }

    private static boolean isAssignable(Type argument, JavaType parameter) {
        JavaClass given = argument.javaClass();
        JavaClass wanted = parameter.type().javaClass();
        return given != null && wanted != null && given.isAssignableTo(wanted);
    }

    private JavaMethod mostSpecific(List<JavaMethod> tied) {
        JavaMethod best = tied.get(0);
        for (JavaMethod other : tied) {
            JavaMethod known = best;
            boolean isNarrower = IntStream.range(0, other.parameters().size())
                    .allMatch(i -> checker.world
                            .classOf(other.parameters().get(i).type())
                            .isAssignableTo(checker.world.classOf(
                                    known.parameters().get(i).type())));
            best = isNarrower && !other.parameters().equals(known.parameters()) ? other : known;
        }
        return best;
    }
}
