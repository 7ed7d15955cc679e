package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class JoinedBatchesTest {
    @Test
    void givesThePairsOfNestedLoopsInTheirOrder() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            int span = 20 << random.nextInt(8);
            long spacing = random.nextBoolean() ? 1 : 1L << 40;
            List<Long> lefts =
                    Tables.draw(random, random.nextInt(3 << random.nextInt(11)), () -> spacing * random.nextInt(span));
            List<Long> drawn =
                    Tables.draw(random, random.nextInt(3 << random.nextInt(10)), () -> spacing * random.nextInt(span));
            List<Long> rights =
                    random.nextBoolean() ? drawn : drawn.stream().distinct().toList();
            boolean matchesNone = random.nextBoolean();
            int every = 1 + random.nextInt(2);
            IntPredicate admits = row -> row % every == 0;

            LongColumn left = Tables.longs(lefts);
            LongColumn right = Tables.longs(rights);
            if (random.nextBoolean()) {
                right.addIndex();
            }
            Sieve sieve = every == 1 ? Sieve.EVERYTHING : batch -> batch.keepIf(admits);
            RowIndex index = Selection.of(Tables.of(right), sieve).indexBy(right);
            Selection<Integer> scanned = Selection.of(Tables.of(left));
            // The second stretch reuses the first one's join.
            int middle = random.nextInt(lefts.size() + 1);
            List<List<Integer>> actual = pairs(scanned.batches(0, middle).join(0, left, index, matchesNone));
            actual.addAll(pairs(scanned.batches(middle, lefts.size()).join(0, left, index, matchesNone)));

            List<List<Integer>> expected = new ArrayList<>();
            for (int a = 0; a < lefts.size(); a++) {
                for (int b = 0; b < rights.size(); b++) {
                    if (admits.test(b)
                            && Objects.equals(lefts.get(a), rights.get(b))
                            && (matchesNone || lefts.get(a) != null)) {
                        expected.add(List.of(a, b));
                    }
                }
            }
            assertWithMessage("seed %s", seed).that(actual).isEqualTo(expected);
        }
    }

    private static List<List<Integer>> pairs(Batches batches) {
        List<List<Integer>> pairs = new ArrayList<>();
        while (batches.next()) {
            for (int i = 0; i < batches.count(); i++) {
                pairs.add(List.of(batches.rows(0)[i], batches.rows(1)[i]));
            }
        }
        return pairs;
    }
}
