package dev.mochiquery.processor;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.emit.BeanAnnotations;
import dev.mochiquery.processor.emit.ImplementationWriter;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.InterfaceReader;
import dev.mochiquery.processor.host.Obstacles;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Compiles the queries of one interface, and writes the class. */
final class InterfaceCompiler {
    private final Round round;
    private final Reporter reporter;
    private final RowGenerator rows;
    private final Options options;

    InterfaceCompiler(Round round, Options options, Reporter reporter, RowGenerator rows) {
        this.round = round;
        this.reporter = reporter;
        this.rows = rows;
        this.options = options;
    }

    /** Returns false, or throws {@link Unresolved}, if the interface has to wait for another round. */
    boolean compile(TypeElement element) {
        Optional<Problem> obstacle = Obstacles.find(round, element);
        try {
            if (obstacle.isPresent()) {
                report(obstacle.get(), element);
            } else if (rows.generate(round, element)) {
                return false;
            } else {
                implement(InterfaceReader.read(round, element));
            }
        } catch (IOException e) {
            report(SetupProblems.cannotWrite("the code for " + element, String.valueOf(e.getMessage())), element);
        }
        return true;
    }

    private void implement(QueryInterface source) throws IOException {
        List<QueryCompiler> queries =
                source.methods().stream().map(QueryCompiler::new).toList();
        boolean hasRuntime = round.sees(source.element(), RuntimeClass.EXCEPTION);
        for (QueryCompiler query : queries) {
            rows.errorsOf(round, query.method.element()).forEach(query.report::add);
            if (hasRuntime && !query.report.hasErrors()) {
                query.plan(options.optimise());
            }
        }
        CallCycles.report(queries);
        ImplementationWriter writer = new ImplementationWriter(source, options.limits());
        List<List<String>> plans =
                queries.stream().map(query -> query.write(writer)).toList();
        // Only now is it certain that no later round will report all this again.
        for (int i = 0; i < queries.size(); i++) {
            queries.get(i).reportTo(reporter, round, source.element());
            if (options.explain() && !plans.get(i).isEmpty()) {
                reporter.note("Plan of " + queries.get(i).method.title() + ":\n"
                        + String.join("\n", plans.get(i)).indent(2).stripTrailing());
            }
        }
        options.badLimits().forEach(option -> report(SetupProblems.badLimit(option), source.element()));
        source.conflicts().forEach(conflict -> report(conflict, source.element()));
        if (!hasRuntime) {
            report(SetupProblems.missingArtifact("dev.mochiquery:mochi-query-runtime"), source.element());
        }
        BeanAnnotations bean =
                ComponentModel.annotations(round, source, options, problem -> report(problem, source.element()));
        SourceFiles.write(writer.file(bean), round.filer());
    }

    private void report(Problem problem, TypeElement element) {
        reporter.report(problem, element, Annotations.QUERIES);
    }
}
