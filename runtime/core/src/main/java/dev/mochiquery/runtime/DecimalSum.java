package dev.mochiquery.runtime;

import java.math.BigDecimal;

/** A running sum of decimals. It adds the usual ones, such as amounts of money, as longs, which allocates nothing. */
public final class DecimalSum {
    /** The sum is {@code rest}, and this many of the smallest unit that any value has had. */
    private long units;

    private int scale;
    private BigDecimal rest = BigDecimal.ZERO;

    public DecimalSum() {}

    public void add(BigDecimal value) {
        long digits = Scaled.of(value);
        if (digits == Scaled.WIDE || !addsInPlace(digits, value.scale())) {
            addSlowly(value);
        }
    }

    /** The digits are not {@link Scaled#WIDE}. */
    public void add(long digits, int valueScale) {
        if (!addsInPlace(digits, valueScale)) {
            addSlowly(BigDecimal.valueOf(digits, valueScale));
        }
    }

    private boolean addsInPlace(long digits, int valueScale) {
        long sum = valueScale <= scale ? Scaled.add(units, scale, digits, valueScale) : Scaled.WIDE;
        if (sum == Scaled.WIDE) {
            return false;
        }
        units = sum;
        return true;
    }

    private void addSlowly(BigDecimal value) {
        rest = total().add(value);
        units = 0;
        scale = rest.scale();
    }

    /** Its scale is the largest of the values', as if they had been added one by one. */
    public BigDecimal total() {
        return units == 0 ? rest : rest.add(BigDecimal.valueOf(units, scale));
    }
}
