package dev.mochiquery.stream;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** One timer on Reactor's clock. It is set in the pump's turn, and may be stopped from anywhere. */
final class Alarm {
    /** Keeps a far deadline from overflowing a scheduler's nanoseconds. Ringing early does no harm. */
    private static final long LONGEST_DELAY = TimeUnit.DAYS.toMillis(1);

    private final Runnable listener;
    private final Scheduler clock = clock();
    private volatile @Nullable Ring pending;
    private volatile boolean hasRung;
    private volatile boolean isStopped;
    private long setFor = Stage.NEVER;

    Alarm(Runnable listener) {
        this.listener = listener;
    }

    /** Ask at each subscription: a test may have put virtual time in its place. */
    static Scheduler clock() {
        return Schedulers.parallel();
    }

    static long now(Scheduler clock) {
        return clock.now(TimeUnit.MILLISECONDS);
    }

    long now() {
        return now(clock);
    }

    /** Rings at the deadline or before. A deadline that moves away with each event thus costs no timer for each. */
    void ringBy(long deadline) {
        if (deadline < setFor) {
            setFor = deadline;
            callOff();
            Ring ring = new Ring();
            ring.task = clock.schedule(ring, Math.min(deadline - now(), LONGEST_DELAY), TimeUnit.MILLISECONDS);
            pending = ring;
            if (isStopped) {
                callOff();
            }
        }
    }

    /** Says so once for each ring. */
    boolean takeRing() {
        if (!hasRung) {
            return false;
        }
        hasRung = false;
        setFor = Stage.NEVER;
        return true;
    }

    void stop() {
        isStopped = true;
        callOff();
    }

    private void callOff() {
        Ring ring = pending;
        // To dispose of a task that has begun would interrupt it, perhaps in the subscriber's code.
        if (ring != null && ring.isSpent.compareAndSet(false, true) && ring.task != null) {
            ring.task.dispose();
        }
    }

    private final class Ring implements Runnable {
        final AtomicBoolean isSpent = new AtomicBoolean();

        @Nullable
        Disposable task;

        @Override
        public void run() {
            if (isSpent.compareAndSet(false, true)) {
                hasRung = true;
                listener.run();
            }
        }
    }
}
