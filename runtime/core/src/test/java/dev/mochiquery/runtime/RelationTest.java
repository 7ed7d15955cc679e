package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelationTest {
    /** The range of the values widens, so that sets turn from bitmaps into tables and back. */
    @ParameterizedTest
    @ValueSource(ints = {1, 30, 3_000})
    void isASetOfPairs(int firsts) {
        Random random = new Random(firsts);
        Relation relation = new Relation("here", "pairs", 2);
        Set<List<Integer>> expected = new HashSet<>();
        int first = 0;
        for (int i = 0; i < 60_000; i++) {
            first = random.nextInt(8) == 0 ? random.nextInt(firsts) : first;
            int last = random.nextInt(random.nextBoolean() ? 40 : 1 << Math.min(22, i / 500));
            assertThat(relation.contains(first, last)).isEqualTo(expected.contains(List.of(first, last)));
            assertThat(relation.plainlyContains(first, last) && !expected.contains(List.of(first, last)))
                    .isFalse();
            assertThat(relation.add(first, last)).isEqualTo(expected.add(List.of(first, last)));
        }
        assertThat(relation.size()).isEqualTo(expected.size());
    }

    @Test
    void anIndexSeesFactsOnceItCatchesUp() {
        Relation relation = new Relation("here", "wide", 4);
        RelationIndex index = new RelationIndex(relation, 0, 2);
        relation.add(1, 2, 3, 4);
        relation.add(1, 5, 9, 6);
        index.catchUp();
        relation.add(1, 7, 3, 8);

        assertThat(found(index, index.find(1, 3))).isEqualTo(new int[] {2, 4});
        index.catchUp();
        assertThat(found(index, index.find(1, 3))).isEqualTo(new int[] {2, 4, 7, 8});
        assertThat(found(index, index.find(3, 1))).isEmpty();
    }

    private static int[] found(RelationIndex index, int key) {
        return IntStream.range(index.start(key), index.end(key)).map(index::get).toArray();
    }

    @Test
    void eachFactIsReadOnceWhateverARunAdds() {
        Random random = new Random(1);
        Relation relation = new Relation("here", "pairs", 2);
        NewFacts newFacts = new NewFacts(relation);
        List<Integer> read = new ArrayList<>();
        for (int round = 0; round < 200; round++) {
            relation.add(random.nextInt(50), random.nextInt(300));
            for (; newFacts.hasRun(); newFacts.markRead()) {
                int first = relation.get(newFacts.start(), 0);
                for (int fact = newFacts.start(); fact < newFacts.end(); fact++) {
                    assertThat(relation.get(fact, 0)).isEqualTo(first);
                    read.add(fact);
                    for (int added = random.nextInt(3); added > 0; added--) {
                        relation.add(random.nextInt(3) > 0 ? first : random.nextInt(50), random.nextInt(300));
                    }
                }
            }
        }
        assertThat(read.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, relation.size()).boxed().toList());
    }

    @Test
    void theLimitAndAnInterruptNameTheRelation() {
        Relation relation = new Relation("here", "counter", 1).limitedTo(1);
        relation.add(0);
        assertThat(assertThrows(MochiQueryException.class, () -> relation.add(1)))
                .hasMessageThat()
                .contains("counter");

        Thread.currentThread().interrupt();
        MochiQueryException stopped = assertThrows(MochiQueryException.class, () -> relation.has(0));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stopped).hasMessageThat().contains("counter");
    }
}
