package dev.mochiquery.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A query could not give an exact result: a number overflowed, say, or a value was missing. The message names the
 * method, the query's line and expression, and the cause.
 */
public final class MochiQueryException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    MochiQueryException(String site, String reason) {
        super(site + ": " + reason);
        this.reason = reason;
    }

    /**
     * For the other runtime modules.
     *
     * @param site the method, the query's line and the expression
     * @param reason what went wrong there
     * @param cause what a library threw, if anything
     */
    public MochiQueryException(String site, String reason, @Nullable Throwable cause) {
        super(site + ": " + reason, cause);
        this.reason = reason;
    }

    /**
     * The message without the method and the query's text, for someone who supplied the data. For a file, it starts
     * with the file, the line and the column.
     *
     * @return what went wrong
     */
    public String reason() {
        return reason;
    }
}
