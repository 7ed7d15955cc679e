package dev.mochiquery.processor.host;

import javax.lang.model.type.TypeMirror;

/** A type or a constant does not exist yet. Another processor may generate it, so the interface waits a round. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unresolved(TypeMirror type) {
        this(type.toString());
    }

    Unresolved(String name) {
        super(name, null, false, false);
    }
}
