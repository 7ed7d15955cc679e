package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SelectionTest {
    /** Around the end of a batch, and enough for the sieves to be put in order. */
    private static final int[] SIZES = {0, 1, Batch.MAX_ROWS - 1, Batch.MAX_ROWS, Batch.MAX_ROWS + 1, 3000, 20_000};

    private record Trial(Selection<Integer> selection, List<Integer> expected) {}

    @Test
    void everyWayToReadItGivesTheRowsThatPass() {
        for (int seed = 0; seed < 140; seed++) {
            Trial trial = draw(seed);
            List<Integer> numbers = new ArrayList<>();
            trial.selection().rowNumbers().forEachRemaining((int row) -> numbers.add(row));

            assertWithMessage("seed %s", seed).that(numbers).isEqualTo(trial.expected());
            assertWithMessage("seed %s", seed)
                    .that(List.copyOf(trial.selection()))
                    .isEqualTo(trial.expected());
            assertWithMessage("seed %s", seed).that(trial.selection().size()).isEqualTo(numbers.size());
        }
    }

    @Test
    void threadsReadItsChunksAtTheSameTime() {
        for (int seed = 0; seed < 70; seed++) {
            Trial trial = draw(seed);
            int end = trial.selection().candidates();
            int chunks = 1 + seed % 13;
            List<Integer> rows = Pools.inPool(
                    4,
                    () -> IntStream.range(0, chunks)
                            .parallel()
                            .mapToObj(n -> read(trial.selection().batches(end * n / chunks, end * (n + 1) / chunks)))
                            .flatMap(List::stream)
                            .toList());
            assertWithMessage("seed %s", seed).that(rows).isEqualTo(trial.expected());
        }
    }

    @Test
    void aReadingThatIsPausedIsNotDisturbedByOthers() {
        LongColumn column = Tables.longs(LongStream.range(0, 3000).boxed().toList());
        Selection<Integer> selection = Selection.of(Tables.of(column), column.atLeast(1000));
        assertThat(selection.size()).isEqualTo(2000);
        PrimitiveIterator.OfInt paused = selection.rowNumbers();
        for (int row = 1000; row < 3000; row++) {
            assertThat(paused.nextInt()).isEqualTo(row);
            assertThat(read(selection.batches(998, 1002))).containsExactly(1000, 1001);
        }
        assertThat(paused.hasNext()).isFalse();
        assertThrows(NoSuchElementException.class, paused::nextInt);
    }

    @Test
    void anIndexLeavesOnlyTheRowsOfItsKeyAsCandidates() {
        LongColumn column = Tables.longs(List.of(4L, 5L, 4L, 6L));
        column.addIndex();
        Selection<Integer> selection = Selection.of(Tables.of(column), column.equalTo(4));
        assertThat(selection.candidates()).isEqualTo(2);
        assertThat(selection).containsExactly(0, 2).inOrder();
    }

    @Test
    void ofTwoIndexesTheOneWithMoreKeysIsSearched() {
        LongColumn flag = Tables.longs(List.of(0L, 0L, 0L, 1L));
        LongColumn id = Tables.longs(List.of(4L, 5L, 6L, 7L));
        flag.addIndex();
        id.addIndex();
        Table<Integer> table = Tables.of(flag, id);
        assertThat(Selection.of(table, flag.equalTo(0), id.equalTo(5)).candidates())
                .isEqualTo(1);
        assertThat(Selection.of(table, id.equalTo(5), flag.equalTo(0)).candidates())
                .isEqualTo(1);
        assertThat(Selection.of(table, flag.equalTo(0), id.equalTo(5))).containsExactly(1);
        assertThat(Selection.of(table, flag.equalTo(0), id.equalTo(7))).isEmpty();
    }

    private static Trial draw(int seed) {
        Random random = new Random(seed);
        int size = SIZES[seed % SIZES.length];
        List<List<Long>> values = List.of(
                Tables.draw(random, size, () -> random.nextInt(4)), Tables.draw(random, size, () -> random.nextInt(6)));
        List<OrderedColumn> columns = List.of(Tables.longs(values.get(0)), Tables.ints(values.get(1)));
        columns.stream().filter(column -> random.nextBoolean()).forEach(OrderedColumn::addIndex);
        Sieve[] sieves = new Sieve[random.nextInt(4)];
        IntPredicate passes = row -> true;
        for (int i = 0; i < sieves.length; i++) {
            int which = random.nextInt(2);
            List<Long> keys = values.get(which);
            int low = random.nextInt(5) - 1;
            int high = low + random.nextInt(2) * random.nextInt(6);
            sieves[i] = RangeSieve.of(columns.get(which), low, high);
            passes = passes.and(row -> keys.get(row) != null && keys.get(row) >= low && keys.get(row) <= high);
        }
        return new Trial(
                Selection.of(Tables.of(columns.get(0), columns.get(1)), sieves), Tables.rowsWhere(size, passes));
    }

    private static List<Integer> read(Batches batches) {
        List<Integer> rows = new ArrayList<>();
        while (batches.next()) {
            assertThat(batches.count()).isGreaterThan(0);
            Arrays.stream(batches.rows(0), 0, batches.count()).forEach(rows::add);
        }
        return rows;
    }
}
