package dev.mochiquery.benchmarks.tuned;

/** Fibonacci hashing: the top bits of the product are well mixed. */
final class Hashing {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** The slot where the search for a key starts, in a table of {@code 2^(64 - shift)} slots. */
    static int home(long key, int shift) {
        return (int) ((key * GOLDEN_RATIO) >>> shift);
    }

    /** A small table stays under 1/16 full, because each collision is a mispredicted branch. */
    static int stringSlotsFor(int keys) {
        return keys * (keys <= 1024 ? 16 : 4);
    }
}
