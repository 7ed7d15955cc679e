package dev.mochiquery.stream;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.stream.Queries.SITE;
import static dev.mochiquery.stream.Queries.collect;
import static dev.mochiquery.stream.Queries.each;
import static dev.mochiquery.stream.Queries.eventTime;
import static dev.mochiquery.stream.Queries.only;

import dev.mochiquery.runtime.Windowing;
import dev.mochiquery.runtime.Windows;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Operators;

/** Streams under random demand, from sources of every kind, give what lists give. */
class RandomDemandTest extends InVirtualTime {
    private final Random random = new Random(1);

    /** Times that are up to five seconds out of order. */
    private List<Long> times() {
        long[] time = {-200};
        return Stream.generate(() -> (time[0] += random.nextInt(4)) - random.nextInt(6))
                .limit(random.nextInt(random.nextBoolean() ? 10 : 700))
                .toList();
    }

    private Flux<Long> source(List<Long> events) {
        Flux<Long> all = Flux.fromIterable(events);
        return switch (random.nextInt(3)) {
            case 0 -> all;
            case 1 -> all.hide();
            default -> all.delayElements(Duration.ofMillis(1L + random.nextInt(5)));
        };
    }

    private Windowing<Long> windowing() {
        long size = 1L + random.nextInt(12);
        long step = random.nextBoolean() ? size : 1L + random.nextInt(12);
        Windowing<Long> byTime = eventTime(size).every(Duration.ofSeconds(step)).late(Duration.ofSeconds(5));
        return switch (random.nextInt(3)) {
            case 0 -> Windowing.ofCount(size, step, size == step, SITE);
            case 1 -> byTime;
            default -> byTime.idle(Duration.ofMillis(10));
        };
    }

    private <T> List<T> drain(Flux<T> stream) {
        Recorder<T> recorder = Recorder.of(stream);
        long asked = 0;
        for (int turn = 0; !recorder.isComplete; turn++) {
            assertThat(turn).isLessThan(100_000);
            long more = random.nextInt(100) == 0 ? Long.MAX_VALUE : 1L + random.nextInt(random.nextBoolean() ? 2 : 40);
            asked = Operators.addCap(asked, more);
            recorder.request(more);
            clock.advanceTimeBy(Duration.ofMillis(random.nextInt(200)));
            assertThat(recorder.error).isNull();
            assertThat((long) recorder.rows.size()).isAtMost(asked);
        }
        return recorder.rows;
    }

    @Test
    void rowByRow() {
        BiConsumer<Long, Consumer<Long>> repeat = (event, emit) ->
                Collections.nCopies(Math.floorMod(event, 4), event).forEach(emit);
        for (int round = 0; round < 150; round++) {
            List<Long> events = times();
            assertThat(drain(Streams.run(source(events), () -> each(repeat))))
                    .isEqualTo(events.stream().mapMulti(repeat).toList());
        }
    }

    @Test
    void windows() {
        for (int round = 0; round < 200; round++) {
            List<Long> events = times();
            Windowing<Long> how = windowing();
            assertThat(drain(Streams.windows(source(events), how, pane -> collect())))
                    .isEqualTo(Windows.of(pane -> only(pane.rows(0)), Windows.input(events, how)));
        }
    }

    @Test
    void joins() {
        for (int round = 0; round < 200; round++) {
            List<Long> left = times();
            List<Long> right = times();
            Windowing<Long> how = windowing().holdingAtMost(random.nextBoolean() ? 400 : 10_000_000);
            assertThat(drain(Streams.joinWindows(
                            Queries::sides, Streams.input(source(left), how), Streams.input(source(right), how))))
                    .isEqualTo(Windows.of(Queries::sides, Windows.input(left, how), Windows.input(right, how)));
        }
    }
}
