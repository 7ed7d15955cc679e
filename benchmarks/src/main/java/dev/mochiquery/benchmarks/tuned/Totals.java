package dev.mochiquery.benchmarks.tuned;

import dev.mochiquery.benchmarks.data.Fact;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** A count and a sum for each group, in parallel arrays. Groups must first appear in ascending order. */
public final class Totals {
    private int[] counts = new int[16];
    private long[] sums = new long[16];

    /** Reads, looks up and adds each batch in three loops, so that cache misses overlap. */
    public static Totals inBatches(List<Fact> facts, ToLongFunction<Fact> key, LongGroups groups, int batchSize) {
        Totals totals = new Totals();
        int n = facts.size();
        long[] keys = new long[Math.min(batchSize, n)];
        long[] amounts = new long[keys.length];
        int[] groupIds = new int[keys.length];
        int[] misses = new int[keys.length];
        for (int start = 0; start < n; start += batchSize) {
            int count = Math.min(batchSize, n - start);
            for (int i = 0; i < count; i++) {
                Fact f = facts.get(start + i);
                keys[i] = key.applyAsLong(f);
                amounts[i] = f.amount();
            }
            groups.groupsOf(keys, count, groupIds, misses);
            for (int i = 0; i < count; i++) {
                totals.add(groupIds[i], amounts[i]);
            }
        }
        return totals;
    }

    public void add(int group, long amount) {
        if (group >= counts.length) {
            counts = Arrays.copyOf(counts, group * 2);
            sums = Arrays.copyOf(sums, group * 2);
        }
        counts[group]++;
        sums[group] = Math.addExact(sums[group], amount);
    }

    public int count(int group) {
        return counts[group];
    }

    public long sum(int group) {
        return sums[group];
    }
}
