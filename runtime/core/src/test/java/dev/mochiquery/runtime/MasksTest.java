package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class MasksTest {
    @Test
    void aMaskIsAllOnesExactlyWhenItsComparisonHolds() {
        for (long a : Edges.longs()) {
            for (long b : Edges.longs()) {
                assertWithMessage("%s against %s", a, b)
                        .that(List.of(Masks.less(a, b), Masks.equal(a, b), Masks.greater(a, b), Masks.of(a < b)))
                        .isEqualTo(List.of(mask(a < b), mask(a == b), mask(a > b), mask(a < b)));
            }
        }
    }

    @Test
    void aMaskedFloatIsItselfOrPlainZero() {
        for (double value : Edges.doubles()) {
            assertEquals(value, Masks.keep(value, mask(true)));
            assertEquals(0.0, Masks.keep(value, mask(false)));
        }
    }

    private static long mask(boolean condition) {
        return condition ? -1 : 0;
    }
}
