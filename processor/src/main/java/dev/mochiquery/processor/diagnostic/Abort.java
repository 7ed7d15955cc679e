package dev.mochiquery.processor.diagnostic;

/** Gives up on a query, or on a part of one, at a problem that leaves nothing to go on with. */
public final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public Abort(Problem problem) {
        super(problem.headline(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
