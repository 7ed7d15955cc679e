package dev.mochiquery.tests.harness;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.scheduler.VirtualTimeScheduler;

/** Short ways to write streams, and to see what one gives. */
public final class Signals {
    private Signals() {}

    /** Gives each number so many seconds after the subscription, and then ends. */
    public static Flux<Long> ticks(long... seconds) {
        return Flux.fromStream(() -> Arrays.stream(seconds).boxed())
                .flatMap(second -> Mono.delay(Duration.ofSeconds(second)).thenReturn(second));
    }

    /** The numbers, from a source that does not end. */
    public static Flux<Long> open(long... numbers) {
        return closed(numbers).concatWith(Flux.never());
    }

    public static Flux<Long> closed(long... numbers) {
        return Flux.fromStream(() -> Arrays.stream(numbers).boxed());
    }

    /** Each row, error or end in the first hour of virtual time, with its second unless that is zero. */
    public static List<String> timeline(Supplier<Publisher<?>> query) {
        VirtualTimeScheduler clock = VirtualTimeScheduler.getOrSet();
        try {
            List<String> log = new CopyOnWriteArrayList<>();
            Consumer<Object> note = signal -> {
                long second = clock.now(TimeUnit.SECONDS);
                log.add(Values.print(signal) + (second == 0 ? "" : " at " + second));
            };
            Disposable running = Flux.from(query.get())
                    .subscribe(note, error -> note.accept(error.getClass().getSimpleName()), () -> note.accept("done"));
            clock.advanceTimeBy(Duration.ofHours(1));
            running.dispose();
            return log;
        } finally {
            VirtualTimeScheduler.reset();
        }
    }
}
