package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.host.JavaWorld;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks one method's query. It also holds the parts of the checker together, since they call each other. */
public final class Checker {
    final JavaWorld world;
    final Expressions expressions = new Expressions(this);
    final Operators operators = new Operators(this);
    final Conditionals conditionals = new Conditionals(this);
    final FieldAccess fields = new FieldAccess(this);
    final Calls calls = new Calls(this);
    final Aggregates aggregates = new Aggregates(this);
    final Coercions coercions = new Coercions(this);
    final Literals literals = new Literals(this);
    final Fitter fitter = new Fitter(this);

    /** The variables that are compared with none. A source parameter that is may be null. */
    final Set<Variable> testedForNone = new HashSet<>();

    final Set<Variable> used = new HashSet<>();

    private final QueryMethod method;
    private final Report report;

    private Checker(QueryMethod method, Report report) {
        this.method = method;
        this.report = report;
        world = method.world();
    }

    /** The result can be planned only if the report has no errors. */
    public static CheckedQuery check(Program program, QueryMethod method, Report report) {
        return new Checker(method, report).check(program);
    }

    private CheckedQuery check(Program program) {
        List<Variable> parameters = Terms.each(
                method.parameters(),
                each -> new Variable(each.name(), each.type().type()));
        Scope scope = Scope.EMPTY;
        for (Variable parameter : parameters) {
            scope = scope.with(parameter.name(), new Term.Ref(parameter));
        }
        if (program.parallel() != null) {
            notSupported(program.parallel(), "@parallel");
        }
        Term body = new Declarations(this).program(program, scope, method.result());
        if (!report.hasErrors()) {
            parameters.stream()
                    .filter(parameter -> !used.contains(parameter))
                    .forEach(parameter -> report.add(QueryProblems.unusedParameter(parameter.name())));
        }
        return new CheckedQuery(
                parameters, parameters.stream().filter(this::isRequiredSource).toList(), body);
    }

    private boolean isRequiredSource(Variable parameter) {
        Type type = parameter.type();
        return (type.isList() || type.shape() instanceof Shape.MapOf)
                && !type.isOptional()
                && used.contains(parameter)
                && !testedForNone.contains(parameter);
    }

    Term check(Expr expr, Scope scope) {
        return expressions.check(expr, scope);
    }

    /** Reports a problem, and gives the term that stands for an expression with an error. */
    Term fail(Problem problem) {
        report.add(problem);
        return Term.ERROR;
    }

    void warn(Problem problem) {
        report.add(problem);
    }

    Term notSupported(Span span, String feature) {
        return fail(QueryProblems.notSupported(span, feature));
    }

    /** Reports a value of the wrong type, unless that follows from an earlier error. */
    Term wrongType(Term found, Span span, String role, String wanted) {
        return found.type().isError()
                ? Term.ERROR
                : fail(TypeProblems.wrongType(span, role, wanted, found.type().toString()));
    }

    static boolean anyError(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.type().isError());
    }
}
