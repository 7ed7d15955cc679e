package dev.mochiquery.stream;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Subscription;
import reactor.core.CoreSubscriber;
import reactor.core.publisher.Flux;

/**
 * Gives the readers of a source one subscription, if they start together. While their common stream is being subscribed
 * to, they find this in the context and enlist. A reader that starts later has missed events, so it subscribes anew.
 */
final class Sharing {
    private final Map<@Nullable Object, Fork<?>> forks = new LinkedHashMap<>();
    private boolean isOpen = true;
    private boolean readersWaitForEachOther;

    private Sharing() {}

    static <T> Flux<T> among(Flux<T> readers, boolean waitForEachOther) {
        return new Flux<>() {
            @Override
            public void subscribe(CoreSubscriber<? super T> subscriber) {
                Sharing outer = subscriber.currentContext().getOrDefault(Sharing.class, null);
                if (outer != null && outer.admit(waitForEachOther)) {
                    readers.subscribe(subscriber);
                    return;
                }
                Sharing sharing = new Sharing();
                sharing.admit(waitForEachOther);
                readers.contextWrite(context -> context.put(Sharing.class, sharing))
                        .doOnCancel(sharing::close)
                        .subscribe(subscriber);
                sharing.connect();
            }
        };
    }

    /** {@code publisher} tells sources apart. */
    static <T> Flux<T> of(Flux<T> source, @Nullable Object publisher) {
        return new Flux<>() {
            @Override
            public void subscribe(CoreSubscriber<? super T> reader) {
                Sharing sharing = reader.currentContext().getOrDefault(Sharing.class, null);
                if (sharing == null || !sharing.enlist(source, publisher, reader)) {
                    source.subscribe(reader);
                }
            }
        };
    }

    private synchronized boolean admit(boolean waitForEachOther) {
        readersWaitForEachOther |= isOpen && waitForEachOther;
        return isOpen;
    }

    @SuppressWarnings("unchecked") // One publisher has one type of event.
    private synchronized <T> boolean enlist(
            Flux<T> source, @Nullable Object publisher, CoreSubscriber<? super T> reader) {
        if (isOpen) {
            Fork<T> fork =
                    (Fork<T>) forks.computeIfAbsent(publisher, unused -> new Fork<>(source, reader.currentContext()));
            Subscription subscription = fork.add(reader);
            reader.onSubscribe(subscription);
        }
        return isOpen;
    }

    /** All at once, or the readers that are left would go on while the first are cancelled. */
    private synchronized void close() {
        forks.values().forEach(Fork::close);
    }

    private void connect() {
        synchronized (this) {
            isOpen = false;
        }
        // No source is asked for events until all are subscribed to, or a synchronous one would keep the rest waiting.
        forks.values().forEach(fork -> fork.connect(readersWaitForEachOther));
        forks.values().forEach(Fork::start);
    }
}
