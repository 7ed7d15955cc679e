package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.SITE;
import static dev.mochiquery.stream.Queries.collect;
import static dev.mochiquery.stream.Queries.each;
import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.numbers;
import static dev.mochiquery.stream.Queries.only;
import static dev.mochiquery.stream.Queries.sum;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.runtime.MochiQueryException;
import dev.mochiquery.runtime.Operator;
import dev.mochiquery.runtime.Pane;
import dev.mochiquery.runtime.WindowSource;
import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.test.StepVerifier;

/** What only real threads can show. Tests wait for each other's signals, and never for time to pass. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadsTest {
    private static void await(Callable<?> signal) {
        try {
            signal.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Test
    void parallelRunsExactlyItsWidth() {
        for (int width : new int[] {1, 4, Schedulers.DEFAULT_BOUNDED_ELASTIC_SIZE + 1}) {
            for (boolean ordered : new boolean[] {true, false}) {
                CyclicBarrier all = new CyclicBarrier(width);
                AtomicInteger running = new AtomicInteger();
                AtomicInteger peak = new AtomicInteger();
                Supplier<Operator<Long, Long>> query = () -> each((event, emit) -> {
                    peak.accumulateAndGet(running.incrementAndGet(), Math::max);
                    await(all::await);
                    running.decrementAndGet();
                    emit.accept(Mono.just(event).hide().block());
                });
                Flux<Long> rows = Streams.parallel(numbers(3L * width), width, ordered, query, SITE);
                assertThat((ordered ? rows : rows.sort()).collectList().block())
                        .isEqualTo(numbers(3L * width).collectList().block());
                assertThat(peak.get()).isEqualTo(width);
            }
        }
        assertThrows(MochiQueryException.class, () -> Streams.parallel(numbers(1), 0, true, Queries::same, SITE));
        assertThat(Streams.parallel(numbers(3), Long.MAX_VALUE, true, Queries::same, SITE)
                        .blockLast())
                .isEqualTo(2);
    }

    @Test
    void orderedParallelGivesTheRowsBeforeAFailure() {
        CountDownLatch hasFailed = new CountDownLatch(1);
        RuntimeException down = new IllegalStateException();
        Supplier<Operator<Long, Long>> query = () -> each((event, emit) -> {
            emit.accept(event);
            if (event == 2) {
                hasFailed.countDown();
                throw down;
            }
            await(() -> hasFailed.await(1, TimeUnit.MINUTES));
        });
        StepVerifier.create(Streams.parallel(numbers(Long.MAX_VALUE), 4, true, query, SITE))
                .expectNext(0L, 1L, 2L)
                .verifyErrorMatches(down::equals);
    }

    @Test
    void anArrivalWindowClosesWhileItsSourceBlocks() {
        CountDownLatch hasClosed = new CountDownLatch(1);
        Flux<Long> blocking =
                numbers(2).doOnNext(event -> await(() -> event == 0 || hasClosed.await(1, TimeUnit.MINUTES)));
        Flux<List<Long>> windows =
                Streams.windows(blocking, Windowing.ofTime(Duration.ofMillis(1), SITE), pane -> collect());
        assertThat(windows.doOnNext(window -> hasClosed.countDown())
                        .collectList()
                        .block())
                .containsExactly(List.of(0L), List.of(1L))
                .inOrder();
    }

    @Test
    void endlessSynchronousInputsShareArrivalWindows() {
        WindowSource<Flux<?>> endless =
                Streams.input(numbers(Long.MAX_VALUE), Windowing.ofTime(Duration.ofMillis(2), SITE));
        Flux<Boolean> hasBoth = Streams.joinWindows(
                pane -> only(!pane.rows(0).isEmpty() && !pane.rows(1).isEmpty()), endless, endless);
        assertThat(hasBoth.filter(both -> both).take(10).count().block()).isEqualTo(10);
    }

    @Test
    void nothingIsLostBetweenThreads() {
        long events = 50_000;
        Flux<Long> source = numbers(events).publishOn(Schedulers.parallel(), 16);
        Windowing<Long> byArrival = Windowing.ofTime(Duration.ofMillis(1), SITE);
        Function<Pane, Operator<Void, Long>> firstSum =
                pane -> only(pane.<Long>rows(0).stream().mapToLong(n -> n).sum());
        for (Flux<Long> stream : List.of(
                Streams.run(source, Queries::same),
                Streams.windows(source, byArrival, pane -> sum()),
                Streams.windows(numbers(events), byArrival, pane -> sum()),
                Streams.joinWindows(firstSum, Streams.input(source, eventTime(7)), Streams.input(source, eventTime(7))),
                Streams.zip(source, source, (first, second) -> first))) {
            assertThat(stream.publishOn(Schedulers.single(), 8)
                            .reduce(Long::sum)
                            .block())
                    .isEqualTo(events * (events - 1) / 2);
            assertThat(stream.reduce(Long::sum).block()).isEqualTo(events * (events - 1) / 2);
        }
    }
}
