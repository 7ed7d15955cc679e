package dev.mochiquery.stream;

import java.util.Arrays;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Pairs the events of two inputs. In Reactor's own operators, an error overtakes the pairs that came before it. */
abstract class PairStage<A, B, R> implements Stage {
    private final BiFunction<A, B, R> pair;
    private final Outbox<R> out;
    final @Nullable Object[] events = new Object[2];

    private PairStage(BiFunction<A, B, R> pair, Outbox<R> out) {
        this.pair = pair;
        this.out = out;
    }

    @Override
    public final Pace pace() {
        return Pace.AHEAD;
    }

    /** Returns whether the event made a pair. */
    @SuppressWarnings("unchecked") // The inputs are one of A and one of B.
    final boolean put(int input, Object event) {
        events[input] = event;
        Object first = events[0];
        Object second = events[1];
        if (first == null || second == null) {
            return false;
        }
        out.accept(pair.apply((A) first, (B) second));
        return true;
    }

    /** No more pairs can come once an input has ended with no event to pair. */
    @Override
    public final boolean complete(int input) {
        return events[input] != null;
    }

    static final class Zip<A, B, R> extends PairStage<A, B, R> {
        Zip(BiFunction<A, B, R> pair, Outbox<R> out) {
            super(pair, out);
        }

        @Override
        public boolean isReadyFor(int input) {
            return events[input] == null;
        }

        @Override
        public boolean accept(int input, Object event) {
            if (put(input, event)) {
                Arrays.fill(events, null);
            }
            return true;
        }
    }

    static final class Latest<A, B, R> extends PairStage<A, B, R> {
        Latest(BiFunction<A, B, R> pair, Outbox<R> out) {
            super(pair, out);
        }

        @Override
        public boolean accept(int input, Object event) {
            put(input, event);
            return true;
        }
    }
}
