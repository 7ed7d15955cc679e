package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Builtin;
import dev.mochiquery.processor.diagnostic.AnalyticProblems;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a call means: a {@code fun}, a built-in, or a Java method, in that order. */
final class Calls {
    /**
     * A built-in that the checker reduces to terms and steps. Functions on single values are in {@link Builtin}'s tables.
     *
     * @param signature as a message shows it
     */
    record Form(String signature, int leastArguments, int mostArguments, BiFunction<Checker, Invocation, Term> reduce) {
        Form(String signature, int arguments, BiFunction<Checker, Invocation, Term> reduce) {
            this(signature, arguments, arguments, reduce);
        }

        String name() {
            return signature.substring(0, signature.indexOf('('));
        }

        boolean takes(int count) {
            return count >= leastArguments && count <= mostArguments;
        }
    }

    private static final Map<String, List<Form>> FORMS = Stream.of(
                    AggregateFunctions.FORMS,
                    ListFunctions.FORMS,
                    StreamFunctions.FORMS,
                    TextFunctions.FORMS,
                    Casts.FORMS)
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(Form::name));

    private static final Set<String> NAMES = Collections.unmodifiableSet(new TreeSet<>(Stream.concat(
                    FORMS.keySet().stream(),
                    Builtin.all().filter(Builtin::isFunction).map(Builtin::name))
            .toList()));

    private final Checker checker;

    Calls(Checker checker) {
        this.checker = checker;
    }

    static Set<String> builtinNames() {
        return NAMES;
    }

    boolean isFunction(String name, Scope scope) {
        return scope.functions().containsKey(name)
                || NAMES.contains(name)
                || checker.java.hasMethod(checker.world.self(), name);
    }

    Term call(Invocation call) {
        Functions.Declared declared = call.scope().functions().get(call.name());
        if (declared != null) {
            return checker.functions.call(declared, call);
        }
        if (NAMES.contains(call.name())) {
            return builtin(call);
        }
        if (checker.java.hasMethod(checker.world.self(), call.name())) {
            return checker.java.call(null, checker.world.self(), call, 0);
        }
        if (!checker.rules.entriesOf(call.name()).isEmpty()) {
            return checker.fail(DatalogProblems.relationAsFunction(call.span(), call.name()));
        }
        call.checkArguments();
        if (AnalyticCall.NAMES.contains(call.name())) {
            return checker.fail(AnalyticProblems.missingOver(call.span(), call.name()));
        }
        if (call.scope()
                .find(call.name())
                .filter(value -> value.type().isError())
                .isPresent()) {
            // Most likely a let of a lambda, which has its own error.
            return Term.ERROR;
        }
        if (call.scope()
                .find(call.name())
                .filter(value -> value.type().shape() instanceof Shape.Instance)
                .isPresent()) {
            return checker.fail(NameProblems.valueAsFunction(call.nameSpan()));
        }
        if (checker.world.findType(call.name()).isPresent()) {
            return checker.fail(NameProblems.typeAsFunction(call.nameSpan()));
        }
        if (checker.world.self().hasPrivateMethod(call.name())) {
            return checker.fail(NameProblems.privateMethod(call.nameSpan(), call.name()));
        }
        Set<String> known = new LinkedHashSet<>(call.scope().functions().keySet());
        known.addAll(NAMES);
        known.addAll(checker.world.methodNames(checker.world.self()));
        return checker.fail(NameProblems.unknownFunction(call.nameSpan(), call.name(), known));
    }

    Term methodCall(Expr.MethodCall written, Scope scope) {
        Optional<JavaClass> type = checker.java.typeNamed(written.target(), scope);
        if (type.isPresent()) {
            Invocation call = new Invocation(checker, written.method(), written.arguments(), written.span(), scope);
            return new JdkMethods(checker, call)
                    .of(type.get())
                    .orElseGet(() -> checker.java.callStatic(type.get(), call));
        }
        Term target = checker.check(written.target(), scope);
        Invocation call = new Invocation(
                        checker,
                        written.method(),
                        Terms.concat(List.of(written.target()), written.arguments()),
                        written.span(),
                        scope)
                .withFirst(target);
        if (target.type().isError() || target.type().is(Shape.Basic.NONE)) {
            call.checkArguments();
            return target;
        }
        boolean isOurs = target.type().is(Shape.Basic.STRING)
                || Lists.isListLike(target)
                || target.type().shape() instanceof Shape.MapOf;
        if (isOurs
                && NAMES.contains(call.name())
                && (takes(call) || !checker.java.hasMethod(checker.world.classOf(target.type()), call.name()))) {
            return builtin(call);
        }
        return new JdkMethods(checker, call).on(target).orElseGet(() -> checker.java.callOn(target, call));
    }

    private static boolean takes(Invocation call) {
        return FORMS.getOrDefault(call.name(), List.of()).stream().anyMatch(form -> form.takes(call.count()))
                || Builtin.named(call.name()).stream()
                        .anyMatch(builtin -> builtin.parameters().size() == call.count());
    }

    private Term builtin(Invocation call) {
        List<Form> forms = FORMS.getOrDefault(call.name(), List.of());
        List<Builtin> scalars = Builtin.named(call.name());
        if (!scalars.isEmpty()) {
            Optional<Term> applied = checker.scalars.resolve(call.name(), call.values(), call.span());
            if (applied.isPresent()) {
                return applied.get();
            }
        }
        return forms.stream()
                .filter(form -> form.takes(call.count()))
                .findFirst()
                .map(form -> form.reduce().apply(checker, call))
                .orElseGet(() -> call.wrongArguments(
                        Terms.concat(Terms.each(forms, Form::signature), Terms.each(scalars, Builtin::signature))));
    }
}
