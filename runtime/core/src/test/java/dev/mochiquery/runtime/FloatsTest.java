package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloatsTest {
    @Test
    void codesAndComparisonsShareOneOrder() {
        for (double a : Edges.doubles()) {
            for (double b : Edges.doubles()) {
                int order = a == b ? 0 : Integer.signum(Double.compare(a, b));
                assertWithMessage("%s against %s", a, b)
                        .that(List.of(
                                Long.compare(Floats.code(a), Floats.code(b)),
                                Floats.less(a, b),
                                Floats.equal(a, b),
                                Floats.greater(a, b)))
                        .isEqualTo(List.of(order, order < 0, order == 0, order > 0));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, -0.9, -2.5, -0x1p63, 0x1.fffffffffffffp62})
    void toLongDropsTheFraction(double value) {
        assertThat(Floats.toLong(value, "site"))
                .isEqualTo(new BigDecimal(value).toBigInteger().longValueExact());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0x1p63, -0x1.0000000000001p63, Double.NaN, Double.NEGATIVE_INFINITY})
    void toLongRejectsWhatNoLongHolds(double value) {
        assertThrows(MochiQueryException.class, () -> Floats.toLong(value, "site"));
    }

    @Test
    void toFloatRoundsButDoesNotOverflow() {
        assertEquals(0.1f, Floats.toFloat(0.1, "site"));
        assertEquals(Float.NEGATIVE_INFINITY, Floats.toFloat(Double.NEGATIVE_INFINITY, "site"));
        assertEquals(Float.NaN, Floats.toFloat(Double.NaN, "site"));
        assertThrows(MochiQueryException.class, () -> Floats.toFloat(-1e39, "site"));
    }
}
