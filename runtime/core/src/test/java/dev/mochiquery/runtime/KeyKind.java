package dev.mochiquery.runtime;

import java.math.BigDecimal;
import java.util.Random;

/** Kinds of sort key values, each aimed at a different path through the sorts. */
enum KeyKind {
    CONSTANT,
    FEW_LONGS,
    ANY_LONGS,
    EXTREME_LONGS,
    CLUSTERED_LONGS,
    ASCENDING_LONGS,
    DESCENDING_LONGS,
    FLOAT_CODES,
    SHORT_STRINGS,
    LONG_COMMON_PREFIXES,
    PREFIXES_OF_EACH_OTHER,
    NON_LATIN_STRINGS,
    DECIMALS;

    /** A {@code Long} goes into a {@link LongSortKey}, and anything else into an {@link ObjectSortKey}. */
    Comparable<?> value(int row, Random random) {
        return switch (this) {
            case CONSTANT -> 7L;
            case FEW_LONGS -> random.nextLong(-2, 3);
            case ANY_LONGS -> random.nextLong();
            case EXTREME_LONGS -> (random.nextBoolean() ? Long.MAX_VALUE : 0) + random.nextInt(-1, 3);
            case CLUSTERED_LONGS -> (random.nextLong(-2, 2) << 61) + (random.nextLong(3) << 30) + random.nextInt(50);
            case ASCENDING_LONGS -> (long) (row / 3);
            case DESCENDING_LONGS -> (long) -row;
            case FLOAT_CODES -> Floats.code(random.nextGaussian());
            case SHORT_STRINGS -> string(random, "ab\0", 4);
            case LONG_COMMON_PREFIXES ->
                "x".repeat(100) + string(random, "ab", 1) + "y".repeat(30) + string(random, "abc", 9);
            case PREFIXES_OF_EACH_OTHER -> "a".repeat(random.nextInt(300));
            case NON_LATIN_STRINGS -> string(random, "a\u00ff\u01fe\u01ff\u0200я語\ud83d\ude00\uffff", 6);
            case DECIMALS -> BigDecimal.valueOf(random.nextInt(-30, 30), random.nextInt(2));
        };
    }

    private static String string(Random random, String alphabet, int maxLength) {
        StringBuilder string = new StringBuilder();
        random.ints(random.nextInt(maxLength + 1), 0, alphabet.length())
                .forEach(i -> string.append(alphabet.charAt(i)));
        return string.toString();
    }
}
