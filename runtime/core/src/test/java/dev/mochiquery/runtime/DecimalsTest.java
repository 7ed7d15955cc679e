package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource({
        "1, 3, 0.3333333333333333333333333333333333",
        "-2, 3, -0.6666666666666666666666666666666667",
        "5.00, 2, 2.50"
    })
    void divisionAndAverageKeep34Digits(BigDecimal a, long b, String quotient) {
        assertThat(Decimals.divide(a, BigDecimal.valueOf(b), "site").toString()).isEqualTo(quotient);
        assertThat(Decimals.average(a, b).toString()).isEqualTo(quotient);
    }

    @Test
    void aRemainderHasTheSignOfTheDividend() {
        assertThat(Decimals.remainder(new BigDecimal("-7.5"), new BigDecimal("2"), "site")
                        .toString())
                .isEqualTo("-1.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.00", "0E+5"})
    void everyZeroIsABadDivisor(BigDecimal zero) {
        assertThrows(MochiQueryException.class, () -> Decimals.divide(BigDecimal.ONE, zero, "site"));
        assertThrows(MochiQueryException.class, () -> Decimals.remainder(BigDecimal.ONE, zero, "site"));
    }

    @Test
    void aFloatGivesItsShortestDigits() {
        assertThat(Decimals.of(0.1, "site").toString()).isEqualTo("0.1");
        assertThat(Decimals.of(0.1f, "site").toString()).isEqualTo("0.1");
        assertThrows(MochiQueryException.class, () -> Decimals.of(Double.NaN, "site"));
        assertThrows(MochiQueryException.class, () -> Decimals.of(Float.POSITIVE_INFINITY, "site"));
    }

    @ParameterizedTest
    @CsvSource({
        "-0.9, 0",
        "1E-999999999, 0",
        "0E+999999999, 0",
        "12E+2, 1200",
        "9223372036854775807.9, 9223372036854775807",
        "-9223372036854775808.9, -9223372036854775808"
    })
    void toLongDropsTheFraction(BigDecimal value, long whole) {
        assertThat(Decimals.toLong(value, "site")).isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {"9223372036854775808", "-9223372036854775809", "1E+999999999"})
    void toLongRejectsWhatNoLongHolds(BigDecimal value) {
        assertThrows(MochiQueryException.class, () -> Decimals.toLong(value, "site"));
    }

    @Test
    void onlyAWholeNumberIsABigInteger() {
        assertThat(Decimals.whole(new BigDecimal("10.00"), "site").toBigInteger())
                .isEqualTo(BigInteger.TEN);
        assertThrows(MochiQueryException.class, () -> Decimals.whole(new BigDecimal("0.5"), "site"));
    }

    @Test
    void longDecimalsLoseTheSameZerosAsShortOnes() {
        for (String digits : new String[] {"1", "-25", "7".repeat(1_200), "1024".repeat(300)}) {
            for (int zeros : new int[] {0, 1, 7, 1_023, 1_024, 1_025, 3_000}) {
                BigDecimal value = new BigDecimal(digits + "0".repeat(zeros)).movePointLeft(5);

                assertThat(Decimals.stripped(value)).isEqualTo(value.stripTrailingZeros());
            }
        }
    }
}
