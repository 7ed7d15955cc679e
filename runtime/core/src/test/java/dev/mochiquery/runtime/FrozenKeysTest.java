package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.runtime.Pools.inPool;

import java.util.Random;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A table that is not frozen rearranges itself, or moves a cursor, as keys are sought. */
class FrozenKeysTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 10, 100, 2_000})
    void threadsFindEveryKeyAtTheSameTime(int size) {
        long[] keys = new Random(size).longs(size).sorted().toArray();
        LongKeys longs = new LongKeys(size);
        ObjectKeys<Long> objects = new ObjectKeys<>(size);
        ObjectMergeKeys<Long> sortedObjects = new ObjectMergeKeys<>(size);
        for (long key : keys) {
            longs.add(key);
            objects.add(key);
            sortedObjects.add(key);
        }
        longs.freeze();
        objects.freeze();
        sortedObjects.freeze();

        assertFinds(keys, longs::find);
        assertFinds(keys, objects::find);
        assertFinds(keys, sortedObjects::find);
    }

    private static void assertFinds(long[] keys, LongToIntFunction find) {
        long wrong = inPool(
                4,
                () -> IntStream.range(0, 400_000)
                        .parallel()
                        .map(i -> i % keys.length)
                        .filter(id -> find.applyAsInt(keys[id]) != id || find.applyAsInt(keys[id] + 1) != -1)
                        .count());
        assertThat(wrong).isEqualTo(0);
    }
}
