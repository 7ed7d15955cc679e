package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks, lowest first, on the calling thread and on its fork-join pool, or else the common one. The
 * caller never waits for a thread that has not started, so a pool that is busy or blocked only makes it slower.
 */
final class Workers {
    private final int count;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private int failedTask = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    private Workers(int count, IntConsumer task) {
        this.count = count;
        this.task = task;
    }

    /** How many threads can work at once, the caller's included. */
    static int threads() {
        ForkJoinPool pool = ForkJoinTask.getPool();
        return pool != null ? pool.getParallelism() : ForkJoinPool.getCommonPoolParallelism() + 1;
    }

    /** Ends when no task is running. If any have failed, it throws just what the lowest of them threw. */
    static void run(int count, IntConsumer task) {
        new Workers(count, task).run();
    }

    private void run() {
        List<Helper> helpers = new ArrayList<>();
        try {
            for (int i = Math.min(count, threads()); i > 1; i--) {
                Helper helper = new Helper(this);
                helpers.add(helper);
                helper.fork();
            }
        } finally {
            work();
            for (int i = helpers.size() - 1; i >= 0; i--) {
                helpers.get(i).dismiss();
            }
        }
        if (failure != null) {
            throw Checks.rethrow(failure);
        }
    }

    private void work() {
        for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
            try {
                task.accept(number);
            } catch (Throwable thrown) {
                // Left to the pool, it would reach the caller as a copy.
                fail(number, thrown);
            }
        }
    }

    private synchronized void fail(int number, Throwable thrown) {
        next.set(count);
        if (number < failedTask) {
            failedTask = number;
            failure = thrown;
        }
    }

    private static final class Helper extends RecursiveAction {
        private static final long serialVersionUID = 1L;

        private transient @Nullable Workers workers;

        Helper(Workers workers) {
            this.workers = workers;
        }

        /** Null for whichever comes second: the pool to start it, or the caller to dismiss it. */
        private synchronized @Nullable Workers claim() {
            Workers claimed = workers;
            workers = null;
            return claimed;
        }

        @Override
        protected void compute() {
            Workers claimed = claim();
            if (claimed != null) {
                claimed.work();
            }
        }

        void dismiss() {
            if (claim() == null) {
                quietlyJoin();
            } else {
                tryUnfork();
            }
        }
    }
}
