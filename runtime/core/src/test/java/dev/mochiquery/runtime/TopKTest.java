package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TopKTest {
    private static final long[] LIMITS = {0, 1, 2, 4, 5, 17, 100, 599, 600, 601, 1L << 32, Long.MAX_VALUE};

    @ParameterizedTest
    @EnumSource
    void keepsAPrefixOfTheStableSort(KeyKind kind) {
        Random random = new Random(kind.name().hashCode());
        for (SortOrder order : SortOrder.values()) {
            for (long limit : LIMITS) {
                for (int size : new int[] {0, 3, 600, 600}) {
                    List<KeyColumn> columns = KeyColumn.startingWith(kind, order, size, random);
                    int expectedRows = random.nextBoolean() ? size : Integer.MAX_VALUE;
                    assertWithMessage("%s of %s rows, %s", limit, size, order)
                            .that(top(columns, size, new TopK(limit, expectedRows, KeyColumn.keys(columns))))
                            .isEqualTo(Arrays.stream(KeyColumn.referenceOrder(columns))
                                    .limit(limit)
                                    .toArray());
                }
            }
        }
    }

    @Test
    void holdsOneRowMoreThanItsLimit() {
        LongSortKey key = new LongSortKey(SortOrder.DESCENDING, 0);
        TopK top = new TopK(10, Integer.MAX_VALUE, key);
        for (int value = 0; value < 10_000; value++) {
            assertThat(top.nextRow()).isAtMost(10);
            key.set(top.nextRow(), value);
            top.offer();
        }
        assertThat(key.admits(0)).isFalse();
    }

    @Test
    void aHugeLimitReservesLittle() {
        assertThat(TopK.capacity(Long.MAX_VALUE, Integer.MAX_VALUE)).isAtMost(1 << 16);
        assertThat(TopK.capacity(Long.MAX_VALUE, 3)).isAtMost(3);
    }

    /** Feeds the rows as generated code does. */
    private static int[] top(List<KeyColumn> columns, int size, TopK top) {
        int[] rowAt = new int[size + 1];
        for (int row = 0; row < size; row++) {
            if (columns.get(0).admits(row)) {
                for (KeyColumn column : columns) {
                    column.write(row, top.nextRow());
                }
                rowAt[top.nextRow()] = row;
                top.offer();
            }
        }
        return Arrays.stream(top.order()).map(place -> rowAt[place]).toArray();
    }
}
