package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.arrival;
import static dev.mochiquery.stream.Queries.count;
import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.numbers;
import static dev.mochiquery.stream.Queries.only;

import dev.mochiquery.runtime.Windowing;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

class JoinWindowsTest extends InVirtualTime {
    private static Flux<String> join(Flux<Long> left, Flux<Long> right, Windowing<Long> how) {
        return Streams.joinWindows(Queries::sides, Streams.input(left, how), Streams.input(right, how));
    }

    private static Flux<Integer> sizes(Flux<Long> left, Flux<Long> right, Windowing<Long> how) {
        return Streams.joinWindows(
                pane -> only(pane.rows(0).size() + pane.rows(1).size()),
                Streams.input(left, how),
                Streams.input(right, how));
    }

    @Test
    void closesAWindowWhenEveryInputHas() {
        assertThat(timeline(join(ticks(5, 70, 130), ticks(20, 140), eventTime(60))))
                .isEqualTo("140s [5][20]; 140s [70][]; 140s [130][140]; 140s done");
        assertThat(timeline(join(open(ticks(5, 70)), ticks(20), eventTime(60)))).isEqualTo("70s [5][20]");
    }

    @Test
    void pairsByArrivalAndByPosition() {
        assertThat(timeline(join(ticks(10, 70), open(ticks(20, 140)), arrival(60))))
                .isEqualTo("60s [10][20]; 120s [70][]; 180s [][140]");
        assertThat(slowly(join(numbers(3), Flux.just(7L), count(2)))).isEqualTo("[[0, 1][7], [2][]] done");
    }

    @Test
    void mixesArrivalAndEventTime() {
        Flux<String> rows = Streams.joinWindows(
                Queries::sides,
                Streams.input(open(ticks(10)), arrival(60)),
                Streams.input(open(ticks(20, 90)), eventTime(60)));
        assertThat(timeline(rows)).isEqualTo("90s [10][20]");
    }

    @Test
    void anIdleInputHoldsNothingBack() {
        assertThat(timeline(join(
                        open(ticks(50, 58, 66)), Flux.never(), eventTime(60).idle(Duration.ofSeconds(55)))))
                .isEqualTo("66s [50, 58][]; 121s [66][]");
    }

    @Test
    void anEventIsLateByItsOwnInputAlone() {
        assertThat(slowly(join(Flux.just(70L, 5L), Flux.never(), eventTime(60))))
                .contains("is late");
    }

    @Test
    void refusesUnlikeWindows() {
        assertThat(slowly(Streams.joinWindows(
                        Queries::sides,
                        Streams.input(numbers(1), eventTime(1)),
                        Streams.input(numbers(1), eventTime(2)))))
                .isEqualTo("[] Q.query: joined windows must be alike, but one is PT1S and another PT2S");
    }

    @Test
    void readsEndlessInputsInStep() {
        Flux<Long> endless = numbers(Long.MAX_VALUE);
        for (Windowing<Long> how : List.of(eventTime(10), count(10))) {
            assertThat(sizes(endless, endless, how.holdingAtMost(100))
                            .take(500)
                            .collectList()
                            .block())
                    .isEqualTo(Collections.nCopies(500, 20));
        }
    }

    @Test
    void slowsAnInputThatIsFarAhead() {
        AtomicLong read = new AtomicLong();
        Flux<Long> endless = numbers(Long.MAX_VALUE).doOnNext(event -> read.incrementAndGet());
        Recorder<Integer> recorder = Recorder.of(sizes(endless, open(ticks(15)), eventTime(10)));
        recorder.requestUnbounded();
        clock.advanceTimeBy(Duration.ofSeconds(15));
        assertThat(recorder.rows).containsExactly(10);
        assertThat(read.get()).isLessThan(Leads.USUAL_LEAD + 20 * Leads.GROWTH_EACH_SECOND);
    }

    @Test
    void aLeadAloneNeverRunsIntoTheLimit() {
        assertThat(timeline(sizes(
                        numbers(Long.MAX_VALUE), Flux.never(), eventTime(10).holdingAtMost(1000))))
                .isEmpty();
    }

    @Test
    void branchesOfOneSourceDoNotDeadlock() {
        long events = Leads.USUAL_LEAD + 5000;
        Flux<Long> shared = numbers(events).publish().autoConnect(2);
        Flux<Integer> sizes = sizes(shared, shared.filter(event -> event == events - 1), eventTime(10));
        assertThat(timeline(sizes.reduce(Integer::sum).flux())).contains("s " + (events + 1) + ";");
    }
}
