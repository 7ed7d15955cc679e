package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class IntsTest {
    private static final String SITE = "the site";

    @Test
    void addsExactlyOrThrows() {
        assertAgrees((a, b) -> Ints.add(a, b, SITE), BigInteger::add);
    }

    @Test
    void subtractsExactlyOrThrows() {
        assertAgrees((a, b) -> Ints.subtract(a, b, SITE), BigInteger::subtract);
    }

    @Test
    void multipliesExactlyOrThrows() {
        assertAgrees((a, b) -> Ints.multiply(a, b, SITE), BigInteger::multiply);
    }

    @Test
    void dividesExactlyOrThrows() {
        assertAgrees((a, b) -> b == 0 ? 0 : Ints.divide(a, b, SITE), (a, b) -> b.signum() == 0 ? b : a.divide(b));
        assertAgrees((a, b) -> b == 0 ? 0 : Ints.remainder(a, b, SITE), (a, b) -> b.signum() == 0 ? b : a.remainder(b));
        assertFails(() -> Ints.divide(0, 0, SITE), "division by zero");
        assertFails(() -> Ints.remainder(1, 0, SITE), "division by zero");
    }

    @Test
    void negatesAndNarrowsExactlyOrThrows() {
        for (long value : Edges.longs()) {
            BigInteger exact = BigInteger.valueOf(value);
            assertExact(() -> Ints.negate(value, SITE), exact.negate(), Long.SIZE);
            assertExact(() -> Ints.toInt(value, SITE), exact, Integer.SIZE);
            assertExact(() -> Ints.toShort(value, SITE), exact, Short.SIZE);
            assertExact(() -> Ints.toByte(value, SITE), exact, Byte.SIZE);
        }
    }

    @Test
    void aSaturatedSumStopsAtTheEdges() {
        assertAgrees(
                Ints::saturatedAdd,
                (a, b) -> a.add(b).min(BigInteger.valueOf(Long.MAX_VALUE)).max(BigInteger.valueOf(Long.MIN_VALUE)));
    }

    @Test
    void aRunningSumFailsOnlyIfItsTotalDoesNotFit() {
        long[] edges = Edges.longs();
        Random random = new Random(2);
        for (int trial = 0; trial < 2_000; trial++) {
            long[] values = random.ints(1 + random.nextInt(12), 0, edges.length)
                    .mapToLong(i -> edges[i])
                    .toArray();
            long sum = 0;
            long wraps = 0;
            BigInteger exact = BigInteger.ZERO;
            for (long value : values) {
                wraps += Ints.wraps(sum, value) ? Long.signum(value) : 0;
                sum += value;
                exact = exact.add(BigInteger.valueOf(value));
            }
            assertTotal(sum, wraps, exact);
            assertEquals(exact.doubleValue() / values.length, Ints.average(sum, wraps, values.length));
        }
    }

    private static void assertTotal(long sum, long wraps, BigInteger exact) {
        assertExact(() -> Ints.total(sum, wraps, SITE), exact, Long.SIZE);
    }

    private static void assertAgrees(LongBinaryOperator actual, BinaryOperator<BigInteger> reference) {
        long[] edges = Edges.longs();
        for (long a : edges) {
            for (long b : edges) {
                assertExact(
                        () -> actual.applyAsLong(a, b),
                        reference.apply(BigInteger.valueOf(a), BigInteger.valueOf(b)),
                        Long.SIZE);
            }
        }
    }

    private static void assertExact(LongSupplier actual, BigInteger exact, int bits) {
        if (exact.bitLength() < bits) {
            assertEquals(exact.longValueExact(), actual.getAsLong());
        } else {
            assertFails(actual, "overflow");
        }
    }

    private static void assertFails(LongSupplier actual, String cause) {
        String message =
                assertThrows(MochiQueryException.class, actual::getAsLong).getMessage();
        assertThat(message).startsWith(SITE);
        assertThat(message).contains(cause);
    }
}
