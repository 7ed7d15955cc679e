package dev.mochiquery.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeKeysTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void numberKeysAsAMapWouldWhetherOrNotTheyAreSorted(boolean addsInOrder, boolean findsInOrder) {
        for (int trial = 0; trial < 500; trial++) {
            long[] added = keys(addsInOrder);
            long[] sought = keys(findsInOrder);
            LongKeys longs = new LongKeys(trial % 3);
            assertNumbers(added, sought, longs::add, longs::find);
            ObjectMergeKeys<Long> objects = new ObjectMergeKeys<>(trial % 3);
            assertNumbers(added, sought, objects::add, objects::find);
        }
    }

    private long[] keys(boolean inOrder) {
        LongStream keys = random.longs(random.nextInt(30), -10, 11)
                .map(key -> key == -10 ? Long.MIN_VALUE : key == 10 ? Long.MAX_VALUE : key);
        return (inOrder ? keys.sorted() : keys).toArray();
    }

    private static void assertNumbers(long[] added, long[] sought, LongToIntFunction add, LongToIntFunction find) {
        Map<Long, Integer> reference = new HashMap<>();
        for (long key : added) {
            assertEquals(reference.computeIfAbsent(key, unused -> reference.size()), add.applyAsInt(key));
        }
        for (long key : sought) {
            assertEquals(reference.getOrDefault(key, -1), find.applyAsInt(key));
        }
    }
}
