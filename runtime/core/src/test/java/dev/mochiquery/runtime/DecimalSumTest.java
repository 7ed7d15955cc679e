package dev.mochiquery.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalSumTest {
    @ParameterizedTest
    @CsvSource({"10, 2, 3", "10, -3, 5", "59, 0, 1", "62, 0, 3", "120, -20, 40", "1, 0, 20"})
    void givesTheValueAndScaleOfAddingOneByOne(int bits, int minScale, int scaleBound) {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed);
            DecimalSum sum = new DecimalSum();
            BigDecimal expected = BigDecimal.ZERO;
            for (int i = 0; i < 200; i++) {
                BigDecimal size = new BigDecimal(new BigInteger(bits, random), random.nextInt(minScale, scaleBound));
                BigDecimal value = random.nextInt(4) == 0 ? size.negate() : size;
                sum.add(value);
                expected = expected.add(value);
                assertEquals(expected, sum.total());
            }
        }
    }
}
