package dev.mochiquery.runtime;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class PairSieveTest {
    private static final long[] EDGES = Edges.longs();
    private static final int ROWS = 2500;

    @Test
    void comparesColumnsOfEitherWidthAndDropsNones() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            boolean isLeftNarrow = seed % 2 == 0;
            boolean isRightNarrow = seed % 4 < 2;
            List<Long> lefts = edges(random, isLeftNarrow);
            List<Long> rights = edges(random, isRightNarrow);
            OrderedColumn left = isLeftNarrow ? Tables.ints(lefts) : Tables.longs(lefts);
            OrderedColumn right = isRightNarrow ? Tables.ints(rights) : Tables.longs(rights);
            IntPredicate present = row -> lefts.get(row) != null && rights.get(row) != null;

            Tables.assertKeeps(
                    "below, seed " + seed,
                    left.below(right),
                    ROWS,
                    present.and(row -> lefts.get(row) < rights.get(row)));
            Tables.assertKeeps(
                    "at most, seed " + seed,
                    left.atMost(right),
                    ROWS,
                    present.and(row -> lefts.get(row) <= rights.get(row)));
        }
    }

    private static List<Long> edges(Random random, boolean isNarrow) {
        return Tables.draw(random, ROWS, () -> {
            long edge = EDGES[random.nextInt(EDGES.length)];
            return isNarrow ? (int) edge : edge;
        });
    }
}
