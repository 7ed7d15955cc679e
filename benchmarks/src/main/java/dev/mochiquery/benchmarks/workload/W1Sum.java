package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import java.util.List;
import org.apache.calcite.linq4j.Linq4j;
import org.apache.calcite.linq4j.function.LongFunction1;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.openjdk.jmh.annotations.Benchmark;

/** Filter and sum. Half of the rows pass, at random. fastutil has nothing to add to the hand loop here. */
public class W1Sum extends FactWorkload {
    public interface Query {
        String TEXT = "from f in facts where f.k > 100 select sum(f.amount)";

        @MochiQuery(TEXT)
        long run(List<Fact> facts);

        @MochiQuery(TEXT + " @parallel")
        long runInParallel(List<Fact> facts);
    }

    public interface TableQuery {
        @MochiQuery(Query.TEXT)
        long run(FactTable facts);

        @MochiQuery(Query.TEXT + " @parallel")
        long runInParallel(FactTable facts);
    }

    private static final Query QUERY = new W1Sum_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W1Sum_TableQueryImpl();

    @Benchmark
    public long mochi() {
        return QUERY.run(facts);
    }

    @Benchmark
    public long mochiParallel() {
        return QUERY.runInParallel(facts);
    }

    @Benchmark
    public long mochiTable() {
        return TABLE_QUERY.run(factTable);
    }

    @Benchmark
    public long mochiTableParallel() {
        return TABLE_QUERY.runInParallel(factTable);
    }

    @Benchmark
    public long streamsParallel() {
        return facts.parallelStream()
                .filter(f -> f.k() > 100)
                .mapToLong(Fact::amount)
                .sum();
    }

    @Benchmark
    public long streams() {
        return facts.stream().filter(f -> f.k() > 100).mapToLong(Fact::amount).sum();
    }

    @Benchmark
    public long hand() {
        long sum = 0;
        for (Fact f : facts) {
            if (f.k() > 100) {
                sum += f.amount();
            }
        }
        return sum;
    }

    @Benchmark
    public long eclipse() {
        return ListAdapter.adapt(facts).asLazy().select(f -> f.k() > 100).sumOfLong(Fact::amount);
    }

    @Benchmark
    public long linq4j() {
        return Linq4j.asEnumerable(facts).where(f -> f.k() > 100).sum((LongFunction1<Fact>) Fact::amount);
    }

    /** A mask in place of the branch, which cannot be predicted. */
    @Benchmark
    public long tunedMask() {
        List<Fact> input = facts;
        long sum = 0;
        for (int i = 0, n = input.size(); i < n; i++) {
            Fact f = input.get(i);
            sum = Math.addExact(sum, f.amount() & above100(f.k()));
        }
        return sum;
    }

    /** All ones if k is above 100, else zero; right for every long. */
    private static long above100(long k) {
        return ((100 - k) & ~k) >> 63;
    }
}
