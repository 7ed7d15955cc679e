package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowIndexTest {
    private static final long[] EDGES = Edges.longs();
    private static final int ROWS = 10_000;

    @Test
    void findsTheRowsOfEachKeyInOrder() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            List<Long> keys = keys(random);
            LongColumn column = Tables.longs(keys);
            if (random.nextBoolean()) {
                column.addIndex();
            }
            int every = 1 + random.nextInt(4);
            IntPredicate passes = row -> row % every == every - 1;
            Sieve sieve = every == 1 ? Sieve.EVERYTHING : batch -> batch.keepIf(passes);
            RowIndex index = Selection.of(Tables.of(column), sieve).indexBy(column);

            Map<Long, List<Integer>> expected = new HashMap<>();
            Tables.rowsWhere(keys.size(), passes)
                    .forEach(row -> expected.computeIfAbsent(keys.get(row), key -> new ArrayList<>())
                            .add(row));
            Set<Long> sought = new HashSet<>(keys);
            sought.add(null);
            Arrays.stream(EDGES).forEach(sought::add);
            for (Long key : sought) {
                assertWithMessage("seed %s, key %s", seed, key)
                        .that(chain(index, key == null ? index.findNone() : index.find(key)))
                        .isEqualTo(expected.getOrDefault(key, List.of()));
            }
            assertWithMessage("seed %s", seed).that(index.hasRows()).isEqualTo(!expected.isEmpty());
        }
    }

    @Test
    void theRowsOfSeveralKeysComeOnceEachAndInOrder() {
        LongColumn column = Tables.longs(Arrays.asList(7L, 3L, null, 7L, 5L, 3L, 0L));
        column.addIndex();
        assertThat(Tables.numbers(column.index().rowsOf(List.of(keyList(3, 9, 7), keyList(3, 0)))))
                .containsExactly(0, 1, 3, 5, 6)
                .inOrder();
    }

    @Test
    void theRowsOfFewKeysAndOfManyComeAlike() {
        for (int keys : List.of(ROWS, ROWS / 2, 7)) {
            RowIndex index = columnInTurn(keys).index();
            for (int sought : List.of(0, 1, 2, 64, 2 * ROWS)) {
                KeyList falling = keyList(
                        LongStream.range(0, sought).map(i -> keys - 1 - 3 * i).toArray());
                IntPredicate isSought = row -> (keys - 1 - row % keys) % 3 == 0 && (keys - 1 - row % keys) / 3 < sought;
                assertWithMessage("%s of %s keys", sought, keys)
                        .that(Tables.numbers(index.rowsOf(List.of(falling, falling))))
                        .isEqualTo(Tables.rowsWhere(ROWS, isSought));
            }
        }
    }

    @Test
    void allRowsAreTestedAheadOnlyOfManySearches() {
        for (int searches : List.of(1, 100)) {
            AtomicInteger tests = new AtomicInteger();
            LongColumn column = columnInTurn(100);
            Selection<Integer> rows = Selection.of(Tables.of(column))
                    .searched(searches)
                    .where(row -> tests.incrementAndGet() > 0 && row % 5000 == 1);
            RowIndex index = Pools.inPool(3, () -> rows.indexInParallelBy(column));
            assertThat(tests.get()).isEqualTo(searches == 1 ? 0 : ROWS);
            assertThat(chain(index, index.find(1))).containsExactly(1, 5001).inOrder();
        }
    }

    @Test
    void searchesDoNotTestTheSameFailingRowsAgainAndAgain() {
        AtomicInteger tests = new AtomicInteger();
        RowIndex index = rowsInTurn(2, row -> tests.incrementAndGet() > 0 && row % 2500 == 1250);
        for (int search = 0; search < 100; search++) {
            assertThat(chain(index, index.find(0)))
                    .containsExactly(1250, 3750, 6250, 8750)
                    .inOrder();
            assertThat(chain(index, index.find(1))).isEmpty();
        }
        assertThat(tests.get()).isLessThan(2 * ROWS);
    }

    @Test
    void oneSearchTestsOnlyTheRowsOfItsKey() {
        AtomicInteger tests = new AtomicInteger();
        RowIndex index = rowsInTurn(100, row -> tests.incrementAndGet() < 0);
        assertThat(chain(index, index.find(1))).isEmpty();
        assertThat(tests.get()).isEqualTo(ROWS / 100);
    }

    @Test
    void whetherItHasRowsIsFoundOutOnce() {
        AtomicInteger tests = new AtomicInteger();
        RowIndex index = rowsInTurn(2, row -> tests.incrementAndGet() > 0 && row == ROWS - 1);
        assertThat(List.of(index.hasRows(), index.hasRows())).containsExactly(true, true);
        assertThat(tests.get()).isEqualTo(ROWS);
    }

    @Test
    void threadsSearchItWhileItLearnsWhichRowsFail() {
        RowIndex index = rowsInTurn(2, row -> row % 501 == 0);
        List<List<Integer>> found = Pools.inPool(
                4,
                () -> IntStream.range(0, 400)
                        .parallel()
                        .mapToObj(search -> chain(index, index.find(1)))
                        .distinct()
                        .toList());
        assertThat(found).containsExactly(Tables.rowsWhere(ROWS, row -> row % 1002 == 501));
    }

    /** A table's own index, whose rows have each key in turn. */
    private static RowIndex rowsInTurn(int keys, IntPredicate admits) {
        LongColumn column = columnInTurn(keys);
        return Selection.of(Tables.of(column)).where(admits).indexBy(column);
    }

    private static LongColumn columnInTurn(int keys) {
        LongColumn column = Tables.longs(
                LongStream.range(0, ROWS).map(row -> row % keys).boxed().toList());
        column.addIndex();
        return column;
    }

    private static KeyList keyList(long... keys) {
        KeyList list = new KeyList(0);
        list.addPresent(keys, keys.length);
        return list;
    }

    /** Close together, perhaps at an end of the longs, or else far apart. */
    private static List<Long> keys(Random random) {
        int size = random.nextInt(3 << random.nextInt(11));
        int span = 1 << random.nextInt(10);
        long base = List.of(0L, -5L, Long.MIN_VALUE, Long.MAX_VALUE - span + 1).get(random.nextInt(4));
        boolean isClose = random.nextBoolean();
        return Tables.draw(
                random, size, () -> isClose ? base + random.nextInt(span) : EDGES[random.nextInt(EDGES.length)]);
    }

    private static List<Integer> chain(RowIndex index, int key) {
        return IntStream.iterate(index.first(key), entry -> entry >= 0, index::next)
                .mapToObj(index::row)
                .toList();
    }
}
