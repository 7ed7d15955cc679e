package dev.mochiquery.processor;

import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.host.Reporter;
import dev.mochiquery.processor.host.Round;
import dev.mochiquery.processor.host.Unresolved;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** The types that still need code. They are kept by name, because elements do not outlive their round. */
final class Backlog {
    /** Throws {@link Unresolved} if the type has to wait for another round. */
    @FunctionalInterface
    interface Task {
        void run(TypeElement type) throws IOException;
    }

    private final Set<String> names = new TreeSet<>();
    private final Reporter reporter;

    Backlog(Reporter reporter) {
        this.reporter = reporter;
    }

    void add(TypeElement type) {
        names.add(type.getQualifiedName().toString());
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    /** Runs a task on each type, and drops those for which it fails. */
    void prepare(Round round, RoundEnvironment sources, Task task) {
        names.removeIf(name -> attempt(round, sources, name, task) == Outcome.FAILED);
    }

    /** Runs the last task on each type, and keeps only those that have to wait. */
    void finish(Round round, RoundEnvironment sources, Task task) {
        names.removeIf(name -> attempt(round, sources, name, task) != Outcome.WAITS);
    }

    private enum Outcome {
        DONE,
        WAITS,
        FAILED
    }

    private Outcome attempt(Round round, RoundEnvironment sources, String name, Task task) {
        TypeElement type = round.findType(name).orElseThrow();
        try {
            task.run(type);
            return Outcome.DONE;
        } catch (Unresolved missing) {
            if (!sources.processingOver()) {
                return Outcome.WAITS;
            }
            // Another processor's error has cut the rounds short, and what is missing might still have come.
            if (!sources.errorRaised()) {
                reporter.report(SetupProblems.unresolved(String.valueOf(missing.getMessage())), type);
            }
        } catch (IOException e) {
            reporter.report(SetupProblems.cannotWrite("the code for " + name, String.valueOf(e.getMessage())), type);
        } catch (RuntimeException bug) {
            reporter.report(SetupProblems.internalError(bug), type);
        }
        return Outcome.FAILED;
    }
}
