package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.mochiquery.runtime.Pools.inPool;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelSorterTest {
    @ParameterizedTest
    @EnumSource
    void sortsAsTheJdksStableSortDoes(KeyKind kind) {
        Random random = new Random(kind.name().hashCode());
        for (SortOrder order : SortOrder.values()) {
            int size = Chunks.MIN_ROWS + random.nextInt(3_000);
            int threads = 2 + random.nextInt(6);
            List<KeyColumn> columns = KeyColumn.startingWith(kind, order, size, random);
            columns.forEach(column -> IntStream.range(0, size).forEach(row -> column.write(row, row)));
            assertWithMessage("%s rows, %s, %s threads", size, order, threads)
                    .that(inPool(threads, () -> ParallelSorter.order(size, KeyColumn.keys(columns))))
                    .isEqualTo(KeyColumn.referenceOrder(columns));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2_048, 2_049, 10_240, 10_241})
    void picksAListThatCanGrow(int size) {
        ResultList<Integer> numbers = new ResultList<>();
        IntStream.range(0, size).forEach(numbers::add);
        int[] backwards = IntStream.range(0, size).map(i -> size - 1 - i).toArray();

        ResultList<Integer> picked = inPool(3, () -> numbers.pickInParallel(backwards));
        picked.addAll(numbers);

        assertThat(picked)
                .isEqualTo(IntStream.concat(Arrays.stream(backwards), IntStream.range(0, size))
                        .boxed()
                        .toList());
    }
}
