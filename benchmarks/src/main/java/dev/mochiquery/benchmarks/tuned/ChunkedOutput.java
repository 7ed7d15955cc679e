package dev.mochiquery.benchmarks.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fills a large list through small young arrays. G1 allocates a large array in the old generation,
 * where each reference store pays a write barrier; a bulk copy pays once per card instead.
 */
public final class ChunkedOutput<T> {
    private static final int CHUNK = 1024;

    private final List<T> rows;
    private Object[] chunk;
    private int used;

    public ChunkedOutput(int expectedSize) {
        rows = new ArrayList<>(expectedSize);
        chunk = new Object[Math.max(1, Math.min(CHUNK, expectedSize))];
    }

    public void add(T row) {
        if (used == chunk.length) {
            flush();
            chunk = new Object[CHUNK];
        }
        chunk[used++] = row;
    }

    public List<T> toList() {
        flush();
        return rows;
    }

    @SuppressWarnings("unchecked") // Only add stores rows, and it takes a T.
    private void flush() {
        rows.addAll((List<T>) Arrays.asList(used == chunk.length ? chunk : Arrays.copyOf(chunk, used)));
        used = 0;
    }
}
