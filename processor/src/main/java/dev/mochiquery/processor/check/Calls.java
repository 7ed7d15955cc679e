package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Checks {@code f(x)}. */
final class Calls {
    private final Checker checker;

    Calls(Checker checker) {
        this.checker = checker;
    }

    Term call(Expr.Call call, Scope scope) {
        String name = call.function().text();
        Optional<Summary> summary = Arrays.stream(Summary.values())
                .filter(each -> each.label().equals(name))
                .findFirst();
        if (call.arguments().size() == 1 && (summary.isPresent() || name.equals("count_if"))) {
            Term argument = checker.check(call.arguments().get(0), scope);
            return summary.isPresent()
                    ? checker.aggregates.summary(summary.get(), argument, call, scope)
                    : checker.aggregates.countIf(argument, call, scope);
        }
        if (name.equals("map")
                && call.arguments().size() == 2
                && call.arguments().get(1) instanceof Expr.Lambda lambda
                && lambda.parameters().size() == 1) {
            Term list = checker.expressions.source(
                    checker.check(call.arguments().get(0), scope),
                    call.arguments().get(0).span(),
                    "What map reads");
            if (list.type().isError()) {
                return list;
            }
            String parameter = lambda.parameters().get(0).name().text();
            Rows rows = Rows.of(list, parameter).repeatable(parameter);
            Term body = checker.check(lambda.body(), scope.with(parameter, rows.element()));
            return new Rows(rows.steps(), body, new Origin(lambda.body().span())).toList();
        }
        return checker.fail(NameProblems.unknownFunction(
                call.function().span(), name, List.of("count", "count_if", "sum", "avg", "min", "max", "map")));
    }
}
