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
            index.add(key);
        }
        index.finish();
        assertThat(rows(index, -1)).isEmpty();
        for (int key = 0; key < rowsOfKey.size(); key++) {
            assertEquals(rowsOfKey.get(key), rows(index, key));
        }
    }

    @Test
    void takesAMillionRowsOfOneKey() {
        JoinIndex index = new JoinIndex();
        IntStream.range(0, 1_000_000).forEach(row -> index.add(0));
        index.finish();
        assertEquals(IntStream.range(0, 1_000_000).boxed().toList(), rows(index, 0));
    }

    @Test
    void countsRowsThatNoKeyFinds() {
        JoinIndex index = new JoinIndex();
        IntStream.of(-1, 0, -1, 1, 0).forEach(index::add);
        index.finish();
        assertThat(rows(index, 0)).containsExactly(1, 4).inOrder();
        assertThat(rows(index, 1)).containsExactly(3);
    }

    private static List<Integer> rows(JoinIndex index, int key) {
        return IntStream.iterate(index.first(key), entry -> entry >= 0, index::next)
                .map(index::row)
                .boxed()
                .toList();
    }
}
