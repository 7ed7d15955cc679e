package dev.mochiquery.processor;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.check.Checker;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.emit.ImplementationWriter;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.InterfaceReader;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Unresolved;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.plan.PlanPrinter;
import dev.mochiquery.processor.plan.rule.Planner;
import dev.mochiquery.processor.syntax.Parser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Takes each query of one interface through the phases, and writes the class. */
final class InterfaceCompiler {
    private final ProcessingEnvironment environment;
    private final Reporter reporter;
    private final boolean explains;

    /** Held back until the whole interface is known not to need another round, which would report them again. */
    private final List<Runnable> messages = new ArrayList<>();

    InterfaceCompiler(ProcessingEnvironment environment, Reporter reporter, boolean explains) {
        this.environment = environment;
        this.reporter = reporter;
        this.explains = explains;
    }

    /** Throws {@link Unresolved} if the interface has to wait for another round. */
    void compile(TypeElement element) {
        Optional<String> obstacle = InterfaceReader.whyNotImplementable(element);
        if (obstacle.isPresent()) {
            reporter.report(SetupProblems.cannotImplement(obstacle.get()), element, Annotations.QUERY);
            return;
        }
        QueryInterface source = InterfaceReader.read(environment, element);
        ImplementationWriter writer = new ImplementationWriter(source);
        boolean hasRuntime =
                environment.getElementUtils().getTypeElement(RuntimeClass.EXCEPTION.canonicalName()) != null;
        if (!hasRuntime) {
            reporter.report(SetupProblems.missingArtifact("mochi-query-runtime"), element, Annotations.QUERY);
        }
        for (QueryMethod method : source.methods()) {
            Report report = new Report();
            compile(method, writer, report, hasRuntime);
            if (report.hasErrors() || !hasRuntime) {
                writer.addStub(method);
            }
            for (Problem problem : report.problems()) {
                if (problem.code().isError()
                        || !method.suppressed().contains(problem.code().id())) {
                    messages.add(() -> reporter.report(problem, method.element(), Annotations.QUERY));
                }
            }
        }
        messages.forEach(Runnable::run);
        try {
            writer.file().writeTo(environment.getFiler());
        } catch (IOException e) {
            reporter.report(
                    SetupProblems.cannotWrite(source.implementation().toString(), String.valueOf(e.getMessage())),
                    element,
                    Annotations.QUERY);
        }
    }

    private void compile(QueryMethod method, ImplementationWriter writer, Report report, boolean hasRuntime) {
        QueryText text = method.text();
        if (text == null || method.result().name().equals(TypeName.VOID)) {
            report.add(text == null ? SetupProblems.noQuery(method.name()) : SetupProblems.noResult());
            return;
        }
        try {
            Optional<CheckedQuery> checked =
                    Parser.parse(text, report).map(program -> Checker.check(program, method, report));
            if (checked.isPresent() && !report.hasErrors() && hasRuntime) {
                CheckedQuery planned = Planner.plan(checked.get(), report);
                List<String> plan = PlanPrinter.print(planned.body());
                writer.addQuery(method, text, planned, plan);
                if (explains) {
                    messages.add(() -> reporter.note("Plan of " + method.title() + ":\n"
                            + String.join("\n", plan).indent(2).stripTrailing()));
                }
            }
        } catch (Abort abort) {
            report.add(abort.problem());
        } catch (Unit.TooLarge | StackOverflowError tooLarge) {
            report.add(SyntaxProblems.tooLarge(text.whole()));
        } catch (Unresolved missing) {
            throw missing;
        } catch (RuntimeException bug) {
            report.add(SetupProblems.internalError(bug));
        }
    }
}
