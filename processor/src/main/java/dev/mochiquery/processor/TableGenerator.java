package dev.mochiquery.processor;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.TableProblems;
import dev.mochiquery.processor.emit.TableWriter;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.TableReader;
import java.io.IOException;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.TypeElement;

/** Generates the classes that {@code @MochiTable} asks for. They exist a round later. */
final class TableGenerator {
    private final Round round;
    private final SourceFiles files;
    private final Reporter reporter;

    TableGenerator(Round round, SourceFiles files, Reporter reporter) {
        this.round = round;
        this.files = files;
        this.reporter = reporter;
    }

    void generate(TypeElement record) throws IOException {
        if (!round.sees(record, RuntimeClass.TABLE)) {
            reporter.report(SetupProblems.missingArtifact("dev.mochiquery:mochi-query-runtime"), record);
            return;
        }
        TableReader.Declared declared = TableReader.read(round, record, problem -> reporter.report(problem, record))
                .orElse(null);
        if (declared == null) {
            return;
        }
        try {
            files.write(new TableWriter(declared).file());
        } catch (FilerException exists) {
            String table = declared.table().name().simpleName();
            reporter.report(
                    TableProblems.nameIsTaken(table, record.getQualifiedName().toString()), record);
        }
    }
}
