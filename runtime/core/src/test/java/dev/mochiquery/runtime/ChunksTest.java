package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static dev.mochiquery.runtime.Pools.await;
import static dev.mochiquery.runtime.Pools.inPool;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunksTest {
    private static final int ROWS = 100_003;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void givesEveryRowOnceAndInOrder(int threads) {
        assertThat(inPool(threads, () -> listing(new ArrayList<>(), row -> {}).run(-5, ROWS)))
                .isEqualTo(rows(-5, ROWS));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 3_000, ROWS})
    void keysKeepTheirOrderAndAreMergedAlikeOnAnyNumberOfThreads(int keys) {
        List<Integer> alone = inPool(1, () -> mergedSizes(keys));
        assertThat(alone).isNotEmpty();
        assertThat(inPool(2, () -> mergedSizes(keys))).isEqualTo(alone);
        assertThat(inPool(7, () -> mergedSizes(keys))).isEqualTo(alone);
    }

    @Test
    void manyKeysMakeFewChunks() {
        assertThat(mergedSizes(ROWS).size()).isLessThan(mergedSizes(10).size() / 4);
    }

    @Test
    void fewRowsStayOnTheCallersThread() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        listing(new ArrayList<>(), row -> threads.add(Thread.currentThread())).run(0, Chunks.MIN_ROWS - 1);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void theEarliestRowsFailureWinsThoughALaterOneCameFirst() {
        IOException early = new IOException();
        CountDownLatch hasFailedLate = new CountDownLatch(1);
        Chunks<List<Long>> chunks = listing(new ArrayList<>(), row -> {
            if (row == 50_000) {
                await(hasFailedLate);
                throw Checks.rethrow(early);
            } else if (row == ROWS - 1) {
                hasFailedLate.countDown();
                throw new IllegalStateException();
            }
        });
        assertThat(inPool(3, () -> assertThrows(IOException.class, () -> chunks.run(0, ROWS))))
                .isSameInstanceAs(early);
    }

    @Test
    void anAttemptKeepsTheRowsBeforeItsFailure() {
        AssertionError failure = new AssertionError();
        List<Long> total = new ArrayList<>();
        Chunks<List<Long>> chunks = listing(total, row -> {
            if (row >= 60_000) {
                throw failure;
            }
        });
        assertThat(chunks.attempt(0, ROWS)).isSameInstanceAs(failure);
        assertThat(total).isEqualTo(rows(0, 60_000));
    }

    @Test
    void aFailureEndsChunksThatWouldNeverEndAndWaitsForThem() {
        CountDownLatch othersHaveStarted = new CountDownLatch(1);
        AtomicInteger running = new AtomicInteger();
        Chunks.Filler<Object> filler = (state, from, to) -> {
            if (from == Long.MIN_VALUE) {
                await(othersHaveStarted);
                throw new IllegalStateException();
            }
            running.incrementAndGet();
            othersHaveStarted.countDown();
            LockSupport.parkNanos(1_000_000);
            running.decrementAndGet();
        };
        Chunks<Object> chunks = new Chunks<>(new Object(), rows -> new Object(), filler, (total, later) -> {});
        int runningAfterwards = inPool(4, () -> {
            assertThrows(IllegalStateException.class, () -> chunks.run(Long.MIN_VALUE, Long.MAX_VALUE));
            return running.get();
        });
        assertThat(runningAfterwards).isEqualTo(0);
    }

    @Test
    void aFailedMergeIsThrown() {
        IllegalStateException failure = new IllegalStateException();
        Chunks<Object> chunks = new Chunks<>(new Object(), rows -> new Object(), (state, from, to) -> {}, (a, b) -> {
            throw failure;
        });
        assertThat(assertThrows(IllegalStateException.class, () -> chunks.run(0, ROWS)))
                .isSameInstanceAs(failure);
    }

    @Test
    void endsOnceItHasTheWantedRows() {
        List<Long> first =
                listing(new ArrayList<>(), row -> {}).until(List::size, 20_000).run(0, Long.MAX_VALUE);
        assertThat(first.subList(0, 20_000)).isEqualTo(rows(0, 20_000));
    }

    @Test
    void doesNotWaitForAPoolThatIsBlocked() {
        int threads = ForkJoinPool.getCommonPoolParallelism();
        CountDownLatch blocked = new CountDownLatch(threads);
        CountDownLatch released = new CountDownLatch(1);
        for (int i = 0; i < threads; i++) {
            ForkJoinPool.commonPool().execute(() -> {
                blocked.countDown();
                await(released);
            });
        }
        try {
            await(blocked);
            Set<Thread> used = ConcurrentHashMap.newKeySet();
            assertThat(listing(new ArrayList<>(), row -> used.add(Thread.currentThread()))
                            .run(0, ROWS))
                    .hasSize(ROWS);
            assertThat(used).containsExactly(Thread.currentThread());
        } finally {
            released.countDown();
        }
    }

    private static List<Integer> mergedSizes(int keys) {
        List<Integer> sizes = new ArrayList<>();
        Chunks<Set<Long>> chunks = new Chunks<>(
                new LinkedHashSet<>(),
                entries -> new LinkedHashSet<>(),
                (state, from, to) -> LongStream.range(from, to).forEach(row -> state.add(row % keys)),
                (total, later) -> {
                    sizes.add(later.size());
                    total.addAll(later);
                });
        assertThat(List.copyOf(chunks.keyed(Set::size).run(0, ROWS))).isEqualTo(rows(0, keys));
        return sizes;
    }

    private static Chunks<List<Long>> listing(List<Long> total, LongConsumer beforeRow) {
        Chunks.Filler<List<Long>> filler = (state, from, to) -> {
            for (long row = from; row < to; row++) {
                beforeRow.accept(row);
                state.add(row);
            }
        };
        return new Chunks<>(total, rows -> new ArrayList<>(), filler, List::addAll);
    }

    private static List<Long> rows(long from, long to) {
        return LongStream.range(from, to).boxed().toList();
    }
}
