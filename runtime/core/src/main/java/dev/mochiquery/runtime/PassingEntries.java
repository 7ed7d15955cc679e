package dev.mochiquery.runtime;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a table's own index whose rows pass some sieves. A row is tested as it is found, so a few searches do
 * not pay for the whole table. Once searches have cost as much as that would, all the rows are tested for good.
 *
 * <p>Threads share it without a lock: those that miss each other's work only come to the same results again.
 */
final class PassingEntries {
    /** Only each entry of this many is counted, for all of them, so that threads seldom write what they share. */
    private static final int COUNTED = 64;

    /** A row that is tested alone waits for memory, and takes about as long as this many in a batch. */
    private static final int COST_ALONE = 16;

    /** A key that has more rows than this is counted only once. */
    private static final int MAX_RECOUNTED = 16;

    private final Map<Integer, Integer> counts = new ConcurrentHashMap<>();
    private final JoinIndex chains;
    private final int size;
    private final Sieve[] sieves;
    private long tests;

    /** For each entry, what {@link #from} gives. */
    private volatile int @Nullable [] nextPassing;

    private @Nullable Boolean hasAny;

    /** The index has all the rows of its table, which are this many. */
    PassingEntries(JoinIndex chains, int size, List<Sieve> sieves) {
        this.chains = chains;
        this.size = size;
        this.sieves = sieves.toArray(Sieve[]::new);
    }

    /** Tests all the rows now, while threads can share that, if so many searches would come to it anyway. */
    void expect(int searches, boolean inParallel) {
        if (searches > chains.keyCount() / COST_ALONE) {
            testAll(inParallel);
        }
    }

    boolean hasAny() {
        Boolean known = hasAny;
        if (known == null) {
            known = IntStream.range(0, size).anyMatch(this::passes);
            hasAny = known;
        }
        return known;
    }

    /** How many of a key's rows pass. */
    int count(int key) {
        return chains.count(key) <= MAX_RECOUNTED ? countEach(key) : counts.computeIfAbsent(key, this::countEach);
    }

    private int countEach(int key) {
        int count = 0;
        for (int entry = from(chains.first(key)); entry >= 0; entry = from(chains.next(entry))) {
            count++;
        }
        return count;
    }

    /** The first entry of the same key that passes, from this one on, or -1. */
    int from(int entry) {
        if (entry < 0) {
            return entry;
        }
        int[] known = nextPassing;
        return known != null ? known[entry] : testFrom(entry);
    }

    private int testFrom(int first) {
        for (int entry = first; entry >= 0; entry = chains.next(entry)) {
            // A key's entries follow each other, so no long search goes uncounted.
            if (entry % COUNTED == 0) {
                tests += COUNTED;
                if (tests > size / COST_ALONE) {
                    return testAll(false)[entry];
                }
            }
            if (passes(chains.row(entry))) {
                return entry;
            }
        }
        return -1;
    }

    private int[] testAll(boolean inParallel) {
        boolean[] isKept = new boolean[size];
        RowSet all = RowSet.all(size);
        RowSet kept = all.sieved(List.of(sieves), all.parts(inParallel), 0, (batch, part) -> {});
        for (int position = 0; position < kept.size(); position++) {
            isKept[kept.get(position)] = true;
        }
        int[] found = new int[size];
        for (int entry = size - 1; entry >= 0; entry--) {
            int next = chains.next(entry);
            int later = next < 0 ? -1 : found[next];
            found[entry] = isKept[chains.row(entry)] ? entry : later;
        }
        nextPassing = found;
        return found;
    }

    private boolean passes(int row) {
        for (Sieve sieve : sieves) {
            if (!sieve.passes(row)) {
                return false;
            }
        }
        return true;
    }
}
