package dev.mochiquery.runtime;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The numbers at which arithmetic goes wrong, and some random ones. */
final class Edges {
    private Edges() {}

    static long[] longs() {
        LongStream nearPowers = IntStream.of(0, 1, 7, 15, 31, 32, 53, 62, 63)
                .mapToLong(bits -> 1L << bits)
                .flatMap(power -> LongStream.of(power - 1, power, power + 1))
                .flatMap(value -> LongStream.of(value, -value));
        return LongStream.concat(nearPowers, new Random(1).longs(20)).distinct().toArray();
    }

    static double[] doubles() {
        double otherNaN = Double.longBitsToDouble(0x7FF8_0000_0000_0123L);
        return Stream.of(
                        0.0,
                        Double.MIN_VALUE,
                        0.1,
                        1.0,
                        Math.nextUp(1.0),
                        Double.MAX_VALUE,
                        Double.POSITIVE_INFINITY,
                        Double.NaN,
                        otherNaN)
                .flatMap(value -> Stream.of(value, -value))
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}
