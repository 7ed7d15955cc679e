package dev.mochiquery.processor.check;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks declarations, and the result that they lead to. */
final class Declarations {
    private final Checker checker;
    private final List<Step.Bind> bindings = new ArrayList<>();

    Declarations(Checker checker) {
        this.checker = checker;
    }

    Scope rules(Program rules, Scope outer) {
        if (rules.result() != null) {
            checker.fail(QueryProblems.valueInRules(rules.result().span()));
        }
        return declare(rules.declarations(), outer);
    }

    Term program(Program program, Scope outer, JavaType resultType) {
        List<Declaration> declarations = program.declarations();
        Scope scope = declare(declarations, outer);
        Expr result = program.result();
        if (result == null
                && !declarations.isEmpty()
                && declarations.get(declarations.size() - 1) instanceof Declaration.Let last) {
            result = new Expr.Name(last.name().text(), last.value().span());
        }
        if (result == null) {
            return checker.fail(QueryProblems.noResult(program.span()));
        }
        if (resultType.name().equals(TypeName.VOID)) {
            return result instanceof Expr.Save save
                    ? Bindings.around(bindings, checker.files.save(save, scope, false))
                    : checker.fail(SetupProblems.noResult());
        }
        Term body = checker.check(result, scope);
        if (body instanceof Term.Ref ref
                && !bindings.isEmpty()
                && ref.variable() == bindings.get(bindings.size() - 1).variable()) {
            body = bindings.remove(bindings.size() - 1).value();
        }
        return Bindings.around(bindings, checker.fitter.fit(body, new Place(resultType, "The result", result.span())));
    }

    private Scope declare(List<Declaration> declarations, Scope outer) {
        Scope scope = outer;
        Set<String> functions = new HashSet<>();
        for (Declaration declaration : declarations) {
            if (declaration instanceof Declaration.Let let) {
                String name = let.name().text();
                Term value = checker.check(let.value(), scope);
                if (let.type() != null) {
                    value = checker.casts.conform(
                            value, let.type(), "'" + name + "'", let.value().span());
                }
                scope = scope.with(name, Bindings.named(name, value, bindings::add));
            } else if (declaration instanceof Declaration.Fun fun) {
                if (!functions.add(fun.name().text())) {
                    checker.fail(NameProblems.duplicateFunction(
                            fun.name().span(), fun.name().text()));
                }
                scope = checker.functions.declare(fun, scope);
            } else {
                throw new Abort(QueryProblems.notSupported(declaration.span(), "Datalog"));
            }
        }
        return scope;
    }
}
