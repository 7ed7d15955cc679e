package dev.mochiquery.benchmarks.workload;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.tuned.PackedSort;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.calcite.linq4j.Linq4j;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.openjdk.jmh.annotations.Benchmark;

/** A stable sort on two keys. */
public class W5Sort extends FactWorkload {
    public interface Query {
        String TEXT = "from f in facts order by f.bucket, f.score desc select f";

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

        @MochiQuery(Query.TEXT)
        FactTable collect(FactTable facts);

        @MochiQuery(Query.TEXT + " @parallel")
        FactTable collectInParallel(FactTable facts);
    }

    private static final Query QUERY = new W5Sort_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W5Sort_TableQueryImpl();
    private static final Comparator<Fact> ORDER = comparingInt(Fact::bucket)
            .thenComparing(comparingDouble(Fact::score).reversed());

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
    public List<Fact> mochiTableToTable() {
        return TABLE_QUERY.collect(factTable);
    }

    @Benchmark
    public List<Fact> mochiTableToTableParallel() {
        return TABLE_QUERY.collectInParallel(factTable);
    }

    @Benchmark
    public List<Fact> streamsParallel() {
        return facts.parallelStream().sorted(ORDER).toList();
    }

    @Benchmark
    public List<Fact> streams() {
        return facts.stream().sorted(ORDER).toList();
    }

    @Benchmark
    public List<Fact> hand() {
        List<Fact> sorted = new ArrayList<>(facts);
        sorted.sort(W5Sort::compare);
        return sorted;
    }

    /** An expert's use of fastutil: it needs keys normalised by hand. */
    @Benchmark
    public List<Fact> fastutil() {
        int n = facts.size();
        int[] order = new int[n];
        long[] buckets = new long[n];
        long[] scores = new long[n];
        for (int i = 0; i < n; i++) {
            order[i] = i;
            buckets[i] = facts.get(i).bucket();
            scores[i] = PackedSort.descending(facts.get(i).score()) ^ Long.MIN_VALUE;
        }
        LongArrays.radixSortIndirect(order, buckets, scores, true);
        List<Fact> sorted = new ArrayList<>(n);
        for (int row : order) {
            sorted.add(facts.get(row));
        }
        return sorted;
    }

    @Benchmark
    public List<Fact> eclipse() {
        return ListAdapter.adapt(facts).toSortedList(ORDER);
    }

    @Benchmark
    public List<Fact> linq4j() {
        return Linq4j.asEnumerable(facts).orderBy(f -> f, ORDER).toList();
    }

    @Benchmark
    public List<Fact> tunedRadix() {
        return new PackedSort(facts, W5Sort::compare).byRadix();
    }

    /** Radix sort's tables cost more than they save on a small input. */
    @Benchmark
    public List<Fact> tunedQuicksort() {
        return new PackedSort(facts, W5Sort::compare).byQuicksort();
    }

    private static int compare(Fact a, Fact b) {
        int byBucket = Integer.compare(a.bucket(), b.bucket());
        return byBucket != 0 ? byBucket : Double.compare(b.score(), a.score());
    }
}
