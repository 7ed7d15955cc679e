package dev.mochiquery.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
    private static final double[] ODD = {Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, -0.0};

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 100_000})
    void eachSearchGivesWhatASortWould(int distinct) {
        Random random = new Random(distinct);
        for (int round = 0; round < 30; round++) {
            // With 2^n + 1 values, every fraction of 2^n falls exactly on one.
            int last = 1 << random.nextInt(12);
            double[] values = new double[last + 1];
            Arrays.setAll(
                    values,
                    i -> random.nextInt(50) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextInt(distinct) - 3);
            Samples samples = new Samples();
            Arrays.stream(values).forEach(samples::add);
            Arrays.sort(values);

            for (int search = 0; search < 7; search++) {
                int position = random.nextInt(last + 1);
                assertEquals(values[position], samples.percentile((double) position / last, "site"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 26, 1_000})
    void aMedianLiesBetweenTheMiddleTwo(int count) {
        Samples samples = new Samples();
        for (int i = 0; i < count; i++) {
            samples.add(i * 7 % count);
        }

        assertEquals((count - 1) / 2.0, samples.percentile(0.5, "site"));
    }
}
