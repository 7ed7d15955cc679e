package dev.mochiquery.processor.host;

/**
 * A query reads a part of a generated row that has no type, because the row's own query has an error. That error fails the
 * build, and anything said of this query would only follow from it.
 */
public final class BrokenRow extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BrokenRow() {
        super(null, null, false, false);
    }
}
