package dev.mochiquery.runtime;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The open windows of one or more inputs, for lists and streams alike. It puts each event in its windows, and hands a
 * window over, in order, once every input has closed it. It has no clock and no threads of its own.
 */
public final class OpenWindows<O> {
    private static final int MOST_WINDOWS = 10_000_000;

    private final WindowGrid grid;
    private final WindowLane[] lanes;
    private final Function<Pane, WindowQuery<O>> opener;
    private final Consumer<WindowQuery<O>> closer;
    private final NavigableMap<Long, WindowQuery<O>> open = new TreeMap<>();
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
        lanes = new WindowLane[inputs.size()];
        long most = Long.MAX_VALUE;
        for (int input = 0; input < lanes.length; input++) {
            Windowing<?> how = inputs.get(input);
            if (!how.grid.equals(grid)) {
                throw new MochiQueryException(
                        how.site,
                        "joined windows must be alike, but one is " + grid.describe() + " and another "
                                + how.grid.describe());
            }
            lanes[input] = new WindowLane(how);
            most = Math.min(most, how.mostHeld);
        }
        mostHeld = most;
    }

    /** Takes the next event of a stream. One that goes by arrival comes at the time last given to {@link #clockIs}. */
    public void add(int input, Object event) {
        WindowLane lane = lanes[input];
        long point = lane.pointOf(event);
        WindowQuery<?> only = lane.only;
        if (only == null || point < lane.from || point > lane.onlyThrough) {
            addInGeneral(input, point, event);
        } else if (only.add(input, event)) {
            hold(lane, only);
        }
    }

    private void addInGeneral(int input, long point, Object event) {
        WindowLane lane = lanes[input];
        lane.isIdle = false;
        if (lane.eventTime != null) {
            reach(lane, point);
        }
        WindowQuery<?> holder = place(input, point, event);
        if (holder != null) {
            hold(lane, holder);
        }
        if (lane.isCounted) {
            reach(lane, point + 1);
        }
        lane.findOnlyWindow();
    }

    private void hold(WindowLane lane, WindowQuery<?> holder) {
        holder.lastToHold++;
        if (++held > mostHeld) {
            throw tooManyHeld(lane);
        }
    }

    private MochiQueryException tooManyHeld(WindowLane lane) {
        return new MochiQueryException(
                lane.how.site,
                "more than " + mostHeld
                        + " events are held in open windows. Use shorter windows, or raise -Amochi.stream.maxBuffered");
    }

    /** Takes the next row of a list, where no time says that an earlier one will not follow. */
    void addInAnyOrder(int input, Object row) {
        WindowLane lane = lanes[input];
        long point = lane.pointOf(row);
        place(input, point, row);
        if (lane.isCounted) {
            reach(lane, point + 1);
        }
    }

    /** Moves on the inputs that go by arrival. A clock that is set back counts as standing still. */
    public void clockIs(long now) {
        for (WindowLane lane : lanes) {
            if (lane.how.isByArrival() && now > lane.position) {
                lane.position = now;
                reach(lane, now);
            }
        }
    }

    /** When the clock may next close a window, or {@code Long.MAX_VALUE}. */
    public long nextClosingTime() {
        if (!open.isEmpty()) {
            for (WindowLane lane : lanes) {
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
        lanes[input].forgetWindows();
        closeWindows();
    }

    public void complete(int input) {
        lanes[input].isComplete = true;
        closeWindows();
    }

    /** The windows that have not closed, in order. */
    public List<WindowQuery<O>> unfinished() {
        return List.copyOf(open.values());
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

    /** Returns the last window that holds the event. */
    private @Nullable WindowQuery<?> place(int input, long point, Object event) {
        WindowLane lane = lanes[input];
        if (point < lane.from || point > lane.through) {
            findWindows(lane, point, event);
        }
        WindowQuery<?> holder = null;
        for (WindowQuery<?> window : lane.windows) {
            if (window.add(input, event)) {
                holder = window;
            }
        }
        return holder;
    }

    private void findWindows(WindowLane lane, long point, Object event) {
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
        lane.windows = new WindowQuery<?>[(int) count];
        for (int i = 0; i < count; i++) {
            lane.windows[i] = window(lane, first + i);
        }
    }

    private WindowQuery<O> window(WindowLane lane, long number) {
        WindowQuery<O> window = open.get(number);
        if (window == null) {
            requireRoom(lane, open.size() + 1L);
            window = opener.apply(new Pane(grid, number));
            open.put(number, window);
            window.start();
        }
        return window;
    }

    private static void requireRoom(WindowLane lane, long windows) {
        if (windows > MOST_WINDOWS) {
            throw new MochiQueryException(
                    lane.how.site,
                    "more than " + MOST_WINDOWS + " windows are open, which no -Amochi.stream.maxBuffered allows."
                            + " Use shorter windows, a longer 'every' or a shorter 'late'");
        }
    }

    private void reach(WindowLane lane, long point) {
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
        for (WindowLane lane : lanes) {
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
            for (WindowLane lane : lanes) {
                lane.forgetWindows();
            }
        }
        while (!open.isEmpty() && (!isAnyAwaited || open.firstKey() < firstOpen)) {
            Map.Entry<Long, WindowQuery<O>> oldest = open.pollFirstEntry();
            close(oldest.getKey(), oldest.getValue());
        }
    }

    private void close(long number, WindowQuery<O> window) {
        held -= window.lastToHold;
        for (int input = 0; input < lanes.length; input++) {
            WindowLane lane = lanes[input];
            if (!lane.how.keepsShort && number >= lane.firstOpen && !window.drop(input)) {
                return;
            }
        }
        closer.accept(window);
    }
}
