package dev.mochiquery.runtime;

import java.util.function.Consumer;

/**
 * A whole fused query that events are pushed through. Generated code subclasses it.
 *
 * <p>Any of the three steps may emit rows, and may throw: the rows emitted before are delivered, and then the error.
 */
public abstract class Operator<I, O> {
    private Consumer<? super O> sink = row -> {
        throw new IllegalStateException("The operator has nowhere to emit to");
    };

    protected Operator() {}

    /** Runs once, before any event. Returns false if it wants none. */
    public boolean start() {
        return true;
    }

    /** Returns false if it wants no more events. */
    public abstract boolean accept(I event);

    /** Runs once after the last event, also if no more were wanted, but not after an error or a cancel. */
    public void finish() {}

    protected final void emit(O row) {
        sink.accept(row);
    }

    /** Says where the rows go from now on. Whoever drives the operator calls this before {@link #start}. */
    public final void emitTo(Consumer<? super O> rows) {
        sink = rows;
    }

    /** Runs an operator that takes no events. */
    public final void runAlone(Consumer<? super O> rows) {
        emitTo(rows);
        start();
        finish();
    }
}
