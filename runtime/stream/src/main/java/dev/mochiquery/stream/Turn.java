package dev.mochiquery.stream;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Lets one thread at a time work, without blocking the others. It counts the signals that are not yet worked off, and
 * whoever raises that from 0 has the turn.
 */
@SuppressWarnings("serial") // It is the counter itself only to spare each event a load.
final class Turn extends AtomicInteger {
    /** Leaves a signal. Returns true if the caller now has the turn, and so must {@link #workOff} the signals. */
    boolean signal() {
        return getAndIncrement() == 0;
    }

    boolean tryTake() {
        return compareAndSet(0, 1);
    }

    /** Fails if a signal has come since the turn was taken. */
    boolean tryGiveBack() {
        return compareAndSet(1, 0);
    }

    /** Repeats the step until no signal is left, and gives the turn back. Returns whether any step gave true. */
    boolean workOff(BooleanSupplier step) {
        boolean any = false;
        int seen;
        do {
            seen = get();
            any |= step.getAsBoolean();
        } while (addAndGet(-seen) != 0);
        return any;
    }
}
