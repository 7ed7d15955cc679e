package dev.mochiquery.runtime;

import java.time.Instant;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How far one input of {@link OpenWindows} has come. */
final class WindowLane {
    final Windowing<Object> how;
    final @Nullable ToLongFunction<Object> eventTime;
    final boolean isCounted;

    /** The number of events so far, or the clock's time. */
    long position;

    long firstOpen = Long.MIN_VALUE;

    /** The point that moves {@link #firstOpen} on. */
    long closesAt = Long.MIN_VALUE;

    boolean isIdle;
    boolean isComplete;

    /** The windows of every point in {@code from..through}. Most events fall where the one before did. */
    WindowQuery<?>[] windows = {};

    long from = Long.MAX_VALUE;
    long through = Long.MIN_VALUE;

    /** A short cut: an event in {@code from..onlyThrough} is in this window alone, and closes none. */
    @Nullable
    WindowQuery<?> only;

    long onlyThrough;

    @SuppressWarnings("unchecked") // An input's events are of the type that its windowing takes.
    WindowLane(Windowing<?> how) {
        this.how = (Windowing<Object>) how;
        eventTime = this.how.eventTime;
        isCounted = !how.grid.isTime();
        position = isCounted ? 0 : Long.MIN_VALUE;
    }

    long pointOf(Object event) {
        if (eventTime != null) {
            return eventTime.applyAsLong(event);
        }
        return isCounted ? position++ : position;
    }

    void findOnlyWindow() {
        only = windows.length == 1 ? windows[0] : null;
        // A count window closes with its last event, and a time window with the first one after it.
        onlyThrough = Math.min(through, Millis.before(closesAt, isCounted ? 2 : 1));
    }

    void forgetWindows() {
        from = Long.MAX_VALUE;
        through = Long.MIN_VALUE;
    }

    void reportLate(Object event, long time, long missed) {
        if (how.lateHandler == null) {
            // Only silence closes a window that the input's own events have not.
            String advice = missed >= firstOpen
                    ? " was closed by 'idle'. Make 'idle' longer"
                    : " has closed. Wait longer with 'late'";
            throw new MochiQueryException(
                    how.site,
                    "an event at " + Instant.ofEpochMilli(time) + " is late: the window from "
                            + how.grid.start(missed) + " to " + how.grid.end(missed)
                            + advice + ", or take such events with 'else handler'");
        }
        how.lateHandler.accept(event);
    }
}
