package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.MochiQuery;
import dev.mochiquery.benchmarks.data.Fact;
import dev.mochiquery.benchmarks.data.FactTable;
import dev.mochiquery.benchmarks.tuned.StringGroups;
import dev.mochiquery.benchmarks.tuned.StringTotals;
import dev.mochiquery.benchmarks.tuned.Totals;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Groups by one of 100 strings. */
public class W3GroupByString extends W3GroupByObject<String, W3GroupByString.Row> {
    public record Row(String category, long count, long sum, double average) {}

    public interface Query {
        String TEXT = """
                from f in facts
                group by f.category into g
                select { category: g.key, count: count(g), sum: sum(f.amount), average: avg(f.amount) }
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

    private static final Query QUERY = new W3GroupByString_QueryImpl();
    private static final TableQuery TABLE_QUERY = new W3GroupByString_TableQueryImpl();

    @Override
    String key(Fact f) {
        return f.category();
    }

    @Override
    Row row(String category, long count, long sum) {
        return new Row(category, count, sum, average(count, sum));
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
        StringGroups groups = new StringGroups();
        Totals totals = new Totals();
        for (int i = 0, n = facts.size(); i < n; i++) {
            Fact f = facts.get(i);
            totals.add(groups.groupOf(f.category()), f.amount());
        }
        List<Row> result = new ArrayList<>(groups.size());
        for (int g = 0; g < groups.size(); g++) {
            result.add(row(groups.key(g), totals.count(g), totals.sum(g)));
        }
        return result;
    }

    @Benchmark
    public List<Row> tunedBySlot() {
        StringTotals totals = new StringTotals();
        List<Fact> input = facts;
        for (int i = 0, n = input.size(); i < n; i++) {
            Fact f = input.get(i);
            totals.add(f.category(), f.amount());
        }
        List<Row> result = new ArrayList<>(totals.size());
        for (int g = 0; g < totals.size(); g++) {
            result.add(row(totals.key(g), totals.count(g), totals.sum(g)));
        }
        return result;
    }
}
