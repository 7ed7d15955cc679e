package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list of a {@link Reduction}. Generated code scans it: it reads every {@link #step}th of the {@link #rows}, and for
 * each one that passes its own filter and that its keys allow, calls {@link #keep} and adds to each key.
 */
public final class ReductionInput<T> {
    private static final int SAMPLE = 256;
    private static final int[] NO_POSITIONS = {};

    final boolean isStreamed;
    final List<ReductionKey> keys = new ArrayList<>();
    /** Whether it has a filter of its own that has not been tried. */
    boolean hasNewFilter;
    /** Whether its keys hold the values of all the rows that are left. */
    boolean isScanned;
    /** Whether computing it, or its filter, has thrown. */
    boolean hasFailed;

    private Collection<? extends T> rest;
    private List<? extends T> rows = List.of();
    private Runnable scan = () -> {};
    private int step = 1;
    private int[] kept = NO_POSITIONS;
    private int keptCount;

    ReductionInput(@Nullable Collection<? extends T> rows, boolean isStreamed, boolean hasFilter) {
        rest = rows == null ? List.of() : rows;
        hasFailed = rows == null;
        this.isStreamed = isStreamed;
        hasNewFilter = hasFilter;
    }

    public ReductionKey newKey() {
        ReductionKey key = new ReductionKey(this);
        keys.add(key);
        return key;
    }

    public void scanWith(Runnable generated) {
        scan = generated;
    }

    public List<? extends T> rows() {
        return rows;
    }

    public int step() {
        return step;
    }

    public void keep(int position) {
        if (keptCount == kept.length) {
            kept = Arrays.copyOf(kept, Columns.grown(keptCount));
        }
        kept[keptCount++] = position;
    }

    int size() {
        return rest.size();
    }

    Collection<? extends T> rest() {
        return rest;
    }

    /** About how many rows a scan would keep. */
    int estimate() {
        List<Runnable> restores = new ArrayList<>();
        keys.forEach(key -> restores.add(key.setAside()));
        // An odd step does not fall in with the usual patterns of generated data.
        run(Math.min(size() / SAMPLE, Integer.MAX_VALUE - size() - 1) | 1);
        restores.forEach(Runnable::run);
        return (int) Math.min(size(), (long) keptCount * step);
    }

    /** Drops the rows that the scan does not keep. */
    void reduce(int expectedRows) {
        keys.forEach(key -> key.clear(expectedRows));
        kept = kept.length < expectedRows ? new int[expectedRows] : kept;
        run(1);
        isScanned = !hasFailed;
        if (isScanned && keptCount < rows.size()) {
            List<T> picked = new ResultList<>(keptCount);
            for (int i = 0; i < keptCount; i++) {
                picked.add(rows.get(kept[i]));
            }
            rest = picked;
        }
    }

    private void run(int every) {
        rows = Lists.indexable(rest);
        rest = rows;
        step = every;
        keptCount = 0;
        try {
            scan.run();
        } catch (RuntimeException notOurs) {
            // The query may never come to that row. If it does, it throws this again.
            hasFailed = true;
        }
    }
}
