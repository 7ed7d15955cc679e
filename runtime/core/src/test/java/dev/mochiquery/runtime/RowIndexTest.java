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
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowIndexTest {
    private static final long[] EDGES = Edges.longs();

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
        assertThat(Tables.numbers(column.index().rowsOf(LongStream.of(3, 9, 7, 3, 0))))
                .containsExactly(0, 1, 3, 5, 6)
                .inOrder();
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
