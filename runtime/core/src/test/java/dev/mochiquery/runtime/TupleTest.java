package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TupleTest {
    @Test
    void ordersPartByPartWithAPrefixFirstAndNoneLast() {
        List<Tuple> ascending = List.of(of(true), of(true, 1L), of(true, 1L, 5L), of(true, 1L, null), of(true, 2L));
        assertThat(ascending).isInStrictOrder();
    }

    @Test
    void equalPartsMakeEqualTuples() {
        Tuple tuple = of(false, 1L, "a", null, 2L, 3L, of(false, 4L));
        Tuple same = of(false, 1L, "a", null, 2L, 3L, of(false, 4L));
        assertThat(tuple).isEqualTo(same);
        assertThat(tuple.hashCode()).isEqualTo(same.hashCode());
        assertThat(of(false, 1L)).isNotEqualTo(of(false, 1L, null));
    }

    @Test
    void aKeyComparesPartsOfAnyClassWithoutThrowing() {
        assertThat(of(false, new Object()).compareTo(of(false, new Object()))).isEqualTo(0);
        assertThat(of(false, "a").compareTo(of(false, 1L)))
                .isEqualTo(-of(false, 1L).compareTo(of(false, "a")));
    }

    @Test
    void pairsOfSmallNumbersRarelyCollide() {
        long hashes = LongStream.range(0, 10_000)
                .map(i -> of(false, i / 100, i % 100).hashCode())
                .distinct()
                .count();
        assertThat(hashes).isAtLeast(9_990);
    }

    private static Tuple of(boolean isOrdered, Object... parts) {
        Tuple tuple = new Tuple(isOrdered);
        Arrays.stream(parts).forEach(tuple::add);
        return tuple;
    }
}
