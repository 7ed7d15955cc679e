package dev.mochiquery.processor;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.TableProblems;
import dev.mochiquery.processor.emit.TableWriter;
import dev.mochiquery.processor.host.Annotations;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.TableReader;
import dev.mochiquery.processor.host.Unresolved;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.TypeElement;

/** Generates the classes that {@code @MochiTable} asks for. They exist a round later. */
final class TableGenerator {
    private record Finding(String record, Problem problem) {}

    /** An error ends the rounds, so it waits until the interfaces need no more of them. */
    private final List<Finding> unreported = new ArrayList<>();

    /** The records whose tables are still to be written, by name. */
    private final Set<String> pending = new TreeSet<>();

    void enqueue(TypeElement record) {
        pending.add(record.getQualifiedName().toString());
    }

    /** Returns whether it wrote any. */
    boolean generate(Round round, boolean isLastRound) {
        boolean hasWritten = false;
        for (String name : List.copyOf(pending)) {
            TypeElement record = round.findType(name).orElseThrow();
            Consumer<Problem> problems = problem -> unreported.add(new Finding(name, problem));
            try {
                hasWritten |= generate(round, record, problems);
            } catch (Unresolved missing) {
                if (!isLastRound) {
                    continue;
                }
                problems.accept(SetupProblems.unresolved(String.valueOf(missing.getMessage())));
            } catch (IOException e) {
                problems.accept(SetupProblems.cannotWrite("the table of " + name, String.valueOf(e.getMessage())));
            } catch (RuntimeException bug) {
                problems.accept(SetupProblems.internalError(bug));
            }
            pending.remove(name);
        }
        return hasWritten;
    }

    void reportProblems(Round round, Reporter reporter) {
        for (Finding finding : unreported) {
            reporter.report(finding.problem(), round.findType(finding.record()).orElseThrow(), Annotations.TABLE);
        }
        unreported.clear();
    }

    private static boolean generate(Round round, TypeElement record, Consumer<Problem> problems) throws IOException {
        if (!round.sees(record, RuntimeClass.TABLE)) {
            problems.accept(SetupProblems.missingArtifact("dev.mochiquery:mochi-query-runtime"));
            return false;
        }
        TableReader.Declared declared =
                TableReader.read(round, record, problems).orElse(null);
        if (declared == null) {
            return false;
        }
        try {
            SourceFiles.write(new TableWriter(declared).file(), round.filer());
            return true;
        } catch (FilerException exists) {
            problems.accept(TableProblems.nameIsTaken(
                    declared.table().name().simpleName(),
                    record.getQualifiedName().toString()));
            return false;
        }
    }
}
