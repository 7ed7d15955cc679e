package dev.mochiquery.processor.diagnostic;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The problems found in one query. Finding the same one twice reports it once. */
public final class Report {
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int errorCount;

    public void add(Problem problem) {
        problems.add(problem);
        if (problem.code().isError()) {
            errorCount++;
        }
    }

    public boolean hasErrors() {
        return errorCount > 0;
    }

    /** Grows with every error, repeated ones too, so that a caller can tell whether a step failed. */
    public int errorCount() {
        return errorCount;
    }

    /** In the order of the text. */
    public List<Problem> problems() {
        return problems.stream().sorted(Comparator.comparingInt(Problem::start)).toList();
    }
}
