package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.tuned.LongGroups;
import dev.mochiquery.benchmarks.tuned.StringGroups;
import dev.mochiquery.benchmarks.tuned.Totals;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Groups by a string and an int, which make up to 10,000 keys. */
public class W3GroupByPair extends W3GroupByObject<W3GroupByPair.Key, W3GroupByPair.Row> {
    public record Row(String category, int bucket, long count, long sum, double average) {}

    record Key(String category, int bucket) {}

    public interface Query {
        String TEXT = """
                from f in facts
                group by f.category, f.bucket into g
                select {
                    category: g.key.category, bucket: g.key.bucket,
                    count: count(g), sum: sum(f.amount), average: avg(f.amount)
                }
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

    private static final Query QUERY = new W3GroupByPair_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W3GroupByPair_TableQueryImpl();

    @Override
    Key key(Fact f) {
        return new Key(f.category(), f.bucket());
    }

    @Override
    Row row(Key key, long count, long sum) {
        return new Row(key.category(), key.bucket(), count, sum, average(count, sum));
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
    public List<Row> tunedFused() {
        StringGroups categories = new StringGroups();
        LongGroups groups = new LongGroups();
        Totals totals = new Totals();
        for (int i = 0, n = facts.size(); i < n; i++) {
            Fact f = facts.get(i);
            totals.add(groups.groupOf(pack(categories, f)), f.amount());
        }
        return tunedRows(categories, groups, totals);
    }

    @Benchmark
    public List<Row> tunedBatched() {
        StringGroups categories = new StringGroups();
        LongGroups groups = new LongGroups();
        return tunedRows(categories, groups, Totals.inBatches(facts, f -> pack(categories, f), groups, BATCH));
    }

    /** Numbers the string, so that the pair fits in one long. */
    private static long pack(StringGroups categories, Fact f) {
        return ((long) categories.groupOf(f.category()) << 32) | Integer.toUnsignedLong(f.bucket());
    }

    private List<Row> tunedRows(StringGroups categories, LongGroups groups, Totals totals) {
        List<Row> result = new ArrayList<>(groups.size());
        for (int g = 0; g < groups.size(); g++) {
            long packed = groups.key(g);
            Key key = new Key(categories.key((int) (packed >>> 32)), (int) packed);
            result.add(row(key, totals.count(g), totals.sum(g)));
        }
        return result;
    }
}
