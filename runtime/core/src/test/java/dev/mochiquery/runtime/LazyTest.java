package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LazyTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void readsNothingBeforeItIsAskedAndThenOnlyEnough() {
        Iterator<Integer> rows = Lazy.iterator(this::repeats);
        assertThat(log).isEmpty();
        assertThat(rows.next()).isEqualTo(1);
        assertEquals(List.of("open", "read 0", "read 1"), log);
    }

    @Test
    void drainingStartsWithTheRowsThatWait() {
        Iterator<Integer> rows = Lazy.iterator(this::repeats);
        List<Integer> all = new ArrayList<>(List.of(rows.next(), rows.next()));
        rows.forEachRemaining(all::add);
        assertEquals(List.of(1, 2, 2, 3, 3, 3), all);
        assertThat(rows.hasNext()).isFalse();
        assertThrows(NoSuchElementException.class, rows::next);
    }

    @Test
    void aParallelStreamKeepsTheOrder() {
        assertEquals(
                List.of(1, 2, 2, 3, 3, 3), Lazy.stream(this::repeats).parallel().toList());
    }

    @Test
    void doublesSurviveTheirTripAsLongs() {
        double[] values = {-0.0, Double.NaN, Double.MIN_VALUE};
        assertThat(Lazy.doubleStream(() -> doubles(values)).toArray()).isEqualTo(values);
    }

    @Test
    void longsCanBeTakenSinglyAndThenDrained() {
        Spliterator.OfLong rows =
                Lazy.longStream(() -> doubles(0, Double.MIN_VALUE)).spliterator();
        List<Long> all = new ArrayList<>();
        LongConsumer add = all::add;
        assertThat(rows.tryAdvance(add)).isTrue();
        rows.forEachRemaining(add);
        assertEquals(List.of(0L, 1L), all);
    }

    @Test
    void closingClosesTheSourceWithoutOpeningTheCursor() {
        Lazy.closing(Lazy.stream(this::repeats), Stream.empty().onClose(() -> log.add("closed")))
                .close();
        assertThat(log).containsExactly("closed");
    }

    /** Gives each number up to three that many times, so one source row makes no row, one, or several. */
    private Cursor<Integer> repeats() {
        log.add("open");
        return new Cursor<>() {
            private int next;

            @Override
            protected boolean advance() {
                while (next <= 3 && !isWaitedFor()) {
                    log.add("read " + next);
                    for (int i = 0; i < next; i++) {
                        emit(next);
                    }
                    next++;
                }
                return next <= 3;
            }
        };
    }

    private static Cursor<Void> doubles(double... values) {
        return new Cursor<>() {
            @Override
            protected boolean advance() {
                for (double value : values) {
                    emitDouble(value);
                }
                return false;
            }
        };
    }
}
