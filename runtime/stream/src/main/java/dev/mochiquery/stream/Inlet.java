package dev.mochiquery.stream;

import dev.mochiquery.runtime.Checks;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;
import reactor.core.Exceptions;
import reactor.core.Fuseable;
import reactor.core.publisher.Operators;
import reactor.util.concurrent.Queues;
import reactor.util.context.Context;

/** A pump's subscription to one input. Signals wait here for the pump's turn. */
final class Inlet implements CoreSubscriber<Object> {
    final int index;
    private final Pump<?> pump;
    private final Queue<Object> events = Queues.unbounded(Queues.XS_BUFFER_SIZE).get();
    private final AtomicReference<@Nullable Subscription> subscription = new AtomicReference<>();
    private final AtomicLong toRequest = new AtomicLong();
    private volatile Fuseable.@Nullable QueueSubscription<?> fused;
    private volatile boolean isSubscribed;
    private volatile boolean hasEnded;
    private @Nullable Throwable error;

    /** Whether the input's thread keeps the pump's turn between events. Only the input's signals touch this. */
    private boolean keepsTurn;

    // The rest belongs to the pump's turn.

    /** Events that were asked for and that the stage has not taken yet. */
    long expected;

    /** Whether the stage knows that the input has ended. */
    boolean isComplete;

    /** Whether silence is to be counted afresh. */
    boolean hasStirred;

    long silentAt = Stage.NEVER;
    private boolean wasAsked;

    Inlet(Pump<?> pump, int index) {
        this.pump = pump;
        this.index = index;
    }

    @Override
    public Context currentContext() {
        return pump.context();
    }

    @Override
    public void onSubscribe(Subscription upstream) {
        if (!subscription.compareAndSet(null, upstream)) {
            upstream.cancel();
            return;
        }
        if (pump.isSolo()
                && upstream instanceof Fuseable.QueueSubscription<?> queue
                && queue.requestFusion(Fuseable.SYNC) == Fuseable.SYNC) {
            fused = queue;
        }
        isSubscribed = true;
        pump.signal();
    }

    @Override
    public void onNext(Object event) {
        if (keepsTurn) {
            if (!pump.acceptInKeptTurn(event)) {
                keepsTurn = false;
            }
        } else {
            seekTurn(event);
        }
    }

    /** Apart from {@link #onNext}, so that the JIT finds that small enough to inline into the source's loop. */
    private void seekTurn(Object event) {
        if (pump.tryKeepTurn()) {
            keepsTurn = true;
            onNext(event);
            if (keepsTurn) {
                toRequest.set(Long.MAX_VALUE);
                pump.sendRequests();
            }
        } else if (events.isEmpty() && pump.tryTakeTurn()) {
            pump.acceptInTurn(this, event);
        } else {
            enqueue(event);
            pump.signal();
        }
    }

    @Override
    public void onError(Throwable failure) {
        if (subscription.get() == Operators.cancelledSubscription()) {
            Operators.onErrorDropped(failure, currentContext());
        }
        error = failure;
        onComplete();
    }

    @Override
    public void onComplete() {
        hasEnded = true;
        if (keepsTurn) {
            keepsTurn = false;
            pump.work();
        } else {
            pump.signal();
        }
    }

    void enqueue(Object event) {
        events.add(event);
    }

    @Nullable
    Object poll() {
        return events.poll();
    }

    /** Gives the events that the stage will never take to the subscriber's {@code doOnDiscard}. */
    void discard() {
        Operators.onDiscardQueueWithClear(events, currentContext(), null);
    }

    boolean isEmpty() {
        return events.isEmpty();
    }

    boolean hasSignal() {
        return hasEnded || !events.isEmpty();
    }

    /** Whether every event has been taken, and no more will come. */
    boolean isExhausted() {
        return hasEnded && events.isEmpty();
    }

    @Nullable
    Throwable error() {
        return error;
    }

    boolean isSubscribed() {
        return isSubscribed;
    }

    /** The source itself, if events are pulled from it in place of being asked for. */
    Fuseable.@Nullable QueueSubscription<?> fused() {
        return fused;
    }

    /** Pulls the next event, or null at the end. */
    @Nullable
    Object pull(Fuseable.QueueSubscription<?> source) {
        try {
            Object event = source.poll();
            if (event == null) {
                hasEnded = true;
            }
            return event;
        } catch (RuntimeException failure) {
            // A fused source wraps a checked exception to throw it.
            throw Checks.rethrow(Exceptions.unwrap(failure));
        }
    }

    /** Notes a request, for {@link #sendRequest} to send after the turn. */
    void expect(long count) {
        wasAsked = true;
        hasStirred |= expected == 0;
        expected += count;
        toRequest.accumulateAndGet(count, Operators::addCap);
    }

    boolean wasAsked() {
        return wasAsked;
    }

    void sendRequest() {
        long count = toRequest.getAndSet(0);
        Subscription upstream = subscription.get();
        if (count > 0 && upstream != null) {
            upstream.request(count);
        }
    }

    void cancel() {
        Subscription upstream = subscription.getAndSet(Operators.cancelledSubscription());
        if (upstream != null && !hasEnded) {
            upstream.cancel();
        }
    }
}
