package dev.mochiquery.benchmarks.workload;

import static java.util.Comparator.comparingDouble;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import it.unimi.dsi.fastutil.objects.ObjectHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.calcite.linq4j.EnumerableDefaults;
import org.apache.calcite.linq4j.Linq4j;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.openjdk.jmh.annotations.Benchmark;

/** The ten highest scores. The earlier row wins a tie. */
public class W4TopTen extends FactWorkload {
    public interface Query {
        String TEXT = "from f in facts order by f.score desc limit 10 select f";

        @MochiQuery(TEXT)
        List<Fact> run(List<Fact> facts);

        @MochiQuery(TEXT + " @parallel")
        List<Fact> runInParallel(List<Fact> facts);
    }

    public interface TableQuery {
        @MochiQuery(Query.TEXT)
        List<Fact> run(FactTable facts);

        @MochiQuery(Query.TEXT + " @parallel")
        List<Fact> runInParallel(FactTable facts);
    }

    private static final Query QUERY = new W4TopTen_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W4TopTen_TableQueryImpl();
    private static final int LIMIT = 10;
    private static final Comparator<Fact> BEST_FIRST =
            comparingDouble(Fact::score).reversed();
    private static final Comparator<Fact> WORST_FIRST =
            BEST_FIRST.thenComparingInt(Fact::id).reversed();

    @Benchmark
    public List<Fact> mochi() {
        return QUERY.run(facts);
    }

    @Benchmark
    public List<Fact> mochiParallel() {
        return QUERY.runInParallel(facts);
    }

    @Benchmark
    public List<Fact> mochiTable() {
        return TABLE_QUERY.run(factTable);
    }

    @Benchmark
    public List<Fact> mochiTableParallel() {
        return TABLE_QUERY.runInParallel(factTable);
    }

    @Benchmark
    public List<Fact> streamsParallel() {
        return facts.parallelStream().sorted(BEST_FIRST).limit(LIMIT).toList();
    }

    @Benchmark
    public List<Fact> streams() {
        return facts.stream().sorted(BEST_FIRST).limit(LIMIT).toList();
    }

    @Benchmark
    public List<Fact> hand() {
        PriorityQueue<Fact> heap = new PriorityQueue<>(WORST_FIRST);
        for (Fact f : facts) {
            if (heap.size() < LIMIT) {
                heap.add(f);
            } else if (f.score() > heap.element().score()) {
                heap.poll();
                heap.add(f);
            }
        }
        return heap.stream().sorted(WORST_FIRST.reversed()).toList();
    }

    @Benchmark
    public List<Fact> fastutil() {
        ObjectHeapPriorityQueue<Fact> heap = new ObjectHeapPriorityQueue<>(WORST_FIRST);
        for (Fact f : facts) {
            if (heap.size() < LIMIT) {
                heap.enqueue(f);
            } else if (f.score() > heap.first().score()) {
                heap.dequeue();
                heap.enqueue(f);
            }
        }
        List<Fact> top = new ArrayList<>();
        while (!heap.isEmpty()) {
            top.add(heap.dequeue());
        }
        Collections.reverse(top);
        return top;
    }

    @Benchmark
    public List<Fact> eclipse() {
        return ListAdapter.adapt(facts).toSortedList(BEST_FIRST).take(LIMIT);
    }

    @Benchmark
    public List<Fact> linq4j() {
        return EnumerableDefaults.orderBy(
                        Linq4j.asEnumerable(facts), Fact::score, Comparator.<Double>reverseOrder(), 0, LIMIT)
                .toList();
    }

    /** The threshold lives in a register; for ten rows, a sorted array serves as the heap. */
    @Benchmark
    public List<Fact> tunedThreshold() {
        List<Fact> input = facts;
        Fact[] top = new Fact[LIMIT + 1];
        int size = 0;
        // No comparison with NaN is true, so the first rows all enter.
        double threshold = Double.NaN;
        for (int i = 0, n = input.size(); i < n; i++) {
            Fact f = input.get(i);
            if (f.score() < threshold) {
                continue;
            }
            int at = size;
            for (; at > 0 && Double.compare(top[at - 1].score(), f.score()) < 0; at--) {
                top[at] = top[at - 1];
            }
            top[at] = f;
            size = Math.min(size + 1, LIMIT);
            if (size == LIMIT) {
                threshold = top[LIMIT - 1].score();
            }
        }
        return Arrays.asList(Arrays.copyOf(top, size));
    }
}
