package dev.mochiquery.stream;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Operators;
import reactor.util.concurrent.Queues;
import reactor.util.context.Context;

/** One subscription to a source, whose events go to several readers. Signals take turns, as in a {@link Pump}. */
final class Fork<T> implements CoreSubscriber<T> {
    private final Flux<T> source;
    private final Context context;
    private final List<Outbox<T>> readers = new CopyOnWriteArrayList<>();
    private final Queue<T> events = Queues.<T>unbounded(Queues.XS_BUFFER_SIZE).get();
    private final Turn turn = new Turn();
    private final Turn turnToRequest = new Turn();
    private final AtomicLong toRequest = new AtomicLong();
    private volatile @Nullable Subscription upstream;
    private volatile boolean isStarted;
    private volatile boolean hasEnded;
    private volatile @Nullable Throwable error;
    private boolean followsFastest;
    private long expected;

    Fork(Flux<T> source, Context context) {
        this.context = context;
        this.source = source;
    }

    /** Returns what the reader is to be given as its subscription. */
    Subscription add(CoreSubscriber<? super T> reader) {
        Outbox<T> out = new Outbox<>(reader);
        readers.add(out);
        return new Subscription() {
            @Override
            public void request(long count) {
                if (out.request(count)) {
                    signal();
                }
            }

            @Override
            public void cancel() {
                out.close();
                if (readers.stream().allMatch(Outbox::isClosed)) {
                    signal();
                } else {
                    // The others may now run without end, and this thread may have yet to cancel them.
                    Requester.runElsewhere(Fork.this::signal);
                }
            }
        };
    }

    /** The slowest reader sets the pace, unless it may be waiting for another, which would then starve. */
    void connect(boolean readersWaitForEachOther) {
        followsFastest = readersWaitForEachOther;
        if (!readers.stream().allMatch(Outbox::isClosed)) {
            source.subscribe(this);
        }
    }

    void close() {
        readers.forEach(Outbox::close);
    }

    void start() {
        isStarted = true;
        signal();
    }

    @Override
    public Context currentContext() {
        return context;
    }

    @Override
    public void onSubscribe(Subscription subscription) {
        upstream = subscription;
        signal();
    }

    @Override
    public void onNext(T event) {
        events.add(event);
        signal();
    }

    @Override
    public void onError(Throwable failure) {
        if (upstream == Operators.cancelledSubscription()) {
            Operators.onErrorDropped(failure, context);
        }
        error = failure;
        onComplete();
    }

    @Override
    public void onComplete() {
        hasEnded = true;
        signal();
    }

    private void signal() {
        // Requests go after the turn, or the events of a source that blocks would wait until it had given them all.
        if (upstream != null && isStarted && turn.signal() && turn.workOff(this::step) && turnToRequest.signal()) {
            turnToRequest.workOff(this::sendRequest);
        }
    }

    private boolean sendRequest() {
        long count = toRequest.getAndSet(0);
        if (count > 0) {
            Objects.requireNonNull(upstream).request(count);
        }
        return count > 0;
    }

    /** Returns whether there is a request to send. */
    private boolean step() {
        Subscription subscription = Objects.requireNonNull(upstream);
        boolean isLast = hasEnded;
        for (T event = events.poll(); event != null; event = events.poll()) {
            expected--;
            for (Outbox<T> reader : readers) {
                give(reader, event);
            }
        }
        boolean isAnyAsking = false;
        boolean isAnyBehind = false;
        for (Outbox<T> reader : readers) {
            reader.flush();
            if (reader.isClosed()) {
                reader.clear();
            } else if (reader.isBehind()) {
                isAnyBehind = true;
            } else if (isLast) {
                reader.end(error);
            } else {
                isAnyAsking |= reader.demand() > 0;
            }
        }
        if (readers.stream().allMatch(Outbox::isClosed) && !isLast) {
            upstream = Operators.cancelledSubscription();
            subscription.cancel();
        } else if (isAnyAsking && (followsFastest || !isAnyBehind) && expected <= Pump.BATCH / 2) {
            toRequest.addAndGet(Pump.BATCH - expected);
            expected = Pump.BATCH;
        }
        return toRequest.get() > 0;
    }

    private void give(Outbox<T> reader, T event) {
        try {
            reader.accept(event);
        } catch (RuntimeException failure) {
            if (!reader.isClosed()) {
                // A reader that is so far behind may never ask again, so all are told at once.
                readers.stream().filter(each -> !each.isClosed()).forEach(each -> each.end(failure));
            }
        }
    }
}
