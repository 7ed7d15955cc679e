package dev.mochiquery.stream;

import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Makes one stream of a stream of streams. Reactor lets an error overtake the events that wait for the subscriber, so
 * here it travels as one more event.
 */
final class Flattening {
    private record Failure(Throwable error) {}

    private Flattening() {}

    static <T> Flux<T> merge(Flux<? extends Flux<T>> sources, int atOnce) {
        return unpacked(failingLast(sources).flatMap(Flattening::packed, atOnce));
    }

    static <T> Flux<T> concatAhead(Flux<? extends Flux<T>> sources, int atOnce) {
        return unpacked(failingLast(sources).flatMapSequential(Flattening::packed, atOnce));
    }

    private static Flux<Object> packed(Flux<?> source) {
        return Flux.<Object>from(source).onErrorResume(error -> Mono.just(new Failure(error)));
    }

    @SuppressWarnings("unchecked") // Whatever is not a Failure came from a stream of T.
    private static <T> Flux<T> unpacked(Flux<Object> events) {
        return events.handle((event, sink) -> {
            if (event instanceof Failure failure) {
                sink.error(failure.error);
            } else {
                sink.next((T) event);
            }
        });
    }

    static <T> Flux<T> concat(Flux<? extends Flux<T>> sources) {
        return failingLast(sources).concatMap(source -> source);
    }

    private static <T> Flux<Flux<T>> failingLast(Flux<? extends Flux<T>> sources) {
        return Flux.<Flux<T>>from(sources).onErrorResume(error -> Mono.just(Flux.error(error)));
    }
}
