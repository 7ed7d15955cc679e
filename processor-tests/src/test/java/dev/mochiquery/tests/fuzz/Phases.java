package dev.mochiquery.tests.fuzz;

import dev.mochiquery.processor.check.Checker;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.ProblemCode;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.emit.BeanAnnotations;
import dev.mochiquery.processor.emit.ImplementationWriter;
import dev.mochiquery.processor.emit.RowLimits;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.plan.PlanPrinter;
import dev.mochiquery.processor.plan.rule.Planner;
import dev.mochiquery.processor.syntax.Parser;
import dev.mochiquery.processor.syntax.Program;
import java.util.List;
import java.util.Optional;

/** Takes texts through the processor's phases for one method. A bug is thrown, with its stack, and not reported. */
final class Phases {
    sealed interface Outcome {}

    record Rejected(Problem problem, boolean parsed) implements Outcome {}

    record Accepted(String java) implements Outcome {}

    private final QueryInterface source;
    private final QueryMethod method;
    private final List<Program> rules;

    Phases(QueryInterface source) {
        this.source = source;
        method = source.methods().get(0);
        rules = method.rules().stream()
                .map(shared -> Parser.parse(shared.text(), new Report()).orElseThrow())
                .toList();
    }

    Outcome compile(String query, boolean optimise) {
        QueryText text = new QueryText(query);
        Report report = new Report();
        Optional<String> java = Optional.empty();
        boolean parsed = false;
        try {
            Optional<Program> program = Parser.parse(text, report);
            parsed = !report.hasErrors();
            java = program.map(each -> Checker.check(rules, each, method, report))
                    .filter(unused -> !report.hasErrors())
                    .map(checked -> Planner.plan(checked, optimise, false, report))
                    .filter(unused -> !report.hasErrors())
                    .map(planned -> write(text, planned));
        } catch (Abort abort) {
            report.add(abort.problem());
        } catch (Unit.TooLarge tooLarge) {
            report.add(SyntaxProblems.tooLarge(text.whole()));
        }
        List<Problem> problems = report.problems();
        problems.forEach(Phases::requirePrintable);
        if (java.isPresent()) {
            return new Accepted(java.get());
        }
        return new Rejected(
                problems.stream()
                        .filter(each -> each.code().isError())
                        .findFirst()
                        .orElseThrow(),
                parsed);
    }

    private String write(QueryText text, CheckedQuery planned) {
        ImplementationWriter writer = new ImplementationWriter(source, new RowLimits(1_000, 1_000));
        writer.addQuery(method, text, planned, PlanPrinter.print(planned.body()));
        return writer.file(BeanAnnotations.NONE).toString();
    }

    private static void requirePrintable(Problem problem) {
        if (problem.code() == ProblemCode.INTERNAL_ERROR) {
            throw new IllegalStateException(problem.toString());
        }
        if (problem.span() != null && problem.span().snippet().isEmpty()) {
            throw new IllegalStateException("No snippet for " + problem.headline());
        }
    }
}
