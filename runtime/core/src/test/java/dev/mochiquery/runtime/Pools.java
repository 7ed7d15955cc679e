package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets a test choose its threads, and the order in which they get somewhere. */
final class Pools {
    private Pools() {}

    static <T> T inPool(int threads, Supplier<T> work) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return CompletableFuture.supplyAsync(work, pool).join();
        } finally {
            pool.shutdown();
        }
    }

    /** The time limit only keeps a failure from hanging. */
    static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
