package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListsTest {
    private final AtomicInteger reads = new AtomicInteger();
    private final Iterator<Integer> endless =
            Stream.generate(reads::getAndIncrement).iterator();

    @Test
    void windowsAreSublists() {
        for (int length = 0; length < 9; length++) {
            List<Integer> list = IntStream.range(0, length).boxed().toList();
            for (int size = 1; size < 5; size++) {
                for (int step = 1; step < 6; step++) {
                    List<List<Integer>> expected = new ArrayList<>();
                    for (int start = 0; start + size <= length; start += step) {
                        expected.add(list.subList(start, start + size));
                    }
                    assertEquals(expected, drain(Lists.windows(list.iterator(), size, step, false, "site")));
                }
            }
        }
    }

    @Test
    void chunksKeepAShortLastOneButNotAnEmptyOne() {
        assertEquals(
                List.of(List.of(1, 2), List.of(3)),
                drain(Lists.windows(List.of(1, 2, 3).iterator(), 2, 2, true, "site")));
        assertEquals(List.of(List.of(1, 2)), drain(Lists.windows(List.of(1, 2).iterator(), 2, 2, true, "site")));
    }

    @Test
    void aWindowReadsNoFurtherThanItsEnd() {
        assertThat(Lists.windows(endless, 2, 5, false, "site").next()).containsExactly(0, 1);
        assertThat(reads.get()).isEqualTo(2);
    }

    @Test
    void aWindowMustHaveASize() {
        assertThrows(MochiQueryException.class, () -> Lists.windows(endless, 0, 1, false, "site"));
    }

    @Test
    void aReplayReadsEachElementOnce() {
        Iterable<Integer> replay = Lists.replayable(endless);
        Iterator<Integer> a = replay.iterator();
        Iterator<Integer> b = replay.iterator();
        assertEquals(List.of(0, 0, 1, 1), List.of(a.next(), b.next(), b.next(), a.next()));
        assertThat(reads.get()).isEqualTo(2);
    }

    @Test
    void aChainLeavesItsSecondPartAloneUntilItIsReached() {
        Iterator<Integer> chain = Lists.chained(List.of(7).iterator(), endless);
        assertThat(chain.next()).isEqualTo(7);
        assertThat(reads.get()).isEqualTo(0);
        assertThat(chain.next()).isEqualTo(0);
        assertThrows(
                NoSuchElementException.class,
                Lists.chained(List.of().iterator(), List.of().iterator())::next);
    }

    @Test
    void slicesAreClampedAndIndexesAreChecked() {
        List<Integer> list = List.of(1, 2, 3);
        assertEquals(list, Lists.slice(list, Long.MIN_VALUE, Long.MAX_VALUE));
        assertEquals(List.of(2), Lists.slice(list, -2, -1));
        assertThat(Lists.slice(list, 2, 1)).isEmpty();
        assertThat(Lists.index(3, -3, "site")).isEqualTo(0);
        assertThrows(MochiQueryException.class, () -> Lists.index(3, -4, "site"));
        assertThrows(MochiQueryException.class, () -> Lists.index(3, 1L << 32, "site"));
    }

    @Test
    void onlyWhatIsSlowToIndexIsCopied() {
        List<Integer> list = List.of(1, 2);
        assertThat(Lists.indexable(list)).isSameInstanceAs(list);
        assertThat(Lists.indexable(new ArrayDeque<>(list))).isInstanceOf(RandomAccess.class);
    }

    private static <T> List<T> drain(Iterator<T> iterator) {
        List<T> all = new ArrayList<>();
        iterator.forEachRemaining(all::add);
        return all;
    }
}
