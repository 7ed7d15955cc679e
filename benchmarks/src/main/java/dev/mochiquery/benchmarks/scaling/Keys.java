package dev.mochiquery.benchmarks.scaling;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Random;

/** What the keys look like, and how often each occurs. A key is known by its rank: a higher rank is a greater key. */
public enum Keys {
    UNIFORM("uniform"),
    /** The key of rank r occurs about 1/r as often as the first. */
    ZIPF("Zipf"),
    /** Half of the rows have the middle key. */
    ONE_HOT("one hot key"),
    /** Uniform, but equal in all the low bits, which defeats a weak hash. */
    STRIDED("multiples of 2^32");

    private static final int GAP_BITS = 20;

    public final String title;

    Keys(String title) {
        this.title = title;
    }

    /** Far apart, so that no plan can use them as positions in an array. */
    long ofRank(int rank) {
        return this == STRIDED
                ? (long) rank << 32
                : ((long) rank << GAP_BITS) + (HashCommon.murmurHash3(rank) >>> (Integer.SIZE - GAP_BITS));
    }

    long draw(int ranks, Random random) {
        return ofRank(
                switch (this) {
                    case UNIFORM, STRIDED -> random.nextInt(ranks);
                    case ZIPF -> (int) Math.pow(ranks + 1, random.nextDouble()) - 1;
                    case ONE_HOT -> random.nextBoolean() ? ranks / 2 : random.nextInt(ranks);
                });
    }
}
