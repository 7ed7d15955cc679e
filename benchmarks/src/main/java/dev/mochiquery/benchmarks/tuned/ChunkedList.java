package dev.mochiquery.benchmarks.tuned;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A random-access list that never allocates a large array. Under G1 a large array is born old, so
 * it keeps its young elements alive, and gets them copied, even after the list itself is garbage.
 */
public final class ChunkedList<T> extends AbstractList<T> implements RandomAccess {
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final Object[] NO_CHUNK = {};

    private Object[][] chunks = new Object[4][];
    private Object[] last = NO_CHUNK;
    private int size;

    @Override
    public boolean add(T row) {
        int offset = size & (CHUNK - 1);
        if (offset == 0) {
            addChunk();
        }
        last[offset] = row;
        size++;
        return true;
    }

    @Override
    @SuppressWarnings("unchecked") // Only add stores rows, and it takes a T.
    public T get(int index) {
        return (T) chunks[Objects.checkIndex(index, size) >>> CHUNK_BITS][index & (CHUNK - 1)];
    }

    @Override
    public int size() {
        return size;
    }

    private void addChunk() {
        int chunk = size >>> CHUNK_BITS;
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, chunk * 2);
        }
        last = new Object[CHUNK];
        chunks[chunk] = last;
    }
}
