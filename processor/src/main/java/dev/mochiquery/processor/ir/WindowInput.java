package dev.mochiquery.processor.ir;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A list or a stream, and how it is cut into windows.
 *
 * @param rows the variable for one window's rows
 * @param size a number of rows, or a duration
 * @param every the step from one window to the next, if that is not the size
 * @param keepsShort whether a last window of fewer rows counts
 * @param event the variable that {@code time} reads
 * @param time in milliseconds since the epoch, or null for the time of arrival
 */
public record WindowInput(
        Term list,
        Variable rows,
        Term size,
        @Nullable Term every,
        boolean keepsShort,
        Variable event,
        @Nullable Term time,
        @Nullable Term late,
        @Nullable Term lateHandler,
        @Nullable Term idle,
        Origin origin) {
    public boolean isByCount() {
        return size.type().isInt();
    }

    public WindowInput withList(Term other) {
        return new WindowInput(other, rows, size, every, keepsShort, event, time, late, lateHandler, idle, origin);
    }

    WindowInput map(UnaryOperator<Term> change) {
        UnaryOperator<@Nullable Term> ifAny = term -> term == null ? null : change.apply(term);
        return new WindowInput(
                change.apply(list),
                rows,
                change.apply(size),
                ifAny.apply(every),
                keepsShort,
                event,
                ifAny.apply(time),
                ifAny.apply(late),
                ifAny.apply(lateHandler),
                ifAny.apply(idle),
                origin);
    }
}
