package dev.mochiquery.runtime;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The list that queries return. It behaves as an {@link ArrayList}, and is serialized as one.
 *
 * <p>It grows in chunks, because under G1 one large array is born old: each store into it pays a write barrier, and
 * it keeps its elements alive after the list itself is garbage. Inserting or removing an element joins the chunks.
 */
public final class ResultList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1L;

    private static final int CHUNK_BITS = 11;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final Object[][] NO_CHUNKS = {};

    /** The elements before {@code tailStart}, in full chunks. */
    private transient @Nullable Object[][] chunks = NO_CHUNKS;

    private transient @Nullable Object[] tail;
    private transient int tailStart;
    private transient int size;

    public ResultList() {
        this(10);
    }

    /** {@code expectedSize} may be a generous guess: no more than one chunk is reserved. */
    public ResultList(int expectedSize) {
        tail = new Object[Math.min(expectedSize, CHUNK)];
    }

    /** A new list of the elements at these indexes. It never looks into an element, so it misses no cache for one. */
    public ResultList<E> pick(int[] indexes) {
        ResultList<E> picked = ofLength(indexes.length);
        for (int chunk = 0; chunk <= picked.chunks.length; chunk++) {
            picked.pickChunk(chunk, this, indexes);
        }
        return picked;
    }

    /** As {@link #pick}, on several threads if there are many indexes. */
    public ResultList<E> pickInParallel(int[] indexes) {
        if (indexes.length < Chunks.MIN_ROWS) {
            return pick(indexes);
        }
        ResultList<E> picked = ofLength(indexes.length);
        Workers.run(picked.chunks.length + 1, chunk -> picked.pickChunk(chunk, this, indexes));
        return picked;
    }

    /** A list whose chunks are still to be picked. */
    private static <E> ResultList<E> ofLength(int length) {
        ResultList<E> list = new ResultList<>(length);
        list.size = length;
        if (length > CHUNK) {
            list.chunks = new Object[(length - 1) >>> CHUNK_BITS][];
            list.tailStart = list.chunks.length << CHUNK_BITS;
        }
        return list;
    }

    private void pickChunk(int number, ResultList<E> source, int[] indexes) {
        int start = number << CHUNK_BITS;
        @Nullable Object[] chunk = start == tailStart ? tail : new Object[CHUNK];
        int count = Math.min(CHUNK, size - start);
        for (int i = 0; i < count; i++) {
            chunk[i] = source.get(indexes[start + i]);
        }
        if (start < tailStart) {
            chunks[number] = chunk;
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Only an E is ever stored below size.
    public E get(int index) {
        Objects.checkIndex(index, size);
        return (E) (index >= tailStart ? tail[index - tailStart] : chunks[index >>> CHUNK_BITS][index & (CHUNK - 1)]);
    }

    @Override
    public E set(int index, E element) {
        E old = get(index);
        if (index >= tailStart) {
            tail[index - tailStart] = element;
        } else {
            chunks[index >>> CHUNK_BITS][index & (CHUNK - 1)] = element;
        }
        return old;
    }

    @Override
    public boolean add(E element) {
        if (size - tailStart == tail.length) {
            grow();
        }
        tail[size++ - tailStart] = element;
        modCount++;
        return true;
    }

    private void grow() {
        if (tail.length != CHUNK) {
            int grown = Columns.grown(tail.length);
            tail = Arrays.copyOf(tail, tail.length < CHUNK ? Math.min(grown, CHUNK) : grown);
            return;
        }
        int chunk = tailStart >>> CHUNK_BITS;
        if (chunk == chunks.length) {
            chunks = Arrays.copyOf(chunks, Columns.grown(chunk));
        }
        chunks[chunk] = tail;
        tail = new Object[CHUNK];
        tailStart = Math.addExact(tailStart, CHUNK);
    }

    @Override
    public void add(int index, E element) {
        openGap(index, 1);
        tail[index] = element;
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
        Object[] added = elements.toArray();
        openGap(index, added.length);
        System.arraycopy(added, 0, tail, index, added.length);
        return added.length > 0;
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
        int before = size;
        if (elements instanceof ResultList<?> other) {
            // These are read first, as the other list may be this one.
            int fullChunks = other.tailStart >>> CHUNK_BITS;
            @Nullable Object[] last = other.tail;
            int inLast = other.size - other.tailStart;
            for (int chunk = 0; chunk < fullChunks; chunk++) {
                append(other.chunks[chunk], CHUNK);
            }
            append(last, inLast);
        } else {
            Object[] added = elements.toArray();
            append(added, added.length);
        }
        modCount++;
        return size > before;
    }

    private void append(@Nullable Object[] added, int length) {
        int copied = 0;
        while (copied < length) {
            if (size - tailStart == tail.length) {
                grow();
            }
            int count = Math.min(length - copied, tail.length - (size - tailStart));
            System.arraycopy(added, copied, tail, size - tailStart, count);
            size += count;
            copied += count;
        }
    }

    private void openGap(int index, int length) {
        Objects.checkIndex(index, size + 1);
        joinChunks();
        int needed = Math.addExact(size, length);
        if (needed > tail.length) {
            tail = Arrays.copyOf(tail, Math.max(needed, Columns.grown(size)));
        }
        System.arraycopy(tail, index, tail, index + length, size - index);
        size = needed;
        modCount++;
    }

    @Override
    public E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    @Override
    protected void removeRange(int from, int to) {
        joinChunks();
        System.arraycopy(tail, to, tail, from, size - to);
        Arrays.fill(tail, size - (to - from), size, null);
        size -= to - from;
        modCount++;
    }

    /** The inherited method removes one element at a time, which is quadratic. */
    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<>(this);
        boolean changed = kept.removeIf(filter);
        if (changed) {
            clear();
            addAll(kept);
        }
        return changed;
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
        return removeIf(elements::contains);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
        Objects.requireNonNull(elements);
        return removeIf(element -> !elements.contains(element));
    }

    private void joinChunks() {
        if (tailStart > 0) {
            tail = toArray();
            chunks = NO_CHUNKS;
            tailStart = 0;
        }
    }

    @Override
    public Object[] toArray() {
        Object[] all = new Object[size];
        for (int start = 0; start < tailStart; start += CHUNK) {
            System.arraycopy(chunks[start >>> CHUNK_BITS], 0, all, start, CHUNK);
        }
        System.arraycopy(tail, 0, all, tailStart, size - tailStart);
        return all;
    }

    /** The inherited iterator is shared with every other list in the program, so the JIT cannot specialise it. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;
            private boolean canRemove;
            private int expectedModCount = modCount;

            @Override
            public boolean hasNext() {
                return next != size;
            }

            @Override
            public E next() {
                checkUnchanged();
                if (next >= size) {
                    throw new NoSuchElementException();
                }
                canRemove = true;
                return get(next++);
            }

            @Override
            public void remove() {
                if (!canRemove) {
                    throw new IllegalStateException();
                }
                checkUnchanged();
                ResultList.this.remove(--next);
                canRemove = false;
                expectedModCount = modCount;
            }

            private void checkUnchanged() {
                if (modCount != expectedModCount) {
                    throw new ConcurrentModificationException();
                }
            }
        };
    }

    private Object writeReplace() {
        return new ArrayList<>(this);
    }
}
