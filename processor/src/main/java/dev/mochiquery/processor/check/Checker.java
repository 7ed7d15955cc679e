package dev.mochiquery.processor.check;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.host.JavaWorld;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Hints;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.GeneratedRecord;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Checks one method's query. It also holds the parts of the checker together, since they call each other. */
public final class Checker {
    private static final long MAX_CROSS_JOIN_ROWS = 1_000;

    final JavaWorld world;
    final Expressions expressions = new Expressions(this);
    final NameLookup names = new NameLookup(this);
    final Operators operators = new Operators(this);
    final Conditionals conditionals = new Conditionals(this);
    final FieldAccess fields = new FieldAccess(this);
    final Indexing indexing = new Indexing(this);
    final Membership membership = new Membership(this);
    final Calls calls = new Calls(this);
    final Functions functions = new Functions(this);
    final JavaCalls java = new JavaCalls(this);
    final Aggregates aggregates = new Aggregates(this);
    final Lists lists = new Lists(this);
    final ListFunctions listFunctions = new ListFunctions(this);
    final Concatenation concatenation = new Concatenation(this);
    final SetOperators sets = new SetOperators(this);
    final Windows windows = new Windows(this);
    final ScalarFunctions scalars = new ScalarFunctions(this);
    final TextFunctions text = new TextFunctions(this);
    final Casts casts = new Casts(this);
    final Coercions coercions = new Coercions(this);
    final Literals literals = new Literals(this);
    final Fitter fitter = new Fitter(this);
    final StreamFunctions streams = new StreamFunctions(this);
    final FileAccess files = new FileAccess(this);
    final RuleBook rules = new RuleBook();
    final CheckedExceptions exceptions;

    /** The variables that are compared with none. A source parameter that is may be null. */
    final Set<Variable> testedForNone = new HashSet<>();

    final Set<Variable> used = new HashSet<>();

    /** True while the lets and funs of {@code @MochiRules} are declared. */
    boolean isInSharedText;

    private final QueryMethod method;
    private final List<Variable> parameters = new ArrayList<>();
    private final Map<Variable, Hints> hints = new HashMap<>();
    private Report report;

    private Checker(QueryMethod method, Report report) {
        this.method = method;
        this.report = report;
        world = method.world();
        exceptions = new CheckedExceptions(this, method);
    }

    /** The result can be planned only if the report has no errors. */
    public static CheckedQuery check(List<Program> rules, Program program, QueryMethod method, Report report) {
        return new Checker(method, report).check(rules, program);
    }

    /** The record to generate for a method that was read with its row type pending. After an error, it is empty. */
    public static GeneratedRecord designRow(
            List<Program> rules, Program program, QueryMethod method, ClassName name, Report report) {
        Checker checker = new Checker(method, report);
        checker.check(rules, program);
        return new RowDesigner(checker).design(name, checker.fitter.pendingRow(), report.hasErrors(), program.span());
    }

    /** The name of every built-in function and aggregate. */
    public static Set<String> builtinNames() {
        Set<String> names = new TreeSet<>(Calls.builtinNames());
        names.addAll(AnalyticCall.NAMES);
        return names;
    }

    private CheckedQuery check(List<Program> shared, Program program) {
        Declarations declarations = new Declarations(this);

        for (QueryMethod.Parameter each : method.parameters()) {
            Variable parameter = new Variable(each.name(), each.type().type(), each.type());
            parameters.add(parameter);
            rules.addParameter(parameter);
            new HintReader(this).read(each).ifPresent(found -> hints.put(parameter, found));
        }
        Scope scope = Scope.EMPTY;
        isInSharedText = true;
        for (Program text : shared) {
            scope = declarations.rules(text, scope);
        }
        isInSharedText = false;
        for (Variable parameter : parameters) {
            scope = scope.with(parameter.name(), new Term.Ref(parameter));
        }

        Term body = FileAccess.openingAtLoads(declarations.program(program, scope, method.result()));
        exceptions.refuseInLazyResults(body);
        files.refuseIterators(body, program.span());
        parameters.forEach(parameter -> files.refuseSecondLoad(body, parameter));
        if (!report.hasErrors()) {
            parameters.stream()
                    .filter(parameter -> !used.contains(parameter))
                    .forEach(parameter -> report.add(QueryProblems.unusedParameter(parameter.name())));
        }
        return new CheckedQuery(
                parameters,
                parameters.stream().filter(this::isRequiredSource).toList(),
                hints,
                declarations.delivery(),
                program.span(),
                body);
    }

    private boolean isRequiredSource(Variable parameter) {
        Type type = parameter.type();
        return (type.isList() || type.shape() instanceof Shape.MapOf)
                && !type.isOptional()
                && used.contains(parameter)
                && !testedForNone.contains(parameter);
    }

    void warnOfLargeCrossJoin(List<Step> steps, Span span) {
        for (Step step : steps) {
            if (step instanceof Step.Scan scan && Terms.bare(scan.list()) instanceof Term.Ref ref) {
                Hints declared = hints.get(ref.variable());
                if (declared != null && declared.rows() > MAX_CROSS_JOIN_ROWS) {
                    warn(QueryProblems.largeCrossJoin(span, ref.variable().name(), declared.rows()));
                    return;
                }
            }
        }
    }

    boolean isParameter(Term value) {
        return value instanceof Term.Ref ref && parameters.contains(ref.variable());
    }

    boolean hasLazyResult() {
        return method.result().type().isHeldIn(Container.Kind.STREAM, Container.Kind.ITERATOR);
    }

    Term check(Expr expr, Scope scope) {
        return expressions.check(expr, scope);
    }

    /** Checks something without reporting its problems, and gives the error term if it has an error. */
    Term attempt(Supplier<Term> check) {
        Report outer = report;
        report = new Report();
        try {
            Term term = check.get();
            return report.hasErrors() ? Term.ERROR : term;
        } finally {
            report = outer;
        }
    }

    boolean accepts(Supplier<Term> check) {
        return !attempt(check).type().isError();
    }

    int errorCount() {
        return report.errorCount();
    }

    /** Reports a problem, and gives the term that stands for an expression with an error. */
    Term fail(Problem problem) {
        report.add(problem);
        return Term.ERROR;
    }

    void warn(Problem problem) {
        report.add(problem);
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
