package dev.mochiquery.stream;

import dev.mochiquery.runtime.Millis;
import org.jspecify.annotations.Nullable;
import reactor.core.scheduler.Scheduler;

/** Keeps only the latest event, until it is time to give it. Reactor's own operators overflow if nobody asks then. */
abstract class LatestStage<T> implements Stage {
    private final Outbox<T> out;
    private @Nullable T latest;

    private LatestStage(Outbox<T> out) {
        this.out = out;
    }

    @Override
    public final Pace pace() {
        return Pace.BY_THE_CLOCK;
    }

    @Override
    @SuppressWarnings("unchecked") // The only input is one of T.
    public boolean accept(int input, Object event) {
        latest = (T) event;
        return true;
    }

    @Override
    public final void finish() {
        give();
    }

    final void give() {
        T event = latest;
        if (event != null) {
            latest = null;
            out.accept(event);
        }
    }

    static final class Debounce<T> extends LatestStage<T> {
        private final long pause;

        Debounce(long pause, Outbox<T> out) {
            super(out);
            this.pause = pause;
        }

        @Override
        public long patience(int input) {
            return pause;
        }

        @Override
        public void silent(int input) {
            give();
        }
    }

    static final class Throttle<T> extends LatestStage<T> {
        private final Scheduler clock = Alarm.clock();
        private final long origin = Alarm.now(clock);
        private final long period;
        private long periodEnd = NEVER;

        Throttle(long period, Outbox<T> out) {
            super(out);
            this.period = period;
        }

        @Override
        public boolean accept(int input, Object event) {
            long now = Alarm.now(clock);
            wake(now);
            if (periodEnd == NEVER) {
                periodEnd = Millis.after(now, period - Math.floorMod(now - origin, period));
            }
            return super.accept(input, event);
        }

        @Override
        public long deadline() {
            return periodEnd;
        }

        @Override
        public void wake(long now) {
            if (now >= periodEnd) {
                periodEnd = NEVER;
                give();
            }
        }
    }
}
