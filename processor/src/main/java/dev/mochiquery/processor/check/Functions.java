package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Checks {@code fun}s and lambdas. Each call gets its own copy of the body, so it fuses like any other expression. */
final class Functions {
    /** {@code scope} is null while the fun's own body is being checked, and {@code isBroken} if that had errors. */
    record Declared(Expr.Lambda function, @Nullable Scope scope, boolean isBroken) {}

    private final Checker checker;

    Functions(Checker checker) {
        this.checker = checker;
    }

    Scope declare(Declaration.Fun fun, Scope outer) {
        String name = fun.name().text();
        Expr.Lambda function = fun.function();
        // A fun that shadows another function may still call that one.
        boolean shadows =
                outer.functions().containsKey(name) || Calls.builtinNames().contains(name);
        Scope inside = shadows ? outer : outer.withFunction(name, new Declared(function, null, false));
        int errors = checker.errorCount();
        // This finds the errors of a fun that nothing calls. A parameter without a type fits anything here.
        Scope trial = inside;
        for (Expr.Parameter parameter : function.parameters()) {
            Type type = parameter.type() == null ? Type.ERROR : checker.casts.typeOf(parameter.type());
            trial = trial.with(
                    parameter.name().text(),
                    new Term.Ref(new Variable(parameter.name().text(), type)));
        }
        result(function, trial);
        return outer.withFunction(name, new Declared(function, inside, checker.errorCount() > errors));
    }

    Term call(Declared declared, Invocation call) {
        List<Term> arguments = call.values();
        Expr.Lambda function = declared.function();
        if (declared.scope() == null) {
            return checker.fail(QueryProblems.recursiveFunction(call.nameSpan(), call.name()));
        }
        if (arguments.size() != function.parameters().size()) {
            String parameters = String.join(
                    ", ", Terms.each(function.parameters(), each -> each.name().text()));
            return call.wrongArguments(List.of(call.name() + "(" + parameters + ")"));
        }

        return declared.isBroken() ? Term.ERROR : apply(function, arguments, call::spanOf, declared.scope());
    }

    /** The body of a fun or a lambda, for these arguments. */
    Term apply(Expr.Lambda function, List<Term> arguments, IntFunction<Span> spans, Scope outer) {
        List<Step.Bind> bindings = new ArrayList<>();
        Scope scope = outer;
        for (int i = 0; i < arguments.size(); i++) {
            Expr.Parameter parameter = function.parameters().get(i);
            String name = parameter.name().text();
            Term argument = parameter.type() == null
                    ? arguments.get(i)
                    : checker.casts.conform(arguments.get(i), parameter.type(), "'" + name + "'", spans.apply(i));
            scope = scope.with(name, Bindings.repeatable(name, argument, bindings::add));
        }
        return Bindings.around(bindings, result(function, scope));
    }

    private Term result(Expr.Lambda function, Scope scope) {
        Term body = checker.check(function.body(), scope);
        return function.result() == null
                ? body
                : checker.casts.conform(
                        body, function.result(), "The result", function.body().span());
    }
}
