package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.tuned.LongSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.linq4j.Linq4j;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.eclipse.collections.impl.set.mutable.primitive.LongHashSet;
import org.openjdk.jmh.annotations.Benchmark;

/** The distinct values of a sparse long, each of which occurs about ten times, in order of first occurrence. */
public class W6Distinct extends FactWorkload {
    public record Account(long id) {}

    public interface Query {
        String TEXT = "from f in facts select distinct { id: f.account }";

        @MochiQuery(TEXT)
        List<Account> run(List<Fact> facts);

        @MochiQuery(TEXT + " @parallel")
        List<Account> runInParallel(List<Fact> facts);
    }

    public interface TableQuery {
        @MochiQuery(Query.TEXT)
        List<Account> run(FactTable facts);

        @MochiQuery(Query.TEXT + " @parallel")
        List<Account> runInParallel(FactTable facts);
    }

    private static final Query QUERY = new W6Distinct_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W6Distinct_TableQueryImpl();

    @Benchmark
    public List<Account> mochi() {
        return QUERY.run(facts);
    }

    @Benchmark
    public List<Account> mochiParallel() {
        return QUERY.runInParallel(facts);
    }

    @Benchmark
    public List<Account> mochiTable() {
        return TABLE_QUERY.run(factTable);
    }

    @Benchmark
    public List<Account> mochiTableParallel() {
        return TABLE_QUERY.runInParallel(factTable);
    }

    @Benchmark
    public List<Account> streamsParallel() {
        return facts.parallelStream()
                .map(f -> new Account(f.account()))
                .distinct()
                .toList();
    }

    @Benchmark
    public List<Account> streams() {
        return facts.stream().map(f -> new Account(f.account())).distinct().toList();
    }

    @Benchmark
    public List<Account> hand() {
        Set<Long> seen = new HashSet<>();
        List<Account> accounts = new ArrayList<>();
        for (Fact f : facts) {
            if (seen.add(f.account())) {
                accounts.add(new Account(f.account()));
            }
        }
        return accounts;
    }

    @Benchmark
    public List<Account> fastutil() {
        LongOpenHashSet seen = new LongOpenHashSet();
        List<Account> accounts = new ArrayList<>();
        for (Fact f : facts) {
            if (seen.add(f.account())) {
                accounts.add(new Account(f.account()));
            }
        }
        return accounts;
    }

    @Benchmark
    public List<Account> eclipse() {
        LongHashSet seen = new LongHashSet();
        return ListAdapter.adapt(facts)
                .collectIf(f -> seen.add(f.account()), f -> new Account(f.account()), new FastList<>());
    }

    /** linq4j's distinct does not keep the order, and is not made to. */
    @Benchmark
    public List<Account> linq4jUnordered() {
        return Linq4j.asEnumerable(facts)
                .select(f -> new Account(f.account()))
                .distinct()
                .toList();
    }

    @Benchmark
    public List<Account> tunedFused() {
        LongSet seen = new LongSet();
        List<Account> accounts = new ArrayList<>();
        for (int i = 0, n = facts.size(); i < n; i++) {
            long account = facts.get(i).account();
            if (seen.add(account)) {
                accounts.add(new Account(account));
            }
        }
        return accounts;
    }

    /** Keeps, without branching, the values that miss their home slot; only those take the slow path. */
    @Benchmark
    public List<Account> tunedBatched() {
        LongSet seen = new LongSet();
        List<Account> accounts = new ArrayList<>();
        int n = facts.size();
        long[] pending = new long[Math.min(BATCH, n)];
        for (int start = 0; start < n; start += BATCH) {
            int count = 0;
            for (int i = start, end = Math.min(n, start + BATCH); i < end; i++) {
                long account = facts.get(i).account();
                pending[count] = account;
                count += seen.missesHome(account);
            }
            for (int i = 0; i < count; i++) {
                if (seen.add(pending[i])) {
                    accounts.add(new Account(pending[i]));
                }
            }
        }
        return accounts;
    }
}
