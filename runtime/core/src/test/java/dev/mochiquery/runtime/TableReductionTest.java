package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A reduction whose inputs are selections of tables, each joined to the next. */
class TableReductionTest {
    /** {@code own} says which rows the selection has. */
    private record Input(List<Long> keys, LongColumn column, Selection<Integer> selection, IntPredicate own) {}

    @Test
    void keepsEveryRowThatTheQueryNeedsInOrder() {
        int shrunk = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            List<Input> inputs = inputs(random);
            Reduction reduction = chain(inputs, random);
            Reduction done = seed % 2 == 0 ? reduction.run() : Pools.inPool(3, reduction::runInParallel);

            List<List<Integer>> needed = needed(inputs);
            for (int i = 0; i < inputs.size(); i++) {
                Input input = inputs.get(i);
                List<Integer> rest = List.copyOf(done.rest(i, input.selection()));
                Set<Integer> kept = new HashSet<>(rest);
                assertWithMessage("seed %s", seed)
                        .that(kept.containsAll(needed.get(i)))
                        .isTrue();
                // The query does not test the selection's own sieves again.
                assertWithMessage("seed %s", seed)
                        .that(rest)
                        .isEqualTo(Tables.rowsWhere(
                                input.keys().size(), input.own().and(kept::contains)));
                shrunk += rest.size() < input.selection().size() ? 1 : 0;
            }
        }
        assertThat(shrunk).isGreaterThan(75);
    }

    @Test
    void aSelectiveSieveReachesTheOtherTablesOfAChain() {
        for (boolean isIndexed : List.of(false, true)) {
            LongColumn column = Tables.longs(
                    LongStream.range(0, 3L * Chunks.MIN_ROWS).boxed().toList());
            if (isIndexed) {
                column.addIndex();
            }
            Selection<Integer> all = Selection.of(Tables.of(column));
            Selection<Integer> few = Selection.of(Tables.of(column), column.above(6), column.below(9));
            Reduction reduction = new Reduction();
            ReductionKey first = reduction.streamed(all).key(column);
            ReductionKey middle = reduction.held(all).key(column);
            first.joins(middle);
            middle.joins(reduction.held(few).key(column));
            Reduction done = Pools.inPool(3, reduction::runInParallel);

            for (int i = 0; i < 3; i++) {
                assertThat(done.rest(i, i < 2 ? all : few))
                        .containsExactly(7, 8)
                        .inOrder();
            }
        }
    }

    @Test
    void aProbedTableIsReducedUnlessFewOfItsKeysAreSought() {
        int rows = 10_000;
        for (int keys : List.of(20, rows)) {
            LongColumn column = Tables.longs(
                    LongStream.range(0, rows).map(row -> row % keys).boxed().toList());
            column.addIndex();
            LongColumn sought = Tables.longs(LongStream.range(0, 20).boxed().toList());
            Selection<Integer> all = Selection.of(Tables.of(column));
            Reduction reduction = new Reduction();
            reduction
                    .streamed(Selection.of(Tables.of(sought), sought.below(2)))
                    .key(sought)
                    .joins(reduction.probed(all).key(column));

            assertThat(reduction.run().rest(1, all).candidates()).isEqualTo(keys == rows ? rows : rows / 10);
        }
    }

    private static List<Input> inputs(Random random) {
        int span = 1 << random.nextInt(14);
        long spacing = random.nextBoolean() ? 1 : 1L << 40;
        long base = random.nextInt(4) == 0 ? Long.MIN_VALUE : -3;
        List<Input> inputs = new ArrayList<>();
        for (int left = 2 + random.nextInt(3); left > 0; left--) {
            int size = random.nextInt(4) == 0
                    ? Chunks.MIN_ROWS + random.nextInt(3000)
                    : random.nextInt(3 << random.nextInt(10));
            List<Long> keys = Tables.draw(random, size, () -> base + spacing * random.nextInt(span));
            LongColumn column = Tables.longs(keys);
            if (random.nextBoolean()) {
                column.addIndex();
            }
            int every = random.nextBoolean() ? 1 : 1 + random.nextInt(40);
            IntPredicate own = row -> row % every == 0;
            Sieve sieve = every == 1 ? Sieve.EVERYTHING : batch -> batch.keepIf(own);
            inputs.add(new Input(keys, column, Selection.of(Tables.of(column), sieve), own));
        }
        return inputs;
    }

    private static Reduction chain(List<Input> inputs, Random random) {
        Reduction reduction = new Reduction();
        ReductionKey previous =
                reduction.streamed(inputs.get(0).selection()).key(inputs.get(0).column());
        for (Input input : inputs.subList(1, inputs.size())) {
            boolean isProbed = input.column().isIndexed() && random.nextBoolean();
            ReductionInput<Integer> added =
                    isProbed ? reduction.probed(input.selection()) : reduction.held(input.selection());
            ReductionKey key = added.key(input.column());
            previous.joins(key);
            previous = key;
        }
        return reduction;
    }

    /** The rows whose key every input has. */
    private static List<List<Integer>> needed(List<Input> inputs) {
        List<Set<Long>> keys = inputs.stream()
                .map(input -> input.selection().stream().map(input.keys()::get).collect(toSet()))
                .toList();
        return inputs.stream()
                .map(input -> input.selection().stream()
                        .filter(row -> keys.stream()
                                .allMatch(each -> each.contains(input.keys().get(row))))
                        .toList())
                .toList();
    }
}
