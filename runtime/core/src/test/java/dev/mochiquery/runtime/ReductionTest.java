package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReductionTest {
    private record Row(int id, long key) {}

    /** One input of a query whose inputs are all joined on the one key. */
    private record Input(List<Row> rows, Predicate<Row> filter) {}

    private record Link(int from, int to) {}

    @Test
    void keepsEveryRowThatTheQueryNeedsInOrder() {
        int shrunk = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<Input> inputs = inputs(random);
            List<Link> links = IntStream.range(0, 2 * inputs.size())
                    .mapToObj(unused -> new Link(random.nextInt(inputs.size()), random.nextInt(inputs.size())))
                    .filter(link -> link.from() != link.to())
                    .toList();
            Reduction reduction = reduce(inputs, links, random);
            List<List<Row>> needed = needed(inputs, links);
            for (int i = 0; i < inputs.size(); i++) {
                List<Row> rest = reduction.rest(i, inputs.get(i).rows());
                Set<Row> kept = Set.copyOf(rest);
                assertWithMessage("seed %s", seed)
                        .that(kept.containsAll(needed.get(i)))
                        .isTrue();
                assertWithMessage("seed %s", seed)
                        .that(List.copyOf(rest))
                        .isEqualTo(inputs.get(i).rows().stream()
                                .filter(kept::contains)
                                .toList());
                shrunk += rest.size() < inputs.get(i).rows().size() ? 1 : 0;
            }
        }
        assertThat(shrunk).isGreaterThan(200);
    }

    @Test
    void aSelectiveFilterReachesTheOtherInputsOfAChain() {
        List<Row> rows = numbered(5000);
        Reduction reduction = new Reduction();
        ReductionKey first = keyOf(reduction.streamed(rows));
        ReductionKey middle = keyOf(reduction.held(rows));
        first.joins(middle);
        middle.joins(keyOf(filtered(reduction.held(rows), row -> row.id() % 2000 == 7)));
        reduction.run();
        for (int i = 0; i < 3; i++) {
            List<Row> rest = reduction.rest(i, rows);
            assertThat(rest)
                    .containsExactly(rows.get(7), rows.get(2007), rows.get(4007))
                    .inOrder();
            assertThat(rest.get(1)).isEqualTo(rows.get(2007));
        }
    }

    @Test
    void aCollectionThatIsNotAListIsReducedInItsOrder() {
        List<Row> rows = numbered(100);
        Collection<Row> set = new LinkedHashSet<>(rows);
        Reduction reduction = new Reduction();
        keyOf(reduction.held(rows.subList(3, 6))).filters(keyOf(reduction.held(set)));
        assertThat(reduction.run().<Row>rest(1, set))
                .containsExactlyElementsIn(rows.subList(3, 6))
                .inOrder();
    }

    @Test
    void anInputThatThrowsOrCouldNotBeComputedFiltersNothing() {
        List<Row> rows = numbered(5000);
        Reduction reduction = new Reduction();
        ReductionKey other = keyOf(reduction.held(rows));
        other.joins(keyOf(filtered(reduction.held(rows), row -> 10 / (4999 - row.id()) > 1)));
        other.joins(keyOf(reduction.held(null)));
        reduction.run();
        assertThat(reduction.<Row>rest(0, rows)).isSameInstanceAs(rows);
        assertThat(reduction.<Row>rest(1, rows)).isSameInstanceAs(rows);
        assertThat(reduction.<Row>rest(2, (List<Row>) null)).isEmpty();
    }

    @Test
    void noReductionLeavesEveryRow() {
        List<Row> rows = numbered(3);
        assertThat(Reduction.NONE.<Row>rest(5, rows)).isSameInstanceAs(rows);
    }

    /** Some are the same list as the one before. */
    private static List<Input> inputs(Random random) {
        List<Input> inputs = new ArrayList<>();
        int keys = 1 << random.nextInt(12);
        long spacing = random.nextBoolean() ? 1 : 1L << 40;
        for (int left = 2 + random.nextInt(4); left > 0; left--) {
            List<Row> rows = !inputs.isEmpty() && random.nextInt(3) == 0
                    ? inputs.get(inputs.size() - 1).rows()
                    : IntStream.range(0, random.nextInt(3 << random.nextInt(11)))
                            .mapToObj(id -> new Row(
                                    id, random.nextInt(30) == 0 ? ReductionKey.NONE : spacing * random.nextInt(keys)))
                            .toList();
            int every = random.nextBoolean() ? 1 : 1 + random.nextInt(40);
            inputs.add(new Input(rows, row -> row.id() % every == 0));
        }
        return inputs;
    }

    private static Reduction reduce(List<Input> inputs, List<Link> links, Random random) {
        Reduction reduction = new Reduction();
        List<ReductionKey> keys = new ArrayList<>();
        int original = 0;
        for (int i = 0; i < inputs.size(); i++) {
            List<Row> rows = inputs.get(i).rows();
            ReductionInput<Row> input = random.nextInt(3) == 0 ? reduction.streamed(rows) : reduction.held(rows);
            keys.add(keyOf(filtered(input, inputs.get(i).filter())));
            if (i > 0 && rows.equals(inputs.get(original).rows())) {
                keys.get(i).repeats(keys.get(original));
            } else {
                original = i;
            }
        }
        links.forEach(link -> keys.get(link.from()).filters(keys.get(link.to())));
        return reduction.run();
    }

    /** The rows that are left when no filter and no link drops any more. */
    private static List<List<Row>> needed(List<Input> inputs, List<Link> links) {
        List<List<Row>> left = new ArrayList<>();
        inputs.forEach(input -> left.add(
                new ArrayList<>(input.rows().stream().filter(input.filter()).toList())));
        for (boolean dropped = true; dropped; ) {
            dropped = false;
            for (Link link : links) {
                Set<Long> keys = left.get(link.from()).stream().map(Row::key).collect(toSet());
                dropped |= left.get(link.to())
                        .removeIf(row -> row.key() != ReductionKey.NONE && !keys.contains(row.key()));
            }
        }
        return left;
    }

    private static List<Row> numbered(int size) {
        return IntStream.range(0, size).mapToObj(id -> new Row(id, id)).toList();
    }

    private static ReductionKey keyOf(ReductionInput<Row> input) {
        return input.key((rows, positions, count, keys) -> {
            for (int i = 0; i < count; i++) {
                keys[i] = rows.get(positions[i]).key();
            }
        });
    }

    private static ReductionInput<Row> filtered(ReductionInput<Row> input, Predicate<Row> test) {
        input.filter((rows, positions, count) -> {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if (test.test(rows.get(positions[i]))) {
                    positions[kept++] = positions[i];
                }
            }
            return kept;
        });
        return input;
    }
}
