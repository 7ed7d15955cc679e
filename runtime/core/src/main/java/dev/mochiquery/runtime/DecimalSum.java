package dev.mochiquery.runtime;

import java.math.BigDecimal;

/** A running sum of decimals. It adds the usual ones, such as amounts of money, as longs, which allocates nothing. */
public final class DecimalSum {
    private static final int MAX_DIGITS = 18;
    private static final long[] POWERS_OF_TEN = new long[MAX_DIGITS];

    static {
        POWERS_OF_TEN[0] = 1;
        for (int i = 1; i < MAX_DIGITS; i++) {
            POWERS_OF_TEN[i] = POWERS_OF_TEN[i - 1] * 10;
        }
    }

    /** The sum is {@code rest}, and this many of the smallest unit that any value has had. */
    private long units;

    private int scale;
    private BigDecimal rest = BigDecimal.ZERO;

    public DecimalSum() {}

    public void add(BigDecimal value) {
        long missingDigits = (long) scale - value.scale();
        if (missingDigits >= 0 && missingDigits + value.precision() <= MAX_DIGITS) {
            // Unlike unscaledValue's result, the JIT does not have to make this object.
            long added = value.scaleByPowerOfTen(value.scale()).longValue() * POWERS_OF_TEN[(int) missingDigits];
            if (!Ints.wraps(units, added)) {
                units += added;
                return;
            }
        }
        rest = total().add(value);
        units = 0;
        scale = rest.scale();
    }

    /** Its scale is the largest of the values', as if they had been added one by one. */
    public BigDecimal total() {
        return units == 0 ? rest : rest.add(BigDecimal.valueOf(units, scale));
    }
}
