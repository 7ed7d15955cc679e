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
    private static final int BATCH = 128;

    private final List<? extends T> rows;
    private final RowSet left;
    private final List<Sieve> readAhead;

    ReducedList(List<? extends T> rows, RowSet left, List<Sieve> readAhead) {
        this.rows = rows;
        this.left = left;
        this.readAhead = readAhead;
    }

    @Override
    public int size() {
        return left.size();
    }

    @Override
    public T get(int index) {
        return rows.get(left.get(Objects.checkIndex(index, size())));
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private final int size = size();
            private final Batch batch = new Batch(Math.min(size, BATCH));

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
                    batch.load(left, next, Math.min(BATCH, size - next), readAhead);
                }
                return rows.get(left.get(next++));
            }
        };
    }
}
