package dev.mochiquery.tests.differential;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** Rows with few different values, so that keys meet and sorts tie. */
final class RandomRows {
    private static final List<Integer> INTS = List.of(0, 1, 1, 2, 2, 3, -1);
    private static final List<Integer> EXTREME_INTS = List.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
    private static final List<Long> LONGS = List.of(0L, 1L, 1L, 2L, 3L, -2L, 1000L);
    private static final List<Long> EXTREME_LONGS =
            List.of(Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE - 1, (1L << 53) + 1, 1L << 32);
    // Binary fractions, whose sums are exact in any order.
    private static final List<Double> FLOATS = List.of(0.0, -0.0, 1.0, 1.0, 2.0, 0.5, -1.5, Double.NaN);
    private static final List<Double> EXTREME_FLOATS =
            List.of(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0x1p53, 0x1p63, -0x1p63);
    private static final List<String> DECIMALS = List.of("0", "0.00", "1", "1.0", "2.5", "2.50", "-1.25", "2", "1000");
    private static final List<String> EXTREME_DECIMALS =
            List.of("9223372036854775807", "9223372036854775808.5", "0.0001");
    // "Aa" and "BB" have one hash code.
    private static final List<String> STRINGS = List.of("", "a", "a", "ab", "B", "Aa", "BB", "\u00e9");
    private static final List<String> DATES = List.of("1969-12-31", "2024-02-29", "2024-03-01", "2023-02-28");

    private final Dice dice;
    private final boolean extreme;

    private final boolean skewed;

    /** {@code skewed} gives most rows the same {@code i} and few the same {@code w}. */
    RandomRows(Dice dice, boolean extreme, boolean skewed) {
        this.dice = dice;
        this.extreme = extreme;
        this.skewed = skewed;
    }

    Row next() {
        return new Row(
                skewed && !dice.oneIn(3) ? 1 : number(INTS, EXTREME_INTS),
                skewed ? 1 + dice.below(30) : number(LONGS, EXTREME_LONGS),
                orNull(number(LONGS, EXTREME_LONGS)),
                number(FLOATS, EXTREME_FLOATS),
                orNull(number(FLOATS, EXTREME_FLOATS)),
                orNull(new BigDecimal(number(DECIMALS, EXTREME_DECIMALS))),
                orNull(dice.pick(STRINGS)),
                orNull(dice.oneIn(2)),
                orNull(dice.pick(List.of(Row.Colour.values()))),
                orNull(LocalDate.parse(dice.pick(DATES))),
                orNull(dice.several(0, 3, () -> orNull(dice.pick(INTS)))));
    }

    private <T> T number(List<T> ordinary, List<T> extremes) {
        return dice.pick(extreme && dice.oneIn(3) ? extremes : ordinary);
    }

    private <T> T orNull(T value) {
        return dice.oneIn(5) ? null : value;
    }
}
