package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RangeSieveTest {
    private static final long[] EDGES = Edges.longs();

    @Test
    void comparesLongsHoweverFarApart() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            List<Long> values = Tables.draw(random, random.nextInt(1 << random.nextInt(8)), () -> edge(random));
            assertEveryBound(Tables.longs(values), values);
        }
    }

    @Test
    void comparesIntsWithBoundsThatNoIntReaches() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            List<Long> values = Tables.draw(random, seed == 0 ? 1100 : 30, () -> (int) edge(random));
            assertEveryBound(Tables.ints(values), values);
        }
    }

    @Test
    void aColumnInOrderHasWholeBlocksWithinAndWithoutARange() {
        int block = Batch.MAX_ROWS;
        List<Long> values = LongStream.range(0, 4L * block + 1)
                .mapToObj(row -> row / block == 2 || row == 5 ? null : Long.valueOf(row))
                .toList();
        LongColumn column = Tables.longs(values);
        for (int blocks = 0; blocks <= 4; blocks++) {
            for (int offset = -1; offset <= 1; offset++) {
                long bound = (long) blocks * block + offset;
                assertBound(column, bound, values, value -> Long.compare(value, bound));
            }
        }
    }

    @Test
    void aColumnOfNonesKeepsNothing() {
        List<Long> values = Collections.nCopies(3, null);
        assertEveryBound(Tables.longs(values), values);
    }

    @Test
    void ordersDoublesWithOneZeroAndNaNLast() {
        List<Double> values =
                new ArrayList<>(Arrays.stream(Edges.doubles()).boxed().toList());
        values.add(3, null);
        DoubleColumn.Builder builder = new DoubleColumn.Builder(0);
        Tables.fill(builder, values, builder::add);
        DoubleColumn column = builder.build();
        for (double bound : Edges.doubles()) {
            assertBound(column, Floats.code(bound), values, value -> Double.compare(value + 0.0, bound + 0.0));
        }
    }

    @Test
    void ordersDatesWhetherOrNotTheyFitInInts() {
        List<LocalDate> near = Arrays.asList(
                LocalDate.of(-1, 12, 31), LocalDate.of(0, 1, 1), null, LocalDate.EPOCH, LocalDate.of(2024, 2, 29));
        List<LocalDate> far = Arrays.asList(LocalDate.MAX, null, LocalDate.EPOCH, LocalDate.MIN);
        for (List<LocalDate> values : List.of(near, far)) {
            DateColumn.Builder builder = new DateColumn.Builder(0);
            Tables.fill(builder, values, builder::add);
            DateColumn column = builder.build();
            Stream.concat(near.stream(), far.stream())
                    .filter(Objects::nonNull)
                    .forEach(bound -> assertBound(column, Dates.code(bound), values, value -> value.compareTo(bound)));
        }
    }

    @Test
    void twoRangesOfAColumnMergeIntoTheirOverlap() {
        List<Long> values = Arrays.stream(EDGES).boxed().toList();
        LongColumn column = Tables.longs(values);
        for (long low : EDGES) {
            for (long high : EDGES) {
                List<Sieve> merged = new ArrayList<>();
                RangeSieve.addMerging(column.above(low), merged);
                RangeSieve.addMerging(column.below(high), merged);
                if (low != Long.MAX_VALUE && high != Long.MIN_VALUE) {
                    assertThat(merged).hasSize(1);
                    Tables.assertKeeps(
                            low + " to " + high,
                            merged.get(0),
                            values.size(),
                            row -> values.get(row) > low && values.get(row) < high);
                }
            }
        }
    }

    private static long edge(Random random) {
        return EDGES[random.nextInt(EDGES.length)];
    }

    private static void assertEveryBound(OrderedColumn column, List<Long> values) {
        for (long bound : EDGES) {
            assertBound(column, bound, values, value -> Long.compare(value, bound));
        }
    }

    private static <V> void assertBound(OrderedColumn column, long key, List<V> values, ToIntFunction<V> order) {
        new Bounds(column.below(key), column.atMost(key), column.equalTo(key), column.atLeast(key), column.above(key))
                .assertFollow("key " + key, values, order);
    }
}
