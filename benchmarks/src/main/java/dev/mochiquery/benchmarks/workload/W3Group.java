package dev.mochiquery.benchmarks.workload;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingLong;

import dev.mochiquery.benchmarks.data.Fact;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.linq4j.Linq4j;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Count, sum and average for each key, in order of first occurrence: the contestants that are the same for every key.
 * A fork loads only one subclass, so the JIT inlines the abstract methods.
 */
public abstract class W3Group<K, R> extends FactWorkload {
    abstract K key(Fact f);

    abstract R row(K key, long count, long sum);

    @Benchmark
    public List<R> streams() {
        return grouped(facts.stream());
    }

    @Benchmark
    public List<R> streamsParallel() {
        return grouped(facts.parallelStream());
    }

    private List<R> grouped(Stream<Fact> input) {
        return input
                .collect(groupingBy(this::key, LinkedHashMap::new, summarizingLong(Fact::amount)))
                .entrySet()
                .stream()
                .map(e -> row(e.getKey(), e.getValue().getCount(), e.getValue().getSum()))
                .toList();
    }

    @Benchmark
    public List<R> hand() {
        Map<K, Accumulator> groups = new LinkedHashMap<>();
        for (Fact f : facts) {
            groups.computeIfAbsent(key(f), key -> new Accumulator()).add(f);
        }
        return rowsOf(groups.values());
    }

    @Benchmark
    public List<R> linq4j() {
        List<Accumulator> order = new ArrayList<>();
        Linq4j.asEnumerable(facts)
                .groupBy(this::key, () -> Accumulator.appendedTo(order), Accumulator::add, (key, a) -> a)
                .count();
        return rowsOf(order);
    }

    List<R> rowsOf(Collection<Accumulator> groups) {
        List<R> result = new ArrayList<>(groups.size());
        for (Accumulator a : groups) {
            result.add(rowOf(a));
        }
        return result;
    }

    R rowOf(Accumulator a) {
        return row(key(a.first()), a.count(), a.sum());
    }

    static double average(long count, long sum) {
        return (double) sum / count;
    }
}
