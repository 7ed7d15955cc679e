package dev.mochiquery.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Times single calls, for work that is too long, or too cold, for JMH's loops. */
final class Stopwatch {
    record Timed<T>(T result, Cost cost) {}

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int WARM_UP_CALLS = 3;
    private static final double WARM_UP_NANOS = 0.5e9;

    @SuppressWarnings("UnusedVariable") // A result that is stored here cannot be optimised away.
    private static volatile @Nullable Object sink;

    private Stopwatch() {}

    static <T> Timed<T> once(Callable<T> work) throws Exception {
        long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        T result = work.call();
        long nanos = System.nanoTime() - start;
        long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
        sink = result;
        sink = null;
        return new Timed<>(result, new Cost((double) nanos, (double) bytes));
    }

    /** The median cost of each contestant once warm. They take turns, so that a busy moment slows them all alike. */
    static List<Cost> medians(List<Callable<?>> contestants, int runs) throws Exception {
        for (Callable<?> contestant : contestants) {
            warmUp(contestant);
        }
        return mediansOfWarm(contestants, runs);
    }

    static List<Cost> mediansOfWarm(List<Callable<?>> contestants, int runs) throws Exception {
        List<List<Cost>> costs = new ArrayList<>();
        contestants.forEach(contestant -> costs.add(new ArrayList<>()));
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < contestants.size(); i++) {
                costs.get(i).add(once(contestants.get(i)).cost());
            }
        }
        return costs.stream().map(Cost::median).toList();
    }

    /** Makes many calls as one, for work that is too short for the clock. */
    static Callable<?> repeated(Callable<?> work, int calls) {
        return () -> {
            for (int call = 1; call < calls; call++) {
                sink = work.call();
            }
            return work.call();
        };
    }

    private static void warmUp(Callable<?> work) throws Exception {
        double nanos = 0;
        for (int calls = 0; calls < WARM_UP_CALLS || nanos < WARM_UP_NANOS; calls++) {
            nanos += once(work).cost().nanos();
        }
    }
}
