package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.scheduler.VirtualTimeScheduler;

/** Runs each test on a clock that starts at the epoch. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class InVirtualTime {
    final RuntimeException down = new IllegalStateException("down");

    VirtualTimeScheduler clock;

    @BeforeEach
    final void stopTheClock() {
        clock = VirtualTimeScheduler.getOrSet();
    }

    @AfterEach
    final void restoreTheClock() {
        VirtualTimeScheduler.reset();
    }

    /** Emits each number that many seconds after the subscription. */
    static Flux<Long> ticks(long... seconds) {
        return Flux.fromStream(() -> Arrays.stream(seconds).boxed())
                .flatMap(second -> Mono.delay(Duration.ofSeconds(second)).thenReturn(second));
    }

    static <T> Flux<T> open(Flux<T> source) {
        return source.concatWith(Flux.never());
    }

    final <T> Flux<T> failing(Flux<T> source) {
        return source.concatWith(Flux.error(down));
    }

    /** The signals of one hour, each with its second. */
    final String timeline(Flux<?> stream) {
        long start = clock.now(TimeUnit.SECONDS);
        List<String> log = new ArrayList<>();
        Consumer<Object> note = signal -> log.add(clock.now(TimeUnit.SECONDS) - start + "s " + signal);
        Disposable running =
                stream.subscribe(note, error -> note.accept(error.getMessage()), () -> note.accept("done"));
        clock.advanceTimeBy(Duration.ofHours(1));
        running.dispose();
        return String.join("; ", log);
    }

    /** The signals that a subscriber gets that lets an hour pass before it asks for each row. */
    final String slowly(Flux<?> stream) {
        Recorder<?> recorder = Recorder.of(stream);
        for (int asked = 0; asked < 20; asked++) {
            clock.advanceTimeBy(Duration.ofHours(1));
            assertThat(recorder.rows.size()).isAtMost(asked);
            recorder.request(1);
        }
        return recorder.rows + " "
                + (recorder.error != null ? recorder.error.getMessage() : recorder.isComplete ? "done" : "open");
    }
}
