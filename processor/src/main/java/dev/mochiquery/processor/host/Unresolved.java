package dev.mochiquery.processor.host;

/** A type or a constant does not exist yet. Another processor may generate it, so the interface waits a round. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unresolved(String name) {
        super(name, null, false, false);
    }
}
