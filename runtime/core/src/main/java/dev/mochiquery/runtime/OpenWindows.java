package dev.mochiquery.runtime;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The open windows of one or more inputs, for lists and streams alike. It puts each event in its windows, and hands a
 * window over, in order, once every input has closed it. It has no clock and no threads of its own.
 */
public final class OpenWindows<O> {
    private static final int MOST_WINDOWS = 10_000_000;

    private final WindowGrid grid;
    private final Lane[] lanes;
    private final Function<Pane, WindowQuery<O>> opener;
    private final Consumer<WindowQuery<O>> closer;
    private final NavigableMap<Long, Open<O>> open = new TreeMap<>();
    private final long mostHeld;
    private long held;

    /** Every window before this one has closed for good. */
    private long firstOpen = Long.MIN_VALUE;

    public OpenWindows(
            List<? extends Windowing<?>> inputs,
            Function<Pane, WindowQuery<O>> opener,
            Consumer<WindowQuery<O>> closer) {
        this.opener = opener;
        this.closer = closer;
        grid = inputs.get(0).grid;
        lanes = new Lane[inputs.size()];
        long most = Long.MAX_VALUE;
        for (int input = 0; input < lanes.length; input++) {
            Windowing<?> how = inputs.get(input);
            if (!how.grid.equals(grid)) {
                throw new MochiQueryException(
                        how.site,
                        "joined windows must be alike, but one is " + grid.describe() + " and another "
                                + how.grid.describe());
            }
            lanes[input] = new Lane(how);
            most = Math.min(most, how.mostHeld);
        }
        mostHeld = most;
    }

    /** Takes the next event of a stream. One that goes by arrival comes at the time last given to {@link #clockIs}. */
    public void add(int input, Object event) {
        Lane lane = lanes[input];
        lane.isIdle = false;
        long point = lane.pointOf(event);
        if (lane.eventTime != null) {
            reach(lane, point);
        }
        if (place(input, point, event) && ++held > mostHeld) {
            throw new MochiQueryException(
                    lane.how.site,
                    "more than " + mostHeld
                            + " events are held in open windows. Use shorter windows, or raise -Amochi.stream.maxBuffered");
        }
        if (!grid.isTime()) {
            reach(lane, point + 1);
        }
    }

    /** Takes the next row of a list, where no time says that an earlier one will not follow. */
    void addInAnyOrder(int input, Object row) {
        Lane lane = lanes[input];
        long point = lane.pointOf(row);
        place(input, point, row);
        if (!grid.isTime()) {
            reach(lane, point + 1);
        }
    }

    /** Moves on the inputs that go by arrival. A clock that is set back counts as standing still. */
    public void clockIs(long now) {
        for (Lane lane : lanes) {
            if (lane.how.isByArrival() && now > lane.position) {
                lane.position = now;
                reach(lane, now);
            }
        }
    }

    /** When the clock may next close a window, or {@code Long.MAX_VALUE}. */
    public long nextClosingTime() {
        if (!open.isEmpty()) {
            for (Lane lane : lanes) {
                if (lane.how.isByArrival() && !lane.isComplete) {
                    return lane.closesAt;
                }
            }
        }
        return Long.MAX_VALUE;
    }

    /** Until its next event, the input holds no window back. */
    public void idle(int input) {
        lanes[input].isIdle = true;
        closeWindows();
    }

    public void complete(int input) {
        lanes[input].isComplete = true;
        closeWindows();
    }

    /** The windows that have not closed, in order. */
    public List<WindowQuery<O>> unfinished() {
        return open.values().stream().map(window -> window.query).toList();
    }

    /** The number of the first window that some input has yet to close. */
    public long firstOpen() {
        return firstOpen;
    }

    /** The number of the first window that this input has yet to close. */
    public long firstOpen(int input) {
        return lanes[input].firstOpen;
    }

    public long mostHeld() {
        return mostHeld;
    }

    /** Returns whether the event is now held. */
    private boolean place(int input, long point, Object event) {
        Lane lane = lanes[input];
        if (point < lane.from || point > lane.through) {
            findWindows(lane, point, event);
        }
        Open<?> holder = null;
        for (Open<?> window : lane.windows) {
            if (window.query.add(input, event)) {
                holder = window;
            }
        }
        if (holder == null) {
            return false;
        }
        holder.lastToHold++;
        return true;
    }

    private void findWindows(Lane lane, long point, Object event) {
        long first = grid.first(point);
        long last = grid.last(point);
        long firstAllowed = Math.max(lane.firstOpen, firstOpen);
        if (first <= last && first < firstAllowed) {
            lane.reportLate(event, point, first);
            lane.forgetWindows();
            first = firstAllowed;
        } else {
            lane.from = Millis.before(point, grid.sinceEdge(point));
            lane.through = Millis.after(point, grid.untilEdge(point) - 1);
        }
        long count = first > last ? 0 : last - first + 1;
        requireRoom(lane, count);
        lane.windows = new Open<?>[(int) count];
        for (int i = 0; i < count; i++) {
            lane.windows[i] = window(lane, first + i);
        }
    }

    private Open<O> window(Lane lane, long number) {
        Open<O> window = open.get(number);
        if (window == null) {
            requireRoom(lane, open.size() + 1L);
            window = new Open<>(opener.apply(new Pane(grid, number)));
            open.put(number, window);
            window.query.start();
        }
        return window;
    }

    private static void requireRoom(Lane lane, long windows) {
        if (windows > MOST_WINDOWS) {
            throw new MochiQueryException(
                    lane.how.site,
                    "more than " + MOST_WINDOWS + " windows are open, which no -Amochi.stream.maxBuffered allows."
                            + " Use shorter windows, a longer 'every' or a shorter 'late'");
        }
    }

    private void reach(Lane lane, long point) {
        if (point >= lane.closesAt) {
            long settled = lane.eventTime == null ? point : Millis.before(point, lane.how.lateMillis);
            lane.firstOpen = grid.first(settled);
            lane.closesAt = Millis.after(point, grid.untilEnd(settled));
            lane.forgetWindows();
            closeWindows();
        }
    }

    private void closeWindows() {
        boolean isAnyAwaited = false;
        long bound = Long.MAX_VALUE;
        for (Lane lane : lanes) {
            if (!lane.isIdle && !lane.isComplete) {
                isAnyAwaited = true;
                bound = Math.min(bound, lane.firstOpen);
            }
        }
        if (!isAnyAwaited) {
            bound = open.isEmpty() ? firstOpen : Millis.after(open.lastKey(), 1);
        }
        if (bound > firstOpen) {
            firstOpen = bound;
            for (Lane lane : lanes) {
                lane.forgetWindows();
            }
        }
        while (!open.isEmpty() && (!isAnyAwaited || open.firstKey() < firstOpen)) {
            Map.Entry<Long, Open<O>> oldest = open.pollFirstEntry();
            close(oldest.getKey(), oldest.getValue());
        }
    }

    private void close(long number, Open<O> window) {
        held -= window.lastToHold;
        for (int input = 0; input < lanes.length; input++) {
            Lane lane = lanes[input];
            if (!lane.how.keepsShort && number >= lane.firstOpen && !window.query.drop(input)) {
                return;
            }
        }
        closer.accept(window.query);
    }

    private static final class Open<O> {
        final WindowQuery<O> query;

        /** How many events are in no later window, and so are let go when this one closes. */
        long lastToHold;

        Open(WindowQuery<O> query) {
            this.query = query;
        }
    }

    /** How far one input has come. */
    private static final class Lane {
        final Windowing<Object> how;
        final @Nullable ToLongFunction<Object> eventTime;

        /** The number of events so far, or the clock's time. */
        long position;

        long firstOpen = Long.MIN_VALUE;

        /** The point that moves {@link #firstOpen} on. */
        long closesAt = Long.MIN_VALUE;

        boolean isIdle;
        boolean isComplete;

        /** The windows of every point in {@code from..through}. Most events fall where the one before did. */
        Open<?>[] windows = {};

        long from = Long.MAX_VALUE;
        long through = Long.MIN_VALUE;

        @SuppressWarnings("unchecked") // An input's events are of the type that its windowing takes.
        Lane(Windowing<?> how) {
            this.how = (Windowing<Object>) how;
            eventTime = this.how.eventTime;
            position = how.grid.isTime() ? Long.MIN_VALUE : 0;
        }

        long pointOf(Object event) {
            if (eventTime != null) {
                return eventTime.applyAsLong(event);
            }
            return how.grid.isTime() ? position : position++;
        }

        void forgetWindows() {
            from = Long.MAX_VALUE;
            through = Long.MIN_VALUE;
        }

        void reportLate(Object event, long time, long missed) {
            if (how.lateHandler == null) {
                throw new MochiQueryException(
                        how.site,
                        "an event at " + Instant.ofEpochMilli(time) + " is late: the window from "
                                + how.grid.start(missed) + " to " + how.grid.end(missed)
                                + " has closed. Wait longer with 'late', or take such events with 'late ... else handler'");
            }
            how.lateHandler.accept(event);
        }
    }
}
