package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 64})
    void sortsManyRowsByANarrowKeyAndAnother(int secondBits) {
        int count = 70_000;
        Random random = new Random(secondBits);
        int[] first = random.ints(count, -3, 3).toArray();
        // The low bits are too many to be packed, and they alone tell most rows apart.
        long[] second = random.longs(count)
                .map(value -> secondBits == 64 ? (value & 0xC0000000_000000FFL) : value & ((1L << secondBits) - 1))
                .toArray();
        LongSortKey firstKey = new LongSortKey(SortOrder.ASCENDING, count);
        LongSortKey secondKey = new LongSortKey(SortOrder.DESCENDING, count);
        for (int row = 0; row < count; row++) {
            firstKey.set(row, first[row]);
            secondKey.set(row, second[row]);
        }

        assertThat(Sorter.order(count, firstKey, secondKey))
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.<Integer>comparingInt(row -> first[row])
                                .thenComparingLong(row -> ~second[row]))
                        .mapToInt(row -> row)
                        .toArray());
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
