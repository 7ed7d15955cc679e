package dev.mochiquery.tests.transcript;

import java.util.List;

/**
 * One case of a transcript, or the Java that its cases share.
 *
 * @param line where it starts in its file
 * @param neighbours top-level types in its package
 * @param library top-level types in a jar
 */
public record Case(
        String title,
        int line,
        List<String> imports,
        List<String> annotations,
        List<String> members,
        List<String> neighbours,
        List<String> library,
        List<Call> calls,
        List<ExpectedPlan> plans,
        List<ExpectedProblem> problems) {

    boolean expectsErrors() {
        return problems.stream().anyMatch(ExpectedProblem::isError);
    }
}
