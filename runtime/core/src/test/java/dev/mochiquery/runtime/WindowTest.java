package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@link Window}, {@link Ranks} and {@link Frames}, against their definitions. */
class WindowTest {
    private static final long[] OFFSETS = {-Frames.UNBOUNDED, -7, -2, -1, 0, 1, 3, 40, Frames.UNBOUNDED};

    /** Random rows. If they are not ordered, all keys are 0. */
    private static final class Sample {
        final int[] partitions;
        final int[] keys;
        final Window window;

        Sample(SplittableRandom random, int size, boolean isOrdered) {
            partitions = new int[size];
            keys = new int[size];
            LongSortKey key = new LongSortKey(SortOrder.ASCENDING, 0);
            window = isOrdered ? new Window(0, key) : new Window(0);
            int most = 1 + random.nextInt(4);
            for (int row = 0; row < size; row++) {
                partitions[row] = Math.min(random.nextInt(most), window.partitions());
                keys[row] = isOrdered ? random.nextInt(12) : 0;
                key.set(row, keys[row]);
                window.add(partitions[row]);
            }
        }

        List<Integer> partitionOf(int row) {
            return IntStream.range(0, keys.length)
                    .filter(other -> partitions[other] == partitions[row])
                    .boxed()
                    .sorted(Comparator.comparingInt(other -> keys[other]))
                    .toList();
        }

        List<Integer> between(int row, long first, long last) {
            List<Integer> partition = partitionOf(row);
            int own = partition.indexOf(row);
            return IntStream.range(0, partition.size())
                    .filter(index -> index - own >= first && index - own <= last)
                    .mapToObj(partition::get)
                    .toList();
        }

        List<Integer> withKeys(int row, IntPredicate test) {
            return partitionOf(row).stream()
                    .filter(other -> test.test(keys[other]))
                    .toList();
        }
    }

    private static List<Sample> samples() {
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.of(0, 1, 2, 9, 30, 90)
                .boxed()
                .flatMap(size -> List.of(new Sample(random, size, true), new Sample(random, size, false)).stream())
                .toList();
    }

    @Test
    void ranksCountTheRowsBefore() {
        for (Sample sample : samples()) {
            for (int row = 0; row < sample.keys.length; row++) {
                int key = sample.keys[row];
                List<Integer> partition = sample.partitionOf(row);
                List<Integer> before = sample.withKeys(row, other -> other < key);
                long runs = before.stream()
                        .map(other -> sample.keys[other])
                        .distinct()
                        .count();
                double through = sample.withKeys(row, other -> other <= key).size();

                assertThat(Ranks.rowNumber(sample.window)[row]).isEqualTo(partition.indexOf(row) + 1);
                assertThat(Ranks.rank(sample.window)[row]).isEqualTo(before.size() + 1);
                assertThat(Ranks.denseRank(sample.window)[row]).isEqualTo(runs + 1);
                assertThat(Ranks.cumeDist(sample.window)[row]).isEqualTo(through / partition.size());
                assertThat(Ranks.percentRank(sample.window)[row])
                        .isEqualTo(before.isEmpty() ? 0.0 : before.size() / (partition.size() - 1.0));
            }
        }
    }

    @Test
    void tilesAreWhatDealingTheRowsOutWouldGive() {
        for (int size = 0; size < 20; size++) {
            Window window = new Window(size);
            IntStream.range(0, size).forEach(row -> window.add(0));
            for (int tiles : new int[] {1, 2, 3, 7, 25}) {
                int[] dealt = IntStream.range(0, size)
                        .map(row -> row % tiles + 1)
                        .sorted()
                        .toArray();
                assertThat(Ranks.ntile(window, tiles, "site")).isEqualTo(dealt);
            }
        }
        assertThrows(MochiQueryException.class, () -> Ranks.ntile(new Window(0), 0, "site"));
    }

    @Test
    void neighboursStayInTheirPartition() {
        for (Sample sample : samples()) {
            for (long offset : OFFSETS) {
                int[] expected = new int[sample.keys.length];
                Arrays.setAll(
                        expected,
                        row -> sample.between(row, offset, offset).stream()
                                .findFirst()
                                .orElse(-1));
                assertThat(sample.window.neighbours(offset)).isEqualTo(expected);
            }
        }
    }

    @Test
    void aFrameWithoutBoundsGrowsThroughTheTies() {
        for (Sample sample : samples()) {
            List<List<Integer>> entered = emptySlots(sample.window.partitions());
            Frames frames = Frames.throughTies(sample.window);
            while (frames.next()) {
                while (frames.hasEntering()) {
                    entered.get(frames.partition()).add(frames.enter());
                }
                assertThat(entered.get(frames.partition()))
                        .isEqualTo(sample.withKeys(frames.row(), key -> key <= sample.keys[frames.row()]));
            }
        }
    }

    @Test
    void theTwoPartsOfASlidingFrameHoldItsRowsAndTakeEachAtMostTwice() {
        for (Sample sample : samples()) {
            for (long first : OFFSETS) {
                for (long last : OFFSETS) {
                    slide(sample, first, last);
                }
            }
        }
    }

    private static void slide(Sample sample, long first, long last) {
        Frames frames = Frames.between(sample.window, first, last);
        List<List<Integer>> slots = emptySlots(frames.slots());
        List<Integer> visited = new ArrayList<>();
        int added = 0;
        while (frames.next()) {
            if (frames.restart()) {
                slots.get(Frames.NEWER).clear();
                for (int tail = frames.shortestTail(); tail <= frames.older(); tail++) {
                    slots.set(tail, joined(List.of(frames.headOf(tail)), slots.get(tail - 1)));
                    added++;
                }
            }
            while (frames.hasEntering()) {
                slots.get(Frames.NEWER).add(frames.enter());
                added++;
            }
            assertThat(joined(slots.get(frames.older()), slots.get(Frames.NEWER)))
                    .isEqualTo(sample.between(frames.row(), first, last));
            visited.add(frames.row());
        }
        Collections.sort(visited);
        assertThat(visited)
                .isEqualTo(IntStream.range(0, sample.keys.length).boxed().toList());
        assertThat(added).isAtMost(2 * sample.keys.length);
    }

    private static List<List<Integer>> emptySlots(int count) {
        List<List<Integer>> slots = new ArrayList<>();
        IntStream.range(0, count).forEach(slot -> slots.add(new ArrayList<>()));
        return slots;
    }

    private static List<Integer> joined(List<Integer> first, List<Integer> second) {
        List<Integer> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
