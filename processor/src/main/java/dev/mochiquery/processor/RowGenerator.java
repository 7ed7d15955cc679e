package dev.mochiquery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.ResultProblems;
import dev.mochiquery.processor.emit.RowWriter;
import dev.mochiquery.processor.host.InterfaceReader;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.Unresolved;
import dev.mochiquery.processor.type.GeneratedRecord;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Generates the records that {@code @MochiRow} asks for. They exist a round later, and the interface is then compiled
 * like any other.
 */
final class RowGenerator {
    private static final ClassName NULLABLE = ClassName.get("org.jspecify.annotations", "Nullable");

    private final Set<String> doneMethods = new HashSet<>();
    private final Set<ClassName> written = new HashSet<>();
    private final Set<ClassName> broken = new HashSet<>();

    /** The errors of each method whose row could not be designed. They wait for the round that writes the class. */
    private final Map<String, List<Problem>> errors = new HashMap<>();

    /** The rows whose query did not compile. */
    Set<ClassName> broken() {
        return Set.copyOf(broken);
    }

    /** Writes the rows that it can, and throws {@link Unresolved} if some other has to wait. */
    void generate(Round round, SourceFiles files, TypeElement element) throws IOException {
        Unresolved waitsFor = null;
        for (ExecutableElement method : InterfaceReader.rowMethods(element)) {
            try {
                if (!doneMethods.contains(keyOf(round, method))) {
                    generate(round, files, method);
                    doneMethods.add(keyOf(round, method));
                }
            } catch (Unresolved missing) {
                // It may need the row of a later method.
                waitsFor = missing;
            }
        }
        if (waitsFor != null) {
            throw waitsFor;
        }
    }

    private void generate(Round round, SourceFiles files, ExecutableElement method) throws IOException {
        String rowName = InterfaceReader.rowName(method).orElse(null);
        if (rowName == null) {
            errors.put(keyOf(round, method), List.of(ResultProblems.noRowType()));
            return;
        }
        ClassName name =
                ClassName.get(Round.packageOf(method).getQualifiedName().toString(), rowName);
        if (written.contains(name)) {
            return;
        }
        QueryCompiler query = new QueryCompiler(InterfaceReader.readForRow(round, method, rowName));
        GeneratedRecord row = query.designRow(name);
        errors.put(
                keyOf(round, method),
                query.report.problems().stream()
                        .filter(problem -> problem.code().isError())
                        .toList());
        JavaFile file = RowWriter.file(row, query.method, round.sees(method, NULLABLE) ? NULLABLE : null);
        written.add(name);
        if (query.hasFailed()) {
            broken.add(name);
        }
        try {
            files.write(file);
        } catch (FilerException isAmongTheSources) {
            // The build has passed the row that it generated earlier as a source.
        }
    }

    List<Problem> errorsOf(Round round, ExecutableElement method) {
        return errors.getOrDefault(keyOf(round, method), List.of());
    }

    /** The same in every round, although a parameter's type may be missing in one. */
    private static String keyOf(Round round, ExecutableElement method) {
        return Round.ownerOf(method).getQualifiedName() + "#" + round.positionOf(method);
    }
}
