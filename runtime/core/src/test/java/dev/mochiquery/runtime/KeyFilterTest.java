package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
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
        assertThat(selected(new KeyFilter(keys, keys.length), nearby))
                .isEqualTo(Arrays.stream(keys).distinct().sorted().toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 100, 4095, 20_000})
    void scatteredKeysAreHeldWithFewOthers(int count) {
        Random random = new Random(count);
        long[] keys = random.longs(count).toArray();
        keys[0] = Long.MIN_VALUE + 1;
        keys[1] = Long.MAX_VALUE;
        KeyFilter filter = new KeyFilter(keys, count);
        assertThat(selected(filter, Arrays.stream(keys))).isEqualTo(keys);
        assertThat(selected(filter, random.longs(10_000)).length).isLessThan(300);
    }

    @Test
    void keysPastTheCountAreNotHeld() {
        long[] keys = {0, 1};
        assertThat(selected(new KeyFilter(keys, 1), LongStream.range(-70, 70))).isEqualTo(new long[] {0});
        assertThat(selected(new KeyFilter(keys, 0), LongStream.of(0, 1, Long.MAX_VALUE)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void nonePassesAnEmptyFilterABitmapAndABloomFilter(int count) {
        KeyFilter filter = new KeyFilter(new long[] {0, Long.MAX_VALUE}, count);
        assertThat(selected(filter, LongStream.of(ReductionKey.NONE))).hasLength(1);
    }

    private static long[] selected(KeyFilter filter, LongStream probes) {
        long[] keys = probes.toArray();
        int[] positions = IntStream.range(0, keys.length).toArray();
        int count = filter.select(keys, positions, keys.length);
        return Arrays.stream(positions, 0, count)
                .mapToLong(position -> keys[position])
                .toArray();
    }
}
