package dev.mochiquery.runtime;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Numbers decimals by value, so that 2.5 and 2.50 are one key. The first one seen stands for both. */
public final class DecimalKeys extends ObjectKeys<BigDecimal> {
    /** Up to here a decimal becomes a double by one division. Stripping its zeros instead would allocate. */
    static final int MAX_QUICK_DIGITS = 15;

    public DecimalKeys(int expectedKeys) {
        super(expectedKeys);
    }

    @Override
    int hash(BigDecimal key) {
        BigDecimal shortest = key.precision() <= MAX_QUICK_DIGITS ? key : Decimals.stripped(key);
        return shortest.precision() <= MAX_QUICK_DIGITS ? Double.hashCode(shortest.doubleValue()) : shortest.hashCode();
    }

    @Override
    boolean isEqual(BigDecimal key, @Nullable Object held) {
        return held instanceof BigDecimal other && key.compareTo(other) == 0;
    }

    @Override
    Object forTree(BigDecimal key) {
        return Decimals.stripped(key);
    }
}
