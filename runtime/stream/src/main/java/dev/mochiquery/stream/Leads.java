package dev.mochiquery.stream;

import dev.mochiquery.runtime.Millis;
import dev.mochiquery.runtime.OpenWindows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import reactor.core.scheduler.Scheduler;

/**
 * Tells when an input of a windowed join is so far ahead that it should wait. Its lead is the number of events it has
 * given since it closed a window that another input still has open, so the slowest input has none.
 *
 * <p>Inputs may be branches of one shared source, where stopping one stops them all. Nothing shows that from here, so
 * while the slowest input makes no progress the allowed lead slowly grows.
 */
final class Leads {
    static final long USUAL_LEAD = 65_536;
    static final long GROWTH_EACH_SECOND = 256;

    /** After so many events, the input had closed all windows before this one. */
    private record Mark(long events, long firstOpen) {}

    private final OpenWindows<?> windows;
    private final Scheduler clock;
    private final long[] events;
    private final List<ArrayDeque<Mark>> marks = new ArrayList<>();
    private final long usualLead;
    private final long longestLead;
    private long allowedLead;
    private long firstOpen = Long.MIN_VALUE;
    private long growsAt = Stage.NEVER;

    Leads(OpenWindows<?> windows, int inputs, Scheduler clock) {
        this.windows = windows;
        this.clock = clock;
        events = new long[inputs];
        for (int input = 0; input < inputs; input++) {
            marks.add(new ArrayDeque<>());
        }
        // A lead alone must not run into the limit on held events.
        longestLead = windows.mostHeld() / 2 / (inputs - 1);
        usualLead = Math.min(USUAL_LEAD, longestLead / 2);
        allowedLead = usualLead;
    }

    void count(int input) {
        events[input]++;
        long reached = windows.firstOpen(input);
        if (reached > windows.firstOpen()) {
            Mark latest = marks.get(input).peekLast();
            if (latest == null || latest.firstOpen < reached) {
                marks.get(input).add(new Mark(events[input], reached));
            }
        }
    }

    boolean isTooFarAhead(int input) {
        if (firstOpen != windows.firstOpen()) {
            catchUp();
        }
        Mark oldest = marks.get(input).peek();
        return oldest != null && events[input] - oldest.events >= allowedLead;
    }

    private void catchUp() {
        firstOpen = windows.firstOpen();
        allowedLead = usualLead;
        growsAt = Stage.NEVER;
        for (ArrayDeque<Mark> passed : marks) {
            while (!passed.isEmpty() && passed.element().firstOpen <= firstOpen) {
                passed.remove();
            }
        }
    }

    long deadline() {
        for (int input = 0; input < events.length; input++) {
            if (isTooFarAhead(input) && growsAt == Stage.NEVER && allowedLead < longestLead) {
                growsAt = Millis.after(Alarm.now(clock), 1000);
            }
        }
        return growsAt;
    }

    void wake(long now) {
        if (now >= growsAt) {
            growsAt = Stage.NEVER;
            allowedLead = Math.min(allowedLead + GROWTH_EACH_SECOND, longestLead);
        }
    }
}
