package dev.mochiquery.processor;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.check.Checker;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryText;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.SparkProblems;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.emit.ImplementationWriter;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.BrokenRow;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.Unresolved;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.PlanPrinter;
import dev.mochiquery.processor.plan.rule.Planner;
import dev.mochiquery.processor.plan.rule.SplitPipelines;
import dev.mochiquery.processor.plan.spark.SparkCall;
import dev.mochiquery.processor.plan.spark.SparkPlanner;
import dev.mochiquery.processor.syntax.Parser;
import dev.mochiquery.processor.syntax.Program;
import dev.mochiquery.processor.type.GeneratedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Takes one query through the phases. Whatever goes wrong ends up in its report. */
final class QueryCompiler {
    final QueryMethod method;
    final Report report = new Report();

    private @Nullable CheckedQuery planned;
    private boolean readsBrokenRow;

    QueryCompiler(QueryMethod method) {
        this.method = method;
    }

    void plan(boolean optimise) {
        parsed((rules, program) -> {
            CheckedQuery checked = Checker.check(rules, program, method, report);
            if (!report.hasErrors() && SparkPlanner.readsDataset(checked.body())) {
                planned = planForSpark(checked, optimise);
                return;
            }
            planned = report.hasErrors() ? null : Planner.plan(checked, optimise, program.parallel() != null, report);
            if (planned != null && program.parallel() != null) {
                CheckedQuery split = SplitPipelines.plan(planned, program.parallel(), report);
                planned = optimise ? split : planned;
            }
        });
    }

    /** Spark runs all of it in parallel, so {@code @parallel} changes nothing. */
    private CheckedQuery planForSpark(CheckedQuery checked, boolean optimise) {
        if (!method.world().hasClass(SparkCall.DATASETS.canonicalName())) {
            throw new Abort(SetupProblems.missingArtifact("dev.mochiquery:mochi-query-spark"));
        }
        if (checked.delivery() != null || Terms.any(checked.body(), StreamTerms::isPublisher)) {
            throw new Abort(SparkProblems.cannotRun(
                    checked.text(), "A reactive stream or a future", "Use a Dataset or a List."));
        }
        return Planner.planForSpark(checked, optimise);
    }

    /** After an error the record is empty, but it is there, so that the compiler adds no errors of its own. */
    GeneratedRecord designRow(ClassName name) {
        List<GeneratedRecord> designed = new ArrayList<>();
        parsed((rules, program) -> designed.add(Checker.designRow(rules, program, method, name, report)));
        return designed.isEmpty() ? new GeneratedRecord(name, List.of(), List.of()) : designed.get(0);
    }

    boolean hasFailed() {
        return readsBrokenRow || report.hasErrors();
    }

    /** The calls that the query makes on its own interface. */
    List<Term.Call> ownCalls() {
        List<Term.Call> calls = new ArrayList<>();
        if (planned != null) {
            Terms.visit(planned.body(), node -> {
                if (node instanceof Term.Call call && call.receiver() == null) {
                    calls.add(call);
                }
            });
        }
        return calls;
    }

    /** Adds the method, or a stub after an error. Returns the plan's lines, if there is one. */
    List<String> write(ImplementationWriter writer) {
        List<String> plan = new ArrayList<>();
        CheckedQuery query = planned;
        QueryText text = method.text();
        if (query != null && text != null && !report.hasErrors()) {
            guarded(text, () -> {
                plan.addAll(PlanPrinter.print(query.body()));
                writer.addQuery(method, text, query, plan);
            });
        }
        if (query == null || hasFailed()) {
            writer.addStub(method);
            plan.clear();
        }
        return plan;
    }

    private void parsed(BiConsumer<List<Program>, Program> next) {
        QueryText text = method.text();
        Problem obstacle = obstacle();
        if (text == null || obstacle != null) {
            report.add(obstacle != null ? obstacle : SetupProblems.noQuery(method.name()));
            return;
        }
        guarded(text, () -> {
            List<Program> rules = method.rules().stream()
                    .flatMap(shared -> Parser.parse(shared.text(), report).stream())
                    .toList();
            Parser.parse(text, report)
                    .filter(unused -> rules.size() == method.rules().size())
                    .ifPresent(program -> next.accept(rules, program));
        });
    }

    /** What is wrong with the method, whatever its query. */
    private @Nullable Problem obstacle() {
        if (method.text() == null) {
            return null;
        } else if (method.hiddenType() != null) {
            return SetupProblems.inaccessibleType(null, method.hiddenType());
        } else if (!method.hasParameterNames()) {
            return SetupProblems.lostParameterNames(method.name());
        }
        return null;
    }

    private void guarded(QueryText text, Runnable phase) {
        try {
            int shared = method.rules().stream()
                    .mapToInt(rules -> rules.text().content().length())
                    .sum();
            DeepStack.run(text.content().length() + shared, phase);
        } catch (Abort abort) {
            report.add(abort.problem());
        } catch (Unit.TooLarge | StackOverflowError tooLarge) {
            report.add(SyntaxProblems.tooLarge(text.whole()));
        } catch (BrokenRow reportedElsewhere) {
            readsBrokenRow = true;
        } catch (Unresolved missing) {
            throw missing;
        } catch (RuntimeException bug) {
            report.add(SetupProblems.internalError(bug));
        }
    }

    /** Each problem goes to the annotation whose text it is in. */
    void reportTo(Reporter reporter, Round round, TypeElement implemented) {
        for (Problem problem : report.problems()) {
            Optional<QueryMethod.Rules> rules = method.rules().stream()
                    .filter(shared -> problem.span() != null
                            && problem.span()
                                    .source()
                                    .content()
                                    .equals(shared.text().content()))
                    .findFirst();
            Element owner = rules.isPresent() ? rules.get().element() : method.element();
            if (!round.hasSource(owner)) {
                reporter.reportCompiled(problem, method.element(), implemented);
            } else if (problem.code().isError()
                    || !method.suppressed().contains(problem.code().id())) {
                reporter.report(problem, owner, rules.isPresent() ? Annotations.RULES : Annotations.QUERY);
            }
        }
    }
}
