package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.testing.SerializableTester;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long lists, whose elements lie in several chunks. */
class ResultListTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2_047, 2_048, 2_049, 4_096, 4_097, 40_000})
    void behavesAsAnArrayListUnderRandomChanges(int size) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            List<Integer> actual = new ResultList<>(random.nextBoolean() ? 0 : size);
            List<Integer> reference = new ArrayList<>();
            append(actual, size);
            append(reference, size);
            for (int step = 0; step < 8; step++) {
                Consumer<List<Integer>> change = change(random, reference.size());
                change.accept(actual);
                change.accept(reference);
                assertEquals(reference, actual);
                assertEquals(reference, Arrays.asList(actual.toArray()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 2_048, 5_000})
    @SuppressWarnings("ModifyingCollectionWithItself") // An ArrayList allows it.
    void canBeAddedToItself(int size) {
        List<Integer> actual = new ResultList<>();
        List<Integer> reference = new ArrayList<>();
        append(actual, size);
        append(reference, size);
        actual.addAll(actual);
        reference.addAll(reference);
        assertEquals(reference, actual);
    }

    private static Consumer<List<Integer>> change(Random random, int size) {
        int from = random.nextInt(size + 1);
        int to = random.nextInt(from, size + 1);
        int count = new int[] {1, 2_048, 5_000}[random.nextInt(3)];
        return switch (random.nextInt(10)) {
            case 0 -> list -> list.add(from, -1);
            case 1 -> list -> list.addAll(from, Collections.nCopies(count, -2));
            case 2 -> list -> list.addAll(list.subList(from, to));
            case 3 -> list -> list.subList(from, to).clear();
            case 4 -> list -> list.removeIf(value -> value % 3 == 0);
            case 5 -> list -> list.replaceAll(value -> value + 1);
            case 6 -> list -> list.sort(Comparator.reverseOrder());
            case 7 -> List::clear;
            default -> list -> append(list, count);
        };
    }

    @Test
    void picksElementsByIndex() {
        ResultList<Integer> list = new ResultList<>();
        append(list, 5_000);
        int[] indexes = new Random(1).ints(7_000, 0, 5_000).toArray();
        assertEquals(Arrays.stream(indexes).boxed().toList(), list.pick(indexes));
    }

    @Test
    void isSerializedAsAnArrayList() {
        List<Integer> list = new ResultList<>();
        append(list, 5_000);
        List<Integer> copy = SerializableTester.reserialize(list);
        assertThat(copy).isInstanceOf(ArrayList.class);
        assertEquals(list, copy);
    }

    @Test
    void aHugeExpectedSizeReservesLittle() {
        assertThat(new ResultList<String>(Integer.MAX_VALUE)).isEmpty();
    }

    private static void append(List<Integer> list, int count) {
        IntStream.range(0, count).forEach(list::add);
    }
}
