package dev.mochiquery.runtime;

/**
 * A query could not give an exact result: a number overflowed, say, or a value was missing. The message names the
 * method, the query's line and expression, and the cause.
 */
public final class MochiQueryException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    MochiQueryException(String site, String cause) {
        super(site + ": " + cause);
    }
}
