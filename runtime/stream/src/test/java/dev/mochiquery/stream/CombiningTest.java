package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.SITE;
import static dev.mochiquery.stream.Queries.numbers;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.mochiquery.runtime.MochiQueryException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

class CombiningTest extends InVirtualTime {
    private static final Duration TEN = Duration.ofSeconds(10);

    private static String pair(long first, long second) {
        return first + "-" + second;
    }

    @Test
    void mergesAndConcatenates() {
        List<Flux<Long>> both = List.of(ticks(1, 5), ticks(2));
        assertThat(timeline(Streams.merge(both))).isEqualTo("1s 1; 2s 2; 5s 5; 5s done");
        assertThat(timeline(Streams.concat(both))).isEqualTo("1s 1; 5s 5; 7s 2; 7s done");
        assertThat(timeline(Streams.concatAll(Flux.fromIterable(both)))).isEqualTo("1s 1; 5s 5; 7s 2; 7s done");
    }

    @Test
    void mergesAnyNumberOfOpenStreams() {
        assertThat(Streams.mergeAll(numbers(1000).map(n -> open(Flux.just(n))))
                        .take(1000)
                        .count()
                        .block())
                .isEqualTo(1000);
    }

    @Test
    void pairs() {
        assertThat(timeline(Streams.zip(ticks(1, 5), open(ticks(2, 8, 9)), CombiningTest::pair)))
                .isEqualTo("2s 1-2; 8s 5-8; 8s done");
        assertThat(timeline(Streams.combineLatest(ticks(1, 5), ticks(2, 8), CombiningTest::pair)))
                .isEqualTo("2s 1-2; 5s 5-2; 8s 5-8; 8s done");
        assertThat(timeline(Streams.combineLatest(Flux.<Long>never(), numbers(0), CombiningTest::pair)))
                .isEqualTo("0s done");
        assertThat(Streams.zip(numbers(Long.MAX_VALUE), numbers(1000), CombiningTest::pair)
                        .blockLast())
                .isEqualTo("999-999");
    }

    @Test
    void noErrorOvertakesARow() {
        Flux<Long> two = failing(numbers(2));
        assertThat(slowly(Streams.merge(List.of(two, Flux.never())))).isEqualTo("[0, 1] down");
        assertThat(slowly(Streams.concat(List.of(numbers(1), two)))).isEqualTo("[0, 0, 1] down");
        assertThat(slowly(Streams.mergeAll(failing(Flux.just(numbers(2)))))).isEqualTo("[0, 1] down");
        assertThat(slowly(Streams.concatAll(failing(Flux.just(ticks(1, 2)))))).isEqualTo("[1, 2] down");
        assertThat(slowly(Streams.zip(two, numbers(5), CombiningTest::pair))).isEqualTo("[0-0, 1-1] down");
        assertThat(slowly(Streams.combineLatest(numbers(1), two, CombiningTest::pair)))
                .isEqualTo("[0-0, 0-1] down");
    }

    @Test
    void debounces() {
        assertThat(timeline(Streams.debounce(ticks(1, 2, 11, 40, 42), TEN, SITE)))
                .isEqualTo("21s 11; 42s 42; 42s done");
        assertThat(slowly(Streams.debounce(ticks(1, 20, 40), TEN, SITE))).isEqualTo("[1, 20, 40] done");
        assertThat(slowly(Streams.debounce(numbers(10_000), TEN, SITE))).isEqualTo("[9999] done");
    }

    @Test
    void throttlesFromTheSubscription() {
        clock.advanceTimeBy(Duration.ofSeconds(3));
        assertThat(timeline(Streams.throttle(ticks(0, 7, 10, 18, 45), TEN, SITE)))
                .isEqualTo("10s 7; 20s 18; 45s 45; 45s done");
    }

    @Test
    void neitherOverflowsUnderASlowSubscriber() {
        Flux<Long> source = numbers(1000).delayElements(Duration.ofSeconds(20));
        for (Flux<Long> stream : List.of(Streams.debounce(source, TEN, SITE), Streams.throttle(source, TEN, SITE))) {
            Recorder<Long> recorder = Recorder.of(stream);
            clock.advanceTimeBy(Duration.ofDays(1));
            recorder.request(Pump.BATCH);
            clock.advanceTimeBy(Duration.ofDays(1));
            recorder.requestUnbounded();
            clock.advanceTimeBy(Duration.ofDays(1));
            assertThat(recorder.isComplete).isTrue();
            assertThat(recorder.rows).isInStrictOrder();
            // Where the source resumes, two events may come close together.
            assertThat(recorder.rows.size()).isAtLeast(998);
        }
    }

    @Test
    void refusesALengthOfNothing() {
        assertThrows(MochiQueryException.class, () -> Streams.debounce(numbers(1), Duration.ZERO, SITE));
        assertThrows(MochiQueryException.class, () -> Streams.throttle(numbers(1), Duration.ZERO, SITE));
    }

    @Test
    void parallelFollowsVirtualTime() {
        assertThat(timeline(Streams.parallel(ticks(1, 2), 4, true, Queries::same, SITE)))
                .isEqualTo("1s 1; 2s 2; 2s done");
        assertThat(slowly(Streams.parallel(failing(numbers(3)), 2, false, Queries::same, SITE)))
                .isEqualTo("[0, 1, 2] down");
        assertThat(slowly(Streams.parallel(failing(numbers(3)), 2, true, Queries::same, SITE)))
                .isEqualTo("[0, 1, 2] down");
    }
}
