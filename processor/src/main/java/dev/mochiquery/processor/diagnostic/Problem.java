package dev.mochiquery.processor.diagnostic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One error or warning. The classes of this package whose names end in {@code Problems} make them all.
 *
 * @param span null for a problem with a Java declaration
 */
public record Problem(ProblemCode code, @Nullable Span span, String message, List<String> notes) {
    Problem(ProblemCode code, @Nullable Span span, String message) {
        this(code, span, message, List.of());
    }

    public Problem withNote(String note) {
        List<String> all = new ArrayList<>(notes);
        all.add(note);
        return new Problem(code, span, message, List.copyOf(all));
    }

    /** The offset in the text, or -1. */
    public int start() {
        return span == null ? -1 : span.start();
    }

    /** The first line of the report: the code, and what is wrong. */
    public String headline() {
        return "[" + code.id() + "] " + message;
    }
}
