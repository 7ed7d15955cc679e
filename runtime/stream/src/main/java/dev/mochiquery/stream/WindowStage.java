package dev.mochiquery.stream;

import dev.mochiquery.runtime.OpenWindows;
import dev.mochiquery.runtime.Pane;
import dev.mochiquery.runtime.WindowQuery;
import dev.mochiquery.runtime.Windowing;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.scheduler.Scheduler;

/** Cuts one or more inputs into windows, and gives each window's rows when it closes. */
final class WindowStage<O> implements Stage {
    private final List<? extends Windowing<?>> inputs;
    private final Outbox<O> out;
    private final OpenWindows<O> windows;
    private final Scheduler clock = Alarm.clock();
    private final boolean isAnyByArrival;

    /** Absent where there is no other input to wait for. */
    private final @Nullable Leads leads;

    WindowStage(List<? extends Windowing<?>> inputs, Function<Pane, WindowQuery<O>> opener, Outbox<O> out) {
        this.inputs = inputs;
        this.out = out;
        windows = new OpenWindows<>(inputs, opener, window -> out.inTurn(() -> window.finish(out)));
        isAnyByArrival = inputs.stream().anyMatch(Windowing::isByArrival);
        leads = inputs.size() == 1 ? null : new Leads(windows, inputs.size(), clock);
    }

    @Override
    public Pace pace() {
        return isAnyByArrival || inputs.stream().anyMatch(how -> how.idleMillis() > 0) ? Pace.BY_THE_CLOCK : Pace.AHEAD;
    }

    @Override
    public boolean isReadyFor(int input) {
        // To hold back an input that goes by arrival would only move its events to other windows.
        return leads == null || !leads.isTooFarAhead(input) || inputs.get(input).isByArrival();
    }

    @Override
    public boolean accept(int input, Object event) {
        if (isAnyByArrival) {
            windows.clockIs(Alarm.now(clock));
        }
        windows.add(input, event);
        if (leads != null) {
            leads.count(input);
        }
        return true;
    }

    @Override
    public boolean complete(int input) {
        windows.complete(input);
        return true;
    }

    @Override
    public void abandon() {
        for (WindowQuery<O> window : windows.unfinished()) {
            out.inTurn(() -> window.abandon(out));
        }
    }

    @Override
    public long deadline() {
        return Math.min(isAnyByArrival ? windows.nextClosingTime() : NEVER, leads == null ? NEVER : leads.deadline());
    }

    @Override
    public void wake(long now) {
        windows.clockIs(now);
        if (leads != null) {
            leads.wake(now);
        }
    }

    @Override
    public long patience(int input) {
        return inputs.get(input).idleMillis();
    }

    @Override
    public void silent(int input) {
        windows.idle(input);
    }
}
