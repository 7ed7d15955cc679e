package dev.mochiquery.runtime;

import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A query that runs only as far as its rows are asked for. Generated code says how to push the next source row through
 * it; the rows that come out wait here until they are taken.
 *
 * <p>A cursor gives either objects or longs. A stream of ints or doubles travels as longs.
 */
public abstract class Cursor<T> {
    private static final Object[] NO_OBJECTS = {};
    private static final long[] NO_NUMBERS = {};

    private @Nullable Object[] objects = NO_OBJECTS;
    private long[] numbers = NO_NUMBERS;
    private int taken;
    private int emitted;
    private boolean hasEnded;

    /** While someone takes all remaining rows, they go straight there. */
    private @Nullable Consumer<? super T> objectSink;

    private @Nullable LongConsumer numberSink;

    /** The files and streams that the query is reading. */
    private @Nullable AutoCloseable resource;

    protected Cursor() {}

    /** Has the resource closed when the rows end, fail or are no longer wanted. */
    protected final <R extends AutoCloseable> R closing(R opened) {
        AutoCloseable earlier = resource;
        resource = earlier == null ? opened : () -> closeBoth(earlier, opened);
        return opened;
    }

    @SuppressWarnings("try") // The resources are there to be closed.
    private static void closeBoth(AutoCloseable first, AutoCloseable second) throws Exception {
        try (first;
                second) {
            // Each is closed even if the other fails to.
        }
    }

    final void close() {
        AutoCloseable opened = resource;
        resource = null;
        if (opened != null) {
            hasEnded = true;
            try {
                opened.close();
            } catch (Exception failure) {
                throw Checks.rethrow(failure);
            }
        }
    }

    /** Runs on, at least until {@link #isWaitedFor} says to pause. Returns false if no more rows can come. */
    protected abstract boolean advance();

    /** Whether there are rows to hand over before more of the source is read. */
    protected final boolean isWaitedFor() {
        return emitted > 0;
    }

    protected final void emit(T row) {
        if (objectSink != null) {
            objectSink.accept(row);
            return;
        }
        if (emitted == objects.length) {
            objects = Arrays.copyOf(objects, Columns.grown(emitted));
        }
        objects[emitted++] = row;
    }

    protected final void emitLong(long row) {
        if (numberSink != null) {
            numberSink.accept(row);
            return;
        }
        if (emitted == numbers.length) {
            numbers = Arrays.copyOf(numbers, Columns.grown(emitted));
        }
        numbers[emitted++] = row;
    }

    protected final void emitDouble(double row) {
        emitLong(Double.doubleToRawLongBits(row));
    }

    final boolean hasRow() {
        if (taken == emitted) {
            taken = 0;
            emitted = 0;
            while (emitted == 0 && !hasEnded) {
                hasEnded = !advanceOrClose();
            }
        }
        return taken < emitted;
    }

    private boolean advanceOrClose() {
        boolean goesOn = false;
        try {
            goesOn = advance();
            return goesOn;
        } finally {
            if (!goesOn) {
                close();
            }
        }
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only emit puts rows in.
    final T take() {
        T row = (T) objects[taken];
        objects[taken++] = null;
        return row;
    }

    final long takeLong() {
        return numbers[taken++];
    }

    final void drainTo(Consumer<? super T> sink) {
        while (taken < emitted) {
            sink.accept(take());
        }
        objectSink = sink;
        hasRow();
    }

    final void drainLongsTo(LongConsumer sink) {
        while (taken < emitted) {
            sink.accept(takeLong());
        }
        numberSink = sink;
        hasRow();
    }

    public final Iterator<T> iterator() {
        return Lazy.iterator(() -> this);
    }
}
