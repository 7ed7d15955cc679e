package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The values that a percentile is taken of. */
public final class Samples {
    private double[] values = new double[4];
    private int size;
    private int sortedSize;

    public Samples() {}

    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Columns.grown(size));
        }
        values[size++] = value;
    }

    public void addAll(Samples other) {
        for (int i = 0; i < other.size; i++) {
            add(other.values[i]);
        }
    }

    /** The rows of a parallel query may ask for the same percentile at the same time. */
    private synchronized void sort() {
        if (sortedSize < size) {
            Arrays.sort(values, 0, size);
            sortedSize = size;
        }
    }

    /** Interpolates between the two nearest values, as SQL's {@code percentile_cont} does. There must be a value. */
    public double percentile(double fraction, String site) {
        sort();
        double position = checked(fraction, site) * (size - 1);
        double below = values[(int) position];
        double above = values[(int) Math.ceil(position)];
        double weight = position - Math.floor(position);
        if (below == above || weight == 0) {
            return below;
        }
        double gap = above - below;
        return Double.isFinite(gap) ? below + gap * weight : below * (1 - weight) + above * weight;
    }

    /** The same for decimals, exactly. It sorts the list. */
    public static BigDecimal percentile(List<BigDecimal> values, double fraction, String site) {
        synchronized (values) {
            Collections.sort(values);
        }
        BigDecimal position =
                BigDecimal.valueOf(checked(fraction, site)).multiply(BigDecimal.valueOf(values.size() - 1L));
        BigDecimal weight = position.remainder(BigDecimal.ONE).stripTrailingZeros();
        BigDecimal below = values.get(position.intValue());
        return weight.signum() == 0
                ? below
                : below.add(values.get(position.intValue() + 1).subtract(below).multiply(weight));
    }

    /** The fraction, if it is one. */
    public static double checked(double fraction, String site) {
        if (!(fraction >= 0 && fraction <= 1)) {
            throw new MochiQueryException(site, "a percentile must be between 0 and 1, but it is " + fraction);
        }
        return fraction;
    }
}
