package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyFilterTest {
    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE + 1, -500, 0, 63, Long.MAX_VALUE - 1000})
    void keysThatLieCloseAreHeldExactly(long least) {
        long[] keys = new Random(least).longs(200, 0, 1001).map(n -> least + n).toArray();
        // At the ends of the range these wrap round, to the keys that are furthest away.
        LongStream nearby = LongStream.range(-200, 1200).map(n -> least + n).filter(key -> key != ReductionKey.NONE);
        assertThat(selected(filterOf(keys, keys.length), nearby))
                .isEqualTo(Arrays.stream(keys).distinct().sorted().toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 100, 4095, 20_000})
    void scatteredKeysAreHeldWithFewOthers(int count) {
        Random random = new Random(count);
        long[] keys = random.longs(count).toArray();
        keys[0] = Long.MIN_VALUE + 1;
        keys[1] = Long.MAX_VALUE;
        KeyFilter filter = filterOf(keys, count);
        assertThat(selected(filter, Arrays.stream(keys))).isEqualTo(keys);
        assertThat(selected(filter, random.longs(10_000)).length).isLessThan(300);
    }

    @Test
    void keysPastTheCountAreNotHeld() {
        long[] keys = {0, 1};
        assertThat(selected(filterOf(keys, 1), LongStream.range(-70, 70))).isEqualTo(new long[] {0});
        assertThat(selected(filterOf(keys, 0), LongStream.of(0, 1, Long.MAX_VALUE)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void nonePassesAnEmptyFilterABitmapAndABloomFilter(int count) {
        KeyFilter filter = filterOf(new long[] {0, Long.MAX_VALUE}, count);
        assertThat(selected(filter, LongStream.of(ReductionKey.NONE))).hasLength(1);
    }

    private static KeyFilter filterOf(long[] keys, int count) {
        KeyList list = new KeyList(0);
        list.addPresent(keys, count);
        return new KeyFilter(List.of(list));
    }

    private static long[] selected(KeyFilter filter, LongStream probes) {
        Batch batch = new Batch(1);
        return probes.filter(key -> {
                    batch.load(RowSet.all(1), 0, 1, List.of());
                    batch.keys()[0] = key;
                    filter.keep(batch);
                    return batch.count == 1;
                })
                .toArray();
    }
}
