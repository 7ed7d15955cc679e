package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyFilterTest {
    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -500, 0, 63, Long.MAX_VALUE - 1000})
    void keysThatLieCloseAreHeldExactly(long least) {
        long[] keys = new Random(least).longs(200, 0, 1001).map(n -> least + n).toArray();
        KeyFilter filter = new KeyFilter(keys, keys.length);
        // At the ends of the range these wrap round, to the keys that are furthest away.
        LongStream nearby = LongStream.range(-200, 1200).map(n -> least + n);
        assertThat(nearby.filter(filter::mayHold).toArray())
                .isEqualTo(Arrays.stream(keys).distinct().sorted().toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 100, 4095, 20_000})
    void scatteredKeysAreHeldWithFewOthers(int count) {
        Random random = new Random(count);
        long[] keys = random.longs(count).toArray();
        keys[0] = Long.MIN_VALUE;
        keys[1] = Long.MAX_VALUE;
        KeyFilter filter = new KeyFilter(keys, count);
        assertThat(Arrays.stream(keys).filter(filter::mayHold).count()).isEqualTo(count);
        assertThat(random.longs(10_000).filter(filter::mayHold).count()).isLessThan(300);
    }

    @Test
    void keysPastTheCountAreNotHeld() {
        long[] keys = {0, 1};
        assertThat(LongStream.range(-70, 70)
                        .filter(new KeyFilter(keys, 1)::mayHold)
                        .toArray())
                .isEqualTo(new long[] {0});
        assertThat(LongStream.of(0, 1, Long.MIN_VALUE, Long.MAX_VALUE)
                        .filter(new KeyFilter(keys, 0)::mayHold)
                        .toArray())
                .isEmpty();
    }
}
