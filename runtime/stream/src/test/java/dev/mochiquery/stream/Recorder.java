package dev.mochiquery.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;

/** A subscriber that asks for nothing until it is told to. */
final class Recorder<T> extends BaseSubscriber<T> {
    final List<T> rows = Collections.synchronizedList(new ArrayList<>());
    volatile Throwable error;
    volatile boolean isComplete;

    static <T> Recorder<T> of(Flux<T> stream) {
        return stream.subscribeWith(new Recorder<>());
    }

    @Override
    protected void hookOnSubscribe(Subscription subscription) {}

    @Override
    protected void hookOnNext(T row) {
        rows.add(row);
    }

    @Override
    protected void hookOnError(Throwable failure) {
        error = failure;
    }

    @Override
    protected void hookOnComplete() {
        isComplete = true;
    }
}
