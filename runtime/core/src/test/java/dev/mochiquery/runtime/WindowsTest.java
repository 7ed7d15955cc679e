package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WindowsTest {
    private static final String SITE = "Q.windows";

    private static Windowing<Long> byTime(long size, long step) {
        return Windowing.<Long>ofTime(Duration.ofMillis(size), SITE)
                .every(Duration.ofMillis(step))
                .by(time -> time);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static <O> List<O> each(Function<Pane, O> row, WindowSource<Iterable<?>>... inputs) {
        return Windows.of(
                pane -> new Operator<Void, O>() {
                    @Override
                    public boolean start() {
                        return false;
                    }

                    @Override
                    public boolean accept(Void event) {
                        throw new AssertionError();
                    }

                    @Override
                    public void finish() {
                        emit(row.apply(pane));
                    }
                },
                inputs);
    }

    private static String counted(int rows, long size, long step, boolean keepsShort) {
        List<Integer> numbers = IntStream.rangeClosed(1, rows).boxed().toList();
        return each(pane -> pane.rows(0), Windows.input(numbers, Windowing.ofCount(size, step, keepsShort, SITE)))
                .toString();
    }

    @Test
    void cutsByCount() {
        assertThat(counted(5, 2, 2, true)).isEqualTo("[[1, 2], [3, 4], [5]]");
        assertThat(counted(5, 3, 1, false)).isEqualTo("[[1, 2, 3], [2, 3, 4], [3, 4, 5]]");
        assertThat(counted(7, 2, 3, false)).isEqualTo("[[1, 2], [4, 5]]");
        assertThat(counted(2, 3, 1, false)).isEqualTo("[]");
        assertThat(counted(0, 3, 3, true)).isEqualTo("[]");
        assertThat(counted(2, Long.MAX_VALUE, Long.MAX_VALUE, true)).isEqualTo("[[1, 2]]");
        assertThat(counted(2, Long.MAX_VALUE, 1, false)).isEqualTo("[]");
    }

    @Test
    void agreesWithTheDefinitionInAnyOrderAndAtExtremeTimes() {
        Random random = new Random(1);
        long[] centres = {0, Long.MIN_VALUE + 40, Long.MAX_VALUE - 40};
        for (int round = 0; round < 2000; round++) {
            long scale = round % 5 == 0 ? Long.MAX_VALUE / 13 : 1;
            long size = (1 + random.nextInt(12)) * scale;
            long step = (2 + random.nextInt(11)) * scale;
            List<Long> times = random.longs(random.nextInt(30), -40, 41)
                    .map(offset -> centres[random.nextInt(3)] + offset)
                    .boxed()
                    .toList();
            assertWithMessage("%s every %s over %s", size, step, times)
                    .that(each(
                            pane -> pane.start() + " " + pane.end() + pane.rows(0),
                            Windows.input(times, byTime(size, step))))
                    .isEqualTo(byDefinition(times, BigInteger.valueOf(size), BigInteger.valueOf(step)));
        }
    }

    private static List<String> byDefinition(List<Long> times, BigInteger size, BigInteger step) {
        Map<BigInteger, List<Long>> windows = new TreeMap<>();
        for (long time : times) {
            BigInteger at = BigInteger.valueOf(time);
            for (BigInteger start = at.subtract(at.mod(step));
                    start.add(size).compareTo(at) > 0;
                    start = start.subtract(step)) {
                windows.computeIfAbsent(start, absent -> new ArrayList<>()).add(time);
            }
        }
        List<String> lines = new ArrayList<>();
        windows.forEach((start, rows) -> lines.add(instant(start) + " " + instant(start.add(size)) + rows));
        return lines;
    }

    private static Instant instant(BigInteger millis) {
        BigInteger[] parts = millis.divideAndRemainder(BigInteger.valueOf(1000));
        return Instant.ofEpochSecond(parts[0].longValueExact()).plusMillis(parts[1].longValueExact());
    }

    @Test
    void hasAWindowForTheFirstAndTheLastMillisecond() {
        assertThat(each(
                        pane -> pane.start().toEpochMilli(),
                        Windows.input(List.of(Long.MAX_VALUE, Long.MIN_VALUE), byTime(1, 1))))
                .containsExactly(Long.MIN_VALUE, Long.MAX_VALUE)
                .inOrder();
    }

    @Test
    void pairsInputsByTime() {
        assertThat(each(
                        pane -> pane.rows(0) + "" + pane.rows(1),
                        Windows.input(List.of(35L, 1L, 2L), byTime(10, 10)),
                        Windows.input(List.of(12L, 3L), byTime(10, 10))))
                .containsExactly("[1, 2][3]", "[][12]", "[35][]")
                .inOrder();
    }

    @Test
    void pairsCountWindowsByPosition() {
        Windowing<Integer> full = Windowing.ofCount(2, 2, false, SITE);
        assertThat(each(
                        pane -> pane.rows(0) + "" + pane.rows(1),
                        Windows.input(List.of(1, 2, 3), full),
                        Windows.input(List.of(4, 5, 6, 7, 8), full)))
                .containsExactly("[1, 2][4, 5]", "[][6, 7]")
                .inOrder();
    }

    @Test
    void refusesWhatCannotBeCut() {
        assertRefused("size must be positive", () -> Windowing.ofCount(0, 1, true, SITE));
        assertRefused("step must be positive", () -> Windowing.ofCount(1, -1, true, SITE));
        assertRefused("must be positive", () -> Windowing.ofTime(Duration.ZERO, SITE));
        assertRefused("whole milliseconds", () -> Windowing.ofTime(Duration.ofNanos(1_500_000), SITE));
        assertRefused("too long", () -> Windowing.ofTime(Duration.ofSeconds(Long.MAX_VALUE), SITE));
        assertRefused("'every' must be positive", () -> byTime(1, 0));
        assertRefused("'late' cannot be negative", () -> byTime(1, 1).late(Duration.ofMillis(-1)));
        assertRefused("'idle' must be positive", () -> byTime(1, 1).idle(Duration.ZERO));
        assertRefused("no arrival time", () -> Windows.input(List.of(), Windowing.ofTime(Duration.ofDays(1), SITE)));
        assertRefused(
                "must be alike",
                () -> each(
                        Pane::start, Windows.input(List.of(), byTime(2, 2)), Windows.input(List.of(), byTime(2, 1))));
        assertRefused(
                "-Amochi.stream.maxBuffered",
                () -> each(Pane::start, Windows.input(List.of(0L), byTime(10_000_001, 1))));
    }

    private static void assertRefused(String reason, Runnable work) {
        String message = assertThrows(MochiQueryException.class, work::run).getMessage();
        assertThat(message).startsWith(SITE);
        assertThat(message).contains(reason);
    }
}
