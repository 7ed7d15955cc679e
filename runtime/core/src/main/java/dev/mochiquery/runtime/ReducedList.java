package dev.mochiquery.runtime;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The rows at some positions of a list. They lie far apart, so a query's loop would wait for memory at each one. The
 * iterator has a short loop read a batch of them first, in which those waits overlap.
 */
final class ReducedList<T> extends AbstractList<T> implements RandomAccess {
    static final int BATCH = 128;

    private final List<? extends T> rows;
    private final int[] positions;
    private final int size;
    private final ReductionInput.Sieve readAhead;

    ReducedList(List<? extends T> rows, int[] positions, int size, ReductionInput.Sieve readAhead) {
        this.rows = rows;
        this.positions = positions;
        this.size = size;
        this.readAhead = readAhead;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public T get(int index) {
        return rows.get(positions[Objects.checkIndex(index, size)]);
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private final int[] batch = new int[Math.min(size, BATCH)];

            private int next;

            @Override
            public boolean hasNext() {
                return next < size;
            }

            @Override
            public T next() {
                if (next >= size) {
                    throw new NoSuchElementException();
                }
                if (next % BATCH == 0) {
                    int count = Math.min(BATCH, size - next);
                    System.arraycopy(positions, next, batch, 0, count);
                    readAhead.apply(batch, count);
                }
                return rows.get(positions[next++]);
            }
        };
    }
}
