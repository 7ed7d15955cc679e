package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinIndexTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "1000, 0", "1, 1", "1, 5000", "16, 300", "1024, 5000"})
    void listsEachKeysRowsInOrder(int uniqueRows, int furtherRows) {
        Random random = new Random(uniqueRows);
        JoinIndex index = new JoinIndex();
        List<List<Integer>> rowsOfKey = new ArrayList<>();
        for (int row = 0; row < uniqueRows + furtherRows; row++) {
            boolean isNew = row < uniqueRows || (row > uniqueRows && random.nextBoolean());
            int key = isNew ? rowsOfKey.size() : random.nextInt(rowsOfKey.size());
            if (isNew) {
                rowsOfKey.add(new ArrayList<>());
            }
            rowsOfKey.get(key).add(row);
            assertEquals(row, index.add(key));
        }
        assertThat(index.size()).isEqualTo(uniqueRows + furtherRows);
        assertThat(rows(index, -1)).isEmpty();
        for (int key = 0; key < rowsOfKey.size(); key++) {
            assertEquals(rowsOfKey.get(key), rows(index, key));
        }
    }

    @Test
    void takesAMillionRowsOfOneKey() {
        JoinIndex index = new JoinIndex();
        IntStream.range(0, 1_000_000).forEach(row -> index.add(0));
        assertEquals(IntStream.range(0, 1_000_000).boxed().toList(), rows(index, 0));
    }

    private static List<Integer> rows(JoinIndex index, int key) {
        return IntStream.iterate(index.first(key), row -> row >= 0, index::next)
                .boxed()
                .toList();
    }
}
