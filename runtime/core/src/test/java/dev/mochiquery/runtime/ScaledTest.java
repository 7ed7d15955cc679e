package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScaledTest {
    private static final int[] SCALES = {0, 1, 2, 18, 19, 127};

    @Test
    void takesTheDigitsOfWhatFitsAndNothingElse() {
        assertThat(Scaled.of(new BigDecimal("-1.50"))).isEqualTo(-150);
        assertThat(Scaled.of(new BigDecimal("9999999999999999.99"))).isEqualTo(999_999_999_999_999_999L);
        assertThat(Scaled.of(new BigDecimal("1E-127"))).isEqualTo(1);
        for (String wide : List.of("1000000000000000000", "1E+1", "0E+1", "1E-128")) {
            assertWithMessage("%s", wide).that(Scaled.of(new BigDecimal(wide))).isEqualTo(Scaled.WIDE);
        }
    }

    @Test
    void aProductIsExactIfItFits() {
        for (long a : digits()) {
            for (long b : digits()) {
                BigInteger exact = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
                assertWithMessage("%s * %s", a, b).that(Scaled.multiply(a, b)).isEqualTo(orWide(exact));
            }
        }
    }

    @Test
    void aSumOrDifferenceIsExactIfItAndItsAlignedOperandsFit() {
        long[] digits = digits();
        Random random = new Random(0);
        for (int trial = 0; trial < 50_000; trial++) {
            long a = digits[random.nextInt(digits.length)];
            long b = digits[random.nextInt(digits.length)];
            int aScale = SCALES[random.nextInt(SCALES.length)];
            int bScale = SCALES[random.nextInt(SCALES.length)];
            BigDecimal left = BigDecimal.valueOf(a, aScale);
            BigDecimal right = BigDecimal.valueOf(b, bScale);
            assertWithMessage("%s + %s", left, right)
                    .that(Scaled.add(a, aScale, b, bScale))
                    .isEqualTo(sum(left, right));
            assertWithMessage("%s - %s", left, right)
                    .that(Scaled.subtract(a, aScale, b, bScale))
                    .isEqualTo(sum(left, right.negate()));
        }
    }

    @Test
    void whatIsWideStaysWide() {
        for (long other : Edges.longs()) {
            assertThat(List.of(
                            Scaled.multiply(Scaled.WIDE, other), Scaled.multiply(other, Scaled.WIDE),
                            Scaled.add(Scaled.WIDE, 0, other, 1), Scaled.add(other, 0, Scaled.WIDE, 0),
                            Scaled.subtract(Scaled.WIDE, 1, other, 0), Scaled.subtract(other, 0, Scaled.WIDE, 0)))
                    .isEqualTo(Collections.nCopies(6, Scaled.WIDE));
        }
    }

    private static long sum(BigDecimal a, BigDecimal b) {
        int scale = Math.max(a.scale(), b.scale());
        boolean aligns = Math.abs(a.scale() - b.scale()) <= Scaled.MAX_DIGITS
                && Stream.of(a, b).allMatch(each -> orWide(each.setScale(scale).unscaledValue()) != Scaled.WIDE);
        return aligns ? orWide(a.add(b).unscaledValue()) : Scaled.WIDE;
    }

    private static long orWide(BigInteger exact) {
        return exact.bitLength() < Long.SIZE ? exact.longValue() : Scaled.WIDE;
    }

    private static long[] digits() {
        return Arrays.stream(Edges.longs())
                .filter(value -> value != Scaled.WIDE)
                .toArray();
    }
}
