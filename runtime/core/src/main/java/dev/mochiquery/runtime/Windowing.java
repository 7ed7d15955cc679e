package dev.mochiquery.runtime;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How one input is cut into windows. Each option gives a new value. */
public final class Windowing<I> {
    final String site;
    WindowGrid grid;
    boolean keepsShort = true;

    @Nullable
    ToLongFunction<? super I> eventTime;

    long lateMillis;

    @Nullable
    Consumer<? super I> lateHandler;

    long mostHeld = Long.MAX_VALUE;
    private long idleMillis;

    private Windowing(WindowGrid grid, String site) {
        this.grid = grid;
        this.site = site;
    }

    /** Windows of {@code size} events, one starting every {@code step}. Short ones at the end are kept or dropped. */
    public static <I> Windowing<I> ofCount(long size, long step, boolean keepsShort, String site) {
        if (size <= 0) {
            throw new MochiQueryException(site, "a window's size must be positive, but it is " + size);
        }
        if (step <= 0) {
            throw new MochiQueryException(site, "a window's step must be positive, but it is " + step);
        }
        Windowing<I> how = new Windowing<>(new WindowGrid(size, step, false), site);
        how.keepsShort = keepsShort;
        return how;
    }

    /** Tumbling windows aligned to the epoch, by arrival time unless {@link #by} is given. */
    public static <I> Windowing<I> ofTime(Duration size, String site) {
        long millis = Millis.positive(size, "a window's length", site);
        return new Windowing<>(new WindowGrid(millis, millis, true), site);
    }

    /** Starts a window this often. Events in a gap between windows belong to none. */
    public Windowing<I> every(Duration step) {
        return with(how -> how.grid = new WindowGrid(grid.size(), Millis.positive(step, "'every'", site), true));
    }

    public Windowing<I> by(ToLongFunction<? super I> epochMillis) {
        return with(how -> how.eventTime = epochMillis);
    }

    /** Keeps an event-time window open until an event this far past its end is seen. */
    public Windowing<I> late(Duration wait) {
        return with(how -> how.lateMillis = Millis.notNegative(wait, "'late'", site));
    }

    /**
     * Takes each event that missed a window, which would otherwise fail the stream. If other windows of that event are
     * still open, it counts in those too.
     */
    public Windowing<I> onLate(Consumer<? super I> handler) {
        return with(how -> how.lateHandler = handler);
    }

    /** Closes the open event-time windows after this much silence. */
    public Windowing<I> idle(Duration silence) {
        return with(how -> how.idleMillis = Millis.positive(silence, "'idle'", site));
    }

    /** Fails a stream whose open windows hold more events. An event counts once, however many windows it is in. */
    public Windowing<I> holdingAtMost(long events) {
        return with(how -> how.mostHeld = events);
    }

    public boolean isByArrival() {
        return grid.isTime() && eventTime == null;
    }

    /** The silence after which open windows close, or 0 if they wait. */
    public long idleMillis() {
        return eventTime == null ? 0 : idleMillis;
    }

    private Windowing<I> with(Consumer<Windowing<I>> change) {
        Windowing<I> copy = new Windowing<>(grid, site);
        copy.keepsShort = keepsShort;
        copy.eventTime = eventTime;
        copy.lateMillis = lateMillis;
        copy.lateHandler = lateHandler;
        copy.mostHeld = mostHeld;
        copy.idleMillis = idleMillis;
        change.accept(copy);
        return copy;
    }
}
