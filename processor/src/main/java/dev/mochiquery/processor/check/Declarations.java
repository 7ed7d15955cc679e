package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.JavaType;
import java.util.ArrayList;
import java.util.List;

/** Checks a text's declarations, and the result that they lead to. */
final class Declarations {
    private final Checker checker;
    private final List<Step.Bind> bindings = new ArrayList<>();

    Declarations(Checker checker) {
        this.checker = checker;
    }

    Term program(Program program, Scope outer, JavaType resultType) {
        Scope scope = outer;
        Expr result = program.result();
        List<Declaration> declarations = program.declarations();
        for (Declaration declaration : declarations) {
            scope = declare(declaration, scope);
        }
        if (result == null
                && !declarations.isEmpty()
                && declarations.get(declarations.size() - 1) instanceof Declaration.Let last) {
            result = new Expr.Name(last.name().text(), last.value().span());
        }
        if (result == null) {
            return checker.fail(QueryProblems.noResult(program.span()));
        }
        Term body = checker.check(result, scope);
        if (body instanceof Term.Ref ref
                && !bindings.isEmpty()
                && ref.variable() == bindings.get(bindings.size() - 1).variable()) {
            body = bindings.remove(bindings.size() - 1).value();
        }
        body = checker.fitter.fit(body, new Place(resultType, "The result", result.span()));
        return Bindings.around(bindings, body);
    }

    private Scope declare(Declaration declaration, Scope scope) {
        if (!(declaration instanceof Declaration.Let let)) {
            throw new Abort(QueryProblems.notSupported(
                    declaration.span(), declaration instanceof Declaration.Fun ? "'fun'" : "Datalog"));
        }
        Term value = checker.check(let.value(), scope);
        if (let.type() != null) {
            value = checker.notSupported(let.type().span(), "A type on a let");
        }
        return scope.with(let.name().text(), Bindings.named(let.name().text(), value, bindings::add));
    }
}
