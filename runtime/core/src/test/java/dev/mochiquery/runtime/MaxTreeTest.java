package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaxTreeTest {
    private static final int LIMIT = 20;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 31, 32, 33, 100})
    void findsWhatAScanFinds(int size) {
        int[] values = new Random(size).ints(size, 0, LIMIT).toArray();
        MaxTree tree = new MaxTree(values);
        assertThat(IntStream.range(0, size).map(tree::get).toArray()).isEqualTo(values);
        for (int from = 0; from <= size; from++) {
            for (int min = 0; min <= LIMIT; min++) {
                int expected = from;
                while (expected < size && values[expected] < min) {
                    expected++;
                }
                assertEquals(expected, Math.min(size, tree.next(from, min)), "from " + from + ", at least " + min);
            }
        }
    }
}
