package dev.mochiquery.stream;

import dev.mochiquery.runtime.Backlog;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.CoreSubscriber;
import reactor.core.publisher.Operators;
import reactor.util.context.Context;

/**
 * Gives rows to the subscriber as it asks for them, and keeps the rest. Only {@link #request} and {@link #close} may be
 * called from outside the pump's turn.
 */
final class Outbox<O> implements Consumer<O> {
    private final CoreSubscriber<? super O> subscriber;
    private final AtomicLong requested = new AtomicLong();
    private final Queue<O> rows = new ArrayDeque<>();
    private final Queue<Runnable> work = new ArrayDeque<>();
    private long delivered;
    private boolean isBehind;
    private volatile boolean isClosed;

    Outbox(CoreSubscriber<? super O> subscriber) {
        this.subscriber = subscriber;
    }

    /** Returns false if nothing changes, because the count is not positive or the demand had no bound already. */
    boolean request(long count) {
        return Operators.validate(count) && requested.getAndAccumulate(count, Operators::addCap) != Long.MAX_VALUE;
    }

    long demand() {
        return requested.get() - delivered;
    }

    boolean isUnbounded() {
        return requested.get() == Long.MAX_VALUE;
    }

    /** Whether rows are waiting for the subscriber. */
    boolean isBehind() {
        return isBehind;
    }

    /** Throws after a cancel, since nothing else ends the loop that makes the rows. */
    @Override
    public void accept(O row) {
        if (isClosed) {
            throw new CancellationException();
        }
        if (!isBehind && demand() > 0) {
            deliver(row);
        } else {
            isBehind = true;
            Backlog.add(rows, row);
        }
    }

    /** Puts off work that makes rows until those before are delivered, so that they do not pile up. */
    void inTurn(Runnable makesRows) {
        if (isBehind) {
            work.add(makesRows);
        } else if (!isClosed) {
            makesRows.run();
        }
    }

    /** Delivers what the demand allows. If work that was put off throws, the work after it is dropped. */
    void flush() {
        while (isBehind && !isClosed) {
            if (rows.isEmpty()) {
                isBehind = false;
                resumeWork();
            } else if (demand() > 0) {
                deliver(rows.remove());
            } else {
                return;
            }
        }
    }

    private void resumeWork() {
        try {
            while (!isBehind && !isClosed && !work.isEmpty()) {
                work.remove().run();
            }
        } catch (Throwable error) {
            work.clear();
            throw error;
        }
    }

    private void deliver(O row) {
        delivered++;
        subscriber.onNext(row);
    }

    void end(@Nullable Throwable error) {
        close();
        if (error == null) {
            subscriber.onComplete();
        } else {
            subscriber.onError(error);
        }
    }

    void close() {
        isClosed = true;
    }

    boolean isClosed() {
        return isClosed;
    }

    /** Lets go of what a subscriber that has cancelled will not take. */
    void clear() {
        rows.clear();
        work.clear();
    }

    /** The same for rows that are this subscriber's alone, which its {@code doOnDiscard} may then release. */
    void discard() {
        Operators.onDiscardQueueWithClear(rows, context(), null);
        clear();
    }

    Context context() {
        return subscriber.currentContext();
    }
}
