package dev.mochiquery.processor;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.emit.BeanAnnotations;
import dev.mochiquery.processor.emit.ImplementationWriter;
import dev.mochiquery.processor.host.InterfaceReader;
import dev.mochiquery.processor.host.Obstacles;
import dev.mochiquery.processor.host.QueryInterface;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.Unresolved;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Compiles the queries of one interface, and writes the class. */
final class InterfaceCompiler {
    private final Round round;
    private final SourceFiles files;
    private final Reporter reporter;
    private final RowGenerator rows;
    private final Options options;

    InterfaceCompiler(Round round, SourceFiles files, Options options, Reporter reporter, RowGenerator rows) {
        this.round = round;
        this.files = files;
        this.reporter = reporter;
        this.rows = rows;
        this.options = options;
    }

    /** Throws {@link Unresolved} if the interface has to wait for another round. */
    void compile(TypeElement element) throws IOException {
        Optional<Problem> obstacle = Obstacles.find(round, element);
        if (obstacle.isPresent()) {
            reporter.report(obstacle.get(), element);
            return;
        }
        // A row that still waits must not be taken from an earlier build's class files.
        rows.generate(round, files, element);
        implement(InterfaceReader.read(round, element));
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
        // Only now is it certain that the interface does not wait, and that these problems stand.
        for (int i = 0; i < queries.size(); i++) {
            queries.get(i).reportTo(reporter, round, source.element());
            if (options.explain() && !plans.get(i).isEmpty()) {
                round.note("Plan of " + queries.get(i).method.title() + ":\n"
                        + String.join("\n", plans.get(i)).indent(2).stripTrailing());
            }
        }

        source.conflicts().forEach(conflict -> reporter.report(conflict, source.element()));
        if (!hasRuntime) {
            reporter.report(SetupProblems.missingArtifact("dev.mochiquery:mochi-query-runtime"), source.element());
        }
        BeanAnnotations bean = ComponentModel.annotations(
                round, source, options, problem -> reporter.report(problem, source.element()));
        files.write(writer.file(bean));
    }
}
