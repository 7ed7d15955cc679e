package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.tuned.LongGroups;
import dev.mochiquery.benchmarks.tuned.Totals;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.openjdk.jmh.annotations.Benchmark;

/** Groups by a sparse long, with about ten rows to a group. */
public class W3GroupByLong extends W3Group<Long, W3GroupByLong.Row> {
    public record Row(long account, long count, long sum, double average) {}

    public interface Query {
        String TEXT = """
                from f in facts
                group by f.account into g
                select { account: g.key, count: count(g), sum: sum(f.amount), average: avg(f.amount) }
                """;

        @MochiQuery(TEXT)
        List<Row> run(List<Fact> facts);

        @MochiQuery(TEXT + " @parallel")
        List<Row> runInParallel(List<Fact> facts);
    }

    public interface TableQuery {
        @MochiQuery(Query.TEXT)
        List<Row> run(FactTable facts);

        @MochiQuery(Query.TEXT + " @parallel")
        List<Row> runInParallel(FactTable facts);
    }

    private static final Query QUERY = new W3GroupByLong_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W3GroupByLong_TableQueryImpl();

    @Override
    Long key(Fact f) {
        return f.account();
    }

    @Override
    Row row(Long account, long count, long sum) {
        return unboxedRow(account, count, sum);
    }

    /** Spares the contestants with primitive maps a box for each group. */
    @Override
    Row rowOf(Accumulator a) {
        return unboxedRow(a.first().account(), a.count(), a.sum());
    }

    @Benchmark
    public List<Row> mochi() {
        return QUERY.run(facts);
    }

    @Benchmark
    public List<Row> mochiParallel() {
        return QUERY.runInParallel(facts);
    }

    @Benchmark
    public List<Row> mochiTable() {
        return TABLE_QUERY.run(factTable);
    }

    @Benchmark
    public List<Row> mochiTableParallel() {
        return TABLE_QUERY.runInParallel(factTable);
    }

    @Benchmark
    public List<Row> fastutil() {
        var groups = new Long2ObjectLinkedOpenHashMap<Accumulator>();
        for (Fact f : facts) {
            long key = f.account();
            Accumulator a = groups.get(key);
            if (a == null) {
                a = new Accumulator();
                groups.put(key, a);
            }
            a.add(f);
        }
        return rowsOf(groups.values());
    }

    @Benchmark
    public List<Row> eclipse() {
        List<Accumulator> order = new ArrayList<>();
        LongObjectHashMap<Accumulator> groups = new LongObjectHashMap<>();
        ListAdapter.adapt(facts)
                .each(f -> groups.getIfAbsentPutWith(f.account(), Accumulator::appendedTo, order)
                        .add(f));
        return rowsOf(order);
    }

    @Benchmark
    public List<Row> tunedFused() {
        LongGroups groups = new LongGroups();
        Totals totals = new Totals();
        for (int i = 0, n = facts.size(); i < n; i++) {
            Fact f = facts.get(i);
            totals.add(groups.groupOf(f.account()), f.amount());
        }
        return tunedRows(groups, totals);
    }

    @Benchmark
    public List<Row> tunedBatched() {
        LongGroups groups = new LongGroups();
        return tunedRows(groups, Totals.inBatches(facts, Fact::account, groups, BATCH));
    }

    private static List<Row> tunedRows(LongGroups groups, Totals totals) {
        List<Row> result = new ArrayList<>(groups.size());
        for (int g = 0; g < groups.size(); g++) {
            result.add(unboxedRow(groups.key(g), totals.count(g), totals.sum(g)));
        }
        return result;
    }

    private static Row unboxedRow(long account, long count, long sum) {
        return new Row(account, count, sum, average(count, sum));
    }
}
