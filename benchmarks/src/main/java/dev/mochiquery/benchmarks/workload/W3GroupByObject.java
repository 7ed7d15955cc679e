package dev.mochiquery.benchmarks.workload;

import dev.mochiquery.benchmarks.data.Fact;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.ListAdapter;
import org.openjdk.jmh.annotations.Benchmark;

/** The libraries' contestants for a key that is an object, where their primitive maps do not apply. */
public abstract class W3GroupByObject<K, R> extends W3Group<K, R> {
    @Benchmark
    public List<R> fastutil() {
        var groups = new Object2ObjectLinkedOpenHashMap<K, Accumulator>();
        for (Fact f : facts) {
            K key = key(f);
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
    public List<R> eclipse() {
        List<Accumulator> order = new ArrayList<>();
        ListAdapter.adapt(facts).aggregateInPlaceBy(this::key, () -> Accumulator.appendedTo(order), Accumulator::add);
        return rowsOf(order);
    }
}
