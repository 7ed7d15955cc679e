package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.SITE;
import static dev.mochiquery.stream.Queries.arrival;
import static dev.mochiquery.stream.Queries.count;
import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.numbers;
import static dev.mochiquery.stream.Queries.operator;
import static dev.mochiquery.stream.Queries.same;

import dev.mochiquery.runtime.Operator;
import dev.mochiquery.runtime.Pane;
import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

class WindowStageTest extends InVirtualTime {
    private static Flux<List<Long>> lists(Flux<Long> source, Windowing<Long> how) {
        return Streams.windows(source, how, Queries::holding);
    }

    @Test
    void closesCountWindowsWithTheirLastEvent() {
        assertThat(timeline(lists(ticks(1, 2, 5), count(2)))).isEqualTo("2s [1, 2]; 5s [5]; 5s done");
        assertThat(slowly(lists(numbers(4), Windowing.ofCount(3, 1, false, SITE))))
                .isEqualTo("[[0, 1, 2], [1, 2, 3]] done");
        assertThat(slowly(lists(numbers(0), count(2)))).isEqualTo("[] done");
    }

    @Test
    void closesArrivalWindowsOnTime() {
        assertThat(timeline(lists(open(ticks(5, 59, 60, 190)), arrival(60))))
                .isEqualTo("60s [5, 59]; 120s [60]; 240s [190]");
        assertThat(timeline(lists(ticks(5, 130), arrival(60)))).isEqualTo("60s [5]; 130s [130]; 130s done");
        assertThat(timeline(lists(open(ticks(5, 35)), arrival(60).every(Duration.ofSeconds(30)))))
                .isEqualTo("30s [5]; 60s [5, 35]; 90s [35]");
        assertThat(timeline(lists(open(ticks(5, 15, 65)), arrival(10).every(Duration.ofSeconds(60)))))
                .isEqualTo("10s [5]; 70s [65]");
    }

    @Test
    void alignsArrivalWindowsToTheEpoch() {
        clock.advanceTimeBy(Duration.ofSeconds(45));
        assertThat(timeline(lists(open(ticks(5, 20)), arrival(60)))).isEqualTo("15s [5]; 75s [20]");
    }

    @Test
    void waitsForAWindowThatEndsInAThousandYears() {
        assertThat(timeline(lists(open(ticks(5)), arrival(1000 * 365 * 86_400L))))
                .isEmpty();
    }

    @Test
    void keepsArrivalTimesWhileASubscriberIsALittleBehind() {
        assertThat(slowly(lists(ticks(5, 70, 130, 190), arrival(60)))).isEqualTo("[[5], [70], [130], [190]] done");
    }

    @Test
    void slowsTheSourceAndLosesNothing() {
        AtomicInteger read = new AtomicInteger();
        Flux<Long> source =
                numbers(5000).delayElements(Duration.ofSeconds(1)).doOnNext(event -> read.incrementAndGet());
        Recorder<List<Long>> recorder = Recorder.of(lists(source, arrival(2)));
        clock.advanceTimeBy(Duration.ofHours(6));
        assertThat(read.get()).isAtMost(Pump.BATCH);
        recorder.requestUnbounded();
        clock.advanceTimeBy(Duration.ofHours(6));
        assertThat(recorder.rows.stream().flatMap(List::stream).toList())
                .isEqualTo(numbers(5000).collectList().block());
        assertThat(recorder.isComplete).isTrue();
    }

    @Test
    void waitsForEventsOutOfOrder() {
        Windowing<Long> how = eventTime(60).late(Duration.ofSeconds(5));
        assertThat(slowly(lists(Flux.just(-1L, 3L, -2L, 64L, 59L, 65L), how)))
                .isEqualTo("[[-1, -2], [3, 59], [64, 65]] done");
        assertThat(slowly(lists(Flux.just(10L, 65L, 59L), how)))
                .startsWith("[[10]] Q.query: an event at 1970-01-01T00:00:59Z is late");
        List<Long> late = new ArrayList<>();
        assertThat(slowly(lists(Flux.just(10L, 65L, 59L, 58L, 66L), how.onLate(late::add))))
                .isEqualTo("[[10], [65, 66]] done");
        assertThat(late).containsExactly(59L, 58L).inOrder();
    }

    @Test
    void reportsAnEventThatMissedOneOfItsSlidingWindows() {
        Windowing<Long> how = eventTime(60).every(Duration.ofSeconds(30));
        Flux<Long> source = Flux.just(40L, 61L, 50L);
        assertThat(slowly(lists(source, how))).contains("is late");
        List<Long> late = new ArrayList<>();
        assertThat(slowly(lists(source, how.onLate(late::add)))).isEqualTo("[[40], [40, 61, 50], [61]] done");
        assertThat(late).containsExactly(50L);
    }

    @Test
    void anEventInAGapIsNeverLate() {
        assertThat(slowly(lists(Flux.just(5L, 125L, 30L), eventTime(10).every(Duration.ofSeconds(60)))))
                .isEqualTo("[[5], [125]] done");
    }

    @Test
    void survivesExtremeTimes() {
        Windowing<Long> how = arrival(7).by(time -> time).late(Duration.ofMillis(Long.MAX_VALUE));
        assertThat(lists(Flux.just(Long.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, 0L), how)
                        .collectList()
                        .block())
                .containsExactly(List.of(Long.MIN_VALUE, Long.MIN_VALUE), List.of(0L), List.of(Long.MAX_VALUE))
                .inOrder();
    }

    @Test
    void closesAfterSilence() {
        Windowing<Long> how = eventTime(60).idle(Duration.ofSeconds(10));
        assertThat(timeline(lists(open(ticks(1, 8, 14, 70)), how))).isEqualTo("24s [1, 8, 14]; 80s [70]");
        assertThat(timeline(lists(open(ticks(1, 30)), how))).startsWith("11s [1]; 30s Q.query: an event at");
    }

    @Test
    void doesNotTakeBackpressureForSilence() {
        Recorder<List<Long>> recorder =
                Recorder.of(lists(numbers(1000), eventTime(100).idle(Duration.ofSeconds(1))));
        clock.advanceTimeBy(Duration.ofHours(1));
        recorder.requestUnbounded();
        assertThat(recorder.rows.stream().map(List::size).toList()).isEqualTo(Collections.nCopies(10, 100));
    }

    @Test
    void limitsTheEventsThatAreHeld() {
        assertThat(slowly(lists(numbers(6), count(3).holdingAtMost(3)))).endsWith("done");
        assertThat(slowly(lists(
                        numbers(6), eventTime(3).every(Duration.ofSeconds(1)).holdingAtMost(3))))
                .endsWith("done");
        assertThat(slowly(lists(numbers(6), count(3).holdingAtMost(2)))).contains("-Amochi.stream.maxBuffered");
    }

    @Test
    void holdsRowsBackUntilTheirWindowCloses() {
        Function<Pane, Operator<Long, Long>> firstOnly = pane -> operator(
                emit -> true,
                (event, emit) -> {
                    emit.accept(event);
                    return false;
                },
                emit -> emit.accept(-pane.end().getEpochSecond()));
        assertThat(timeline(Streams.windows(open(ticks(1, 2, 11)), arrival(10), firstOnly)))
                .isEqualTo("10s 1; 10s -10; 20s 11; 20s -20");
    }

    @Test
    void anErrorFollowsTheEmittedRowsButFinishesNoWindow() {
        assertThat(slowly(lists(failing(numbers(5)), count(2)))).isEqualTo("[[0, 1], [2, 3]] down");
        assertThat(slowly(Streams.windows(failing(numbers(3)), count(2), pane -> same())))
                .isEqualTo("[0, 1, 2] down");
    }

    @Test
    void givesNoWindowAfterOneThatFailedToFinish() {
        Flux<Long> starts = Streams.windows(
                numbers(4),
                eventTime(1).late(Duration.ofHours(1)),
                pane -> Queries.<Long, Long>operator(emit -> true, (event, emit) -> true, emit -> {
                    emit.accept(pane.start().getEpochSecond());
                    if (pane.start().getEpochSecond() == 1) {
                        throw down;
                    }
                }));
        assertThat(slowly(starts)).isEqualTo("[0, 1] down");
        assertThat(timeline(starts)).isEqualTo("0s 0; 0s 1; 0s down");
    }
}
