package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.mochiquery.stream.Queries.SITE;
import static dev.mochiquery.stream.Queries.arrival;
import static dev.mochiquery.stream.Queries.count;
import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.sum;

import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Hooks;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.test.StepVerifier;
import reactor.test.publisher.TestPublisher;

/** However a stream ends, no subscription and no timer stays behind. */
@Timeout(60)
class ReleaseTest {
    private static final Duration DAY = Duration.ofDays(1);
    private static final int EVENTS = 6;

    private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1);
    private final ExecutorService otherThread = Executors.newSingleThreadExecutor();

    /** Timers go to an executor whose queue can be seen. None is due during a test. */
    @BeforeEach
    void watchTimers() {
        timers.setRemoveOnCancelPolicy(true);
        Schedulers.setFactory(new Schedulers.Factory() {
            @Override
            public Scheduler newParallel(int parallelism, ThreadFactory threads) {
                return Schedulers.fromExecutorService(timers);
            }
        });
    }

    @AfterEach
    void restore() {
        Schedulers.resetFactory();
        timers.shutdownNow();
        otherThread.shutdownNow();
    }

    private static Map<String, BiFunction<Flux<Long>, Flux<Long>, Flux<?>>> operators() {
        Map<String, BiFunction<Flux<Long>, Flux<Long>, Flux<?>>> all = new LinkedHashMap<>();
        Windowing<Long> byArrival = arrival(1000 * DAY.toSeconds());
        all.put("run", (a, b) -> Streams.run(a, Queries::same));
        all.put("fold", (a, b) -> Streams.fold(a, Queries::sum));
        all.put("count", (a, b) -> Streams.windows(a, count(2), pane -> sum()));
        all.put("arrival", (a, b) -> Streams.windows(a, byArrival, pane -> sum()));
        all.put("idle", (a, b) -> Streams.windows(a, eventTime(2).idle(DAY), pane -> sum()));
        all.put(
                "join",
                (a, b) ->
                        Streams.joinWindows(Queries::sides, Streams.input(a, byArrival), Streams.input(b, byArrival)));
        all.put("debounce", (a, b) -> Streams.debounce(a, DAY, SITE));
        all.put("throttle", (a, b) -> Streams.throttle(a, DAY, SITE));
        all.put("merge", (a, b) -> Streams.merge(List.of(a, b)));
        all.put("zip", (a, b) -> Streams.zip(a, b, Long::sum));
        all.put("latest", (a, b) -> Streams.combineLatest(a, b, Long::sum));
        return all;
    }

    private final class Run {
        final TestPublisher<Long> first = TestPublisher.create();
        final TestPublisher<Long> second = TestPublisher.create();
        final Recorder<?> recorder;

        Run(BiFunction<Flux<Long>, Flux<Long>, Flux<?>> operator) {
            Flux<?> stream = operator.apply(first.flux(), second.flux());
            first.assertWasNotSubscribed();
            recorder = Recorder.of(stream);
            recorder.request(100);
        }

        void send(int events) {
            for (long event = 0; event < events; event++) {
                first.next(event);
                second.next(event);
            }
        }

        void assertReleased(String name) {
            first.assertNoSubscribers();
            second.assertNoSubscribers();
            assertWithMessage(name).that(timers.getQueue()).isEmpty();
        }
    }

    @Test
    void theTimersCanBeSeen() {
        new Run(operators().get("arrival")).send(1);
        assertThat(timers.getQueue()).hasSize(1);
    }

    @Test
    void cancellingOrFailingAfterAnyEvent() {
        RuntimeException down = new IllegalStateException();
        operators().forEach((name, operator) -> {
            for (int events = 0; events <= EVENTS; events++) {
                Run cancelled = new Run(operator);
                cancelled.send(events);
                cancelled.recorder.cancel();
                cancelled.assertReleased(name);

                Run failed = new Run(operator);
                failed.send(events);
                failed.first.error(down);
                failed.assertReleased(name);
                assertWithMessage(name).that(failed.recorder.error).isSameInstanceAs(down);
            }
        });
    }

    @Test
    void waitingEventsAndRowsAreDiscarded() {
        TestPublisher<Long> source = TestPublisher.create();
        StepVerifier.create(Streams.windows(source.flux(), count(2), pane -> sum()), 0)
                .then(() -> source.next(1L, 2L, 10L))
                .thenCancel()
                .verifyThenAssertThat()
                .hasDiscardedExactly(10L, 3L);
    }

    @Test
    void anErrorAfterTheEndGoesToReactorsHook() {
        TestPublisher<Long> source = TestPublisher.createNoncompliant(TestPublisher.Violation.DEFER_CANCELLATION);
        List<Throwable> dropped = new ArrayList<>();
        RuntimeException late = new IllegalStateException();
        Hooks.onErrorDropped(dropped::add);
        try {
            Streams.run(source.flux(), Queries::same).subscribe().dispose();
            source.error(late);
        } finally {
            Hooks.resetOnErrorDropped();
        }
        assertThat(dropped).containsExactly(late);
    }

    @Test
    void cancellingOrFailingFromAnotherThread() throws Exception {
        for (var operator : operators().entrySet()) {
            for (int round = 0; round < 100; round++) {
                Run run = new Run(operator.getValue());
                boolean fails = round % 2 == 0 && run.second.wasSubscribed();
                CyclicBarrier together = new CyclicBarrier(2);
                Future<?> ending = otherThread.submit(() -> {
                    together.await();
                    if (fails) {
                        run.second.error(new IllegalStateException());
                    } else {
                        run.recorder.cancel();
                    }
                    return null;
                });
                together.await();
                for (long event = 0; event < 30; event++) {
                    run.first.next(event);
                }
                ending.get();
                run.assertReleased(operator.getKey());
            }
        }
    }
}
