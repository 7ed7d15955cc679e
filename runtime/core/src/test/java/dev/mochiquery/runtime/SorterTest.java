package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SorterTest {
    private static final int[] SIZES = {0, 1, 2, 3, 11, 12, 13, 64, 95, 96, 97, 256, 1_000, 5_000};

    @ParameterizedTest
    @EnumSource
    void sortsAsTheJdksStableSortDoes(KeyKind kind) {
        Random random = new Random(kind.name().hashCode());
        for (SortOrder order : SortOrder.values()) {
            for (int trial = 0; trial < 3 * SIZES.length; trial++) {
                assertSorts(kind, order, SIZES[trial % SIZES.length], random);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ANY_LONGS", "CLUSTERED_LONGS", "NON_LATIN_STRINGS"})
    void sortsManyRows(KeyKind kind) {
        assertSorts(kind, SortOrder.DESCENDING, 140_000, new Random(3));
    }

    @Test
    void stringsThatEachExtendTheLastDoNotExhaustTheStack() {
        int count = 12_000;
        ObjectSortKey key = new ObjectSortKey(SortOrder.DESCENDING, count);
        IntStream.range(0, count).forEach(row -> key.set(row, "a".repeat(row)));
        assertThat(Sorter.order(count, key))
                .isEqualTo(IntStream.range(0, count).map(i -> count - 1 - i).toArray());
    }

    @Test
    void withoutKeysTheRowsStayInOrder() {
        assertThat(Sorter.order(3)).isEqualTo(new int[] {0, 1, 2});
    }

    private static void assertSorts(KeyKind kind, SortOrder order, int size, Random random) {
        List<KeyColumn> columns = KeyColumn.startingWith(kind, order, size, random);
        columns.forEach(column -> IntStream.range(0, size).forEach(row -> column.write(row, row)));
        assertWithMessage("%s rows, %s", size, order)
                .that(Sorter.order(size, KeyColumn.keys(columns)))
                .isEqualTo(KeyColumn.referenceOrder(columns));
    }
}
