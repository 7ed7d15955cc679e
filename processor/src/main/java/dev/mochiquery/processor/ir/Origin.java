package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** Where a term was written. All origins are equal, so that the same expression in two places is the same term. */
public record Origin(@Nullable Span span) {
    /** For a term that the compiler made. */
    public static final Origin NOWHERE = new Origin(null);

    public Span orElse(Span enclosing) {
        return span != null ? span : enclosing;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Origin;
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
