package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The values that a percentile is taken of. */
public final class Samples {
    /** This many searches for one position take about as long as a sort. */
    private static final int SEARCHES_PER_SORT = 4;

    /** As {@link Floats#inOrder} turns them. */
    private long[] values = new long[4];

    private int size;
    private int searches;

    public Samples() {}

    public void add(double value) {
        addCode(Floats.inOrder(Double.doubleToLongBits(value)));
    }

    private void addCode(long code) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Columns.grown(size));
        }
        values[size++] = code;
        searches = 0;
    }

    public void addAll(Samples other) {
        for (int i = 0; i < other.size; i++) {
            addCode(other.values[i]);
        }
    }

    /**
     * Interpolates between the two nearest values, as SQL's {@code percentile_cont} does. There must be a value. The rows
     * of a parallel query may ask at the same time.
     */
    public synchronized double percentile(double fraction, String site) {
        double position = checked(fraction, site) * (size - 1);
        placeTwo((int) position);
        double below = valueAt((int) position);
        double above = valueAt((int) Math.ceil(position));
        double weight = position - Math.floor(position);
        if (below == above || weight == 0) {
            return below;
        }
        double gap = above - below;
        return Double.isFinite(gap) ? below + gap * weight : below * (1 - weight) + above * weight;
    }

    /** Gives this position and the next the values that a sort would. Values that are asked for again and again are sorted. */
    private void placeTwo(int position) {
        if (searches > SEARCHES_PER_SORT) {
            return;
        }
        if (searches++ == SEARCHES_PER_SORT) {
            Arrays.sort(values, 0, size);
            return;
        }
        QuickSelect.place(values, size, position);
        int next = position + 1;
        for (int i = next + 1; i < size; i++) {
            if (values[i] < values[next]) {
                long less = values[i];
                values[i] = values[next];
                values[next] = less;
            }
        }
    }

    private double valueAt(int position) {
        return Double.longBitsToDouble(Floats.inOrder(values[position]));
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
