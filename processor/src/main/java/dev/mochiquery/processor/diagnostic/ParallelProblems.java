package dev.mochiquery.processor.diagnostic;

import static dev.mochiquery.processor.diagnostic.ProblemCode.NOT_PARALLEL;
import static dev.mochiquery.processor.diagnostic.ProblemCode.RUNS_SERIALLY;

/** What stands in the way of {@code @parallel}. */
public final class ParallelProblems {
    /** Why a pipeline runs serially. */
    public enum Obstacle {
        FILE("a file can only be read in order. Load it into a list with one query, and pass that to another"),
        ONE_SHOT_SOURCE(
                "a Stream, an Iterator or a plain Iterable can only be read in order. Pass a collection or an array"),
        CALLS_AHEAD("the query may end early, and other threads would call Java for rows that it never reaches"),
        IN_ORDER("a step such as limit, offset or zip must take the rows one after another"),
        NO_WORK("it has no work to share");

        private final String reason;

        Obstacle(String reason) {
            this.reason = reason;
        }
    }

    private ParallelProblems() {}

    public static Problem reduces(Span span) {
        return new Problem(
                        NOT_PARALLEL,
                        span,
                        "This cannot run in parallel: each step of reduce needs the result of the one before.")
                .withNote("Use an aggregate such as sum, min or max, or remove @parallel.");
    }

    public static Problem isLazy(Span span) {
        return new Problem(
                        NOT_PARALLEL,
                        span,
                        "This cannot run in parallel: a Stream or an Iterator computes each row when it is asked for.")
                .withNote("Return a List, or remove @parallel.");
    }

    public static Problem runsSerially(Span span, Obstacle obstacle) {
        return new Problem(RUNS_SERIALLY, span, "No part of this runs in parallel: " + obstacle.reason + ".");
    }
}
