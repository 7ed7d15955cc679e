package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decimals, each as its digits in a long and its scale. One that does not fit in that is kept as it is. */
public final class DecimalColumn extends Column {
    private static final BigDecimal LIMIT = BigDecimal.TEN.pow(Scaled.MAX_DIGITS);

    private final LongColumn digits;

    /** Null if all have {@link #scale}. */
    private final byte @Nullable [] scales;

    private final int scale;

    /** The values whose digits are {@link Scaled#WIDE}. Null if there are none. */
    private final BigDecimal @Nullable [] wide;

    private DecimalColumn(LongColumn digits, byte @Nullable [] scales, int scale, BigDecimal @Nullable [] wide) {
        super(digits.size(), digits.nones);
        this.digits = digits;
        this.scales = scales;
        this.scale = scale;
        this.wide = wide;
    }

    public BigDecimal get(int row) {
        return wide != null && digits(row) == Scaled.WIDE ? wide[row] : BigDecimal.valueOf(digits(row), scale(row));
    }

    /** {@link Scaled#WIDE} for a value that only {@link #get} gives. */
    public long digits(int row) {
        return digits.get(row);
    }

    public int scale(int row) {
        return scales == null ? scale : scales[row];
    }

    public Sieve equalTo(BigDecimal value) {
        return compared(value, order -> order == 0, () -> RangeSieve.of(digits, ceiling(value), floor(value)));
    }

    public Sieve atLeast(BigDecimal value) {
        return compared(value, order -> order >= 0, () -> digits.atLeast(ceiling(value)));
    }

    public Sieve atMost(BigDecimal value) {
        return compared(value, order -> order <= 0, () -> digits.atMost(floor(value)));
    }

    public Sieve above(BigDecimal value) {
        return compared(value, order -> order > 0, () -> digits.above(floor(value)));
    }

    public Sieve below(BigDecimal value) {
        return compared(value, order -> order < 0, () -> digits.below(ceiling(value)));
    }

    private Sieve compared(BigDecimal value, IntPredicate passes, Supplier<Sieve> byDigits) {
        long bound = Scaled.of(value);
        if (scales == null && wide == null && bound != Scaled.WIDE) {
            return byDigits.get();
        }
        return Sieve.of(row -> !isNone(row) && passes.test(compare(row, bound, value)));
    }

    private int compare(int row, long bound, BigDecimal value) {
        long difference = bound == Scaled.WIDE ? bound : Scaled.subtract(digits(row), scale(row), bound, value.scale());
        return difference != Scaled.WIDE ? Long.signum(difference) : get(row).compareTo(value);
    }

    private long floor(BigDecimal value) {
        return rounded(value, RoundingMode.FLOOR);
    }

    private long ceiling(BigDecimal value) {
        return rounded(value, RoundingMode.CEILING);
    }

    private long rounded(BigDecimal value, RoundingMode mode) {
        return value.movePointRight(scale)
                .setScale(0, mode)
                .min(LIMIT)
                .max(LIMIT.negate())
                .longValue();
    }

    @Override
    DecimalColumn pick(int[] rows, int count) {
        byte[] pickedScales = scales == null ? null : new byte[count];
        for (int i = 0; pickedScales != null && i < count; i++) {
            pickedScales[i] = (byte) scale(rows[i]);
        }
        BigDecimal[] all = wide;
        return new DecimalColumn(
                digits.pick(rows, count),
                pickedScales,
                scale,
                all == null
                        ? null
                        : Arrays.stream(rows, 0, count)
                                .mapToObj(row -> all[row])
                                .toArray(BigDecimal[]::new));
    }

    public static final class Builder extends Column.Builder {
        private final LongColumn.Builder digits;
        private byte[] scales;
        private BigDecimal[] wide = {};

        /** Negative until a value has one. */
        private int firstScale = -1;

        private boolean hasOneScale = true;

        public Builder(int capacity) {
            digits = new LongColumn.Builder(capacity);
            scales = new byte[capacity];
        }

        public void add(BigDecimal value) {
            long fitted = Scaled.of(value);
            if (fitted == Scaled.WIDE) {
                if (size >= wide.length) {
                    wide = Arrays.copyOf(wide, Columns.grown(size));
                }
                wide[size] = value;
            } else {
                firstScale = firstScale < 0 ? value.scale() : firstScale;
                hasOneScale &= value.scale() == firstScale;
            }
            add(fitted, fitted == Scaled.WIDE ? 0 : value.scale());
        }

        private void add(long fitted, int valueScale) {
            if (size == scales.length) {
                scales = Arrays.copyOf(scales, Columns.grown(size));
            }
            scales[size++] = (byte) valueScale;
            digits.add(fitted);
        }

        @Override
        void addFiller() {
            add(0, 0);
        }

        @Override
        DecimalColumn build() {
            digits.nones = nones;
            return new DecimalColumn(
                    digits.build(),
                    hasOneScale ? null : Arrays.copyOf(scales, size),
                    Math.max(0, firstScale),
                    wide.length == 0 ? null : Arrays.copyOf(wide, size));
        }
    }
}
