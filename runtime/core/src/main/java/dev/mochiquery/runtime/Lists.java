package dev.mochiquery.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** List functions that do not work row by row. A negative position counts from the end. */
public final class Lists {
    private Lists() {}

    /** The list itself if it is quick to index, and otherwise a copy that is. */
    public static <T> List<T> indexable(Collection<T> elements) {
        // Testing for two interfaces in turn defeats HotSpot's one-entry cache, and takes longer than a small query.
        if (elements instanceof ArrayList<T> list) {
            return list;
        }
        return elements instanceof List<T> list && elements instanceof RandomAccess ? list : new ArrayList<>(elements);
    }

    public static boolean hasIndex(int size, long index) {
        return index >= -size && index < size;
    }

    public static int index(int size, long index, String site) {
        if (!hasIndex(size, index)) {
            throw new MochiQueryException(site, "index " + index + " is out of range for a length of " + size);
        }
        return (int) (index < 0 ? index + size : index);
    }

    static int clamp(long position, int size) {
        return (int) Math.max(0, Math.min(size, position < 0 ? position + size : position));
    }

    /** A view, from {@code start} up to {@code end}. Positions outside the list are moved to its ends. */
    public static <T> List<T> slice(List<T> list, long start, long end) {
        int from = clamp(start, list.size());
        return list.subList(from, Math.max(from, clamp(end, list.size())));
    }

    public static <T> List<T> reversed(Collection<T> elements) {
        List<T> reversed = new ArrayList<>(elements);
        Collections.reverse(reversed);
        return reversed;
    }

    /**
     * Lists of {@code size} elements that start {@code step} apart. Nothing is read before it is needed.
     *
     * @param keepsShort whether a last list that the elements cannot fill is given too
     */
    public static <T> Iterator<List<T>> windows(
            Iterator<? extends T> elements, long size, long step, boolean keepsShort, String site) {
        if (size <= 0 || step <= 0) {
            throw new MochiQueryException(
                    site, "a window's size and step must be positive, but one is " + Math.min(size, step));
        }
        return new Cursor<List<T>>() {
            private List<T> previous = List.of();

            @Override
            protected boolean advance() {
                List<T> window = new ArrayList<>((int) Math.min(size, 1024));
                if (step < previous.size()) {
                    window.addAll(previous.subList((int) step, previous.size()));
                }
                for (long gap = previous.isEmpty() ? 0 : step - size; gap > 0 && elements.hasNext(); gap--) {
                    elements.next();
                }
                while (window.size() < size && elements.hasNext()) {
                    window.add(elements.next());
                }
                previous = window;
                if (window.size() == size || (keepsShort && !window.isEmpty())) {
                    emit(window);
                }
                return window.size() == size;
            }
        }.iterator();
    }

    /** The second is not touched before the first has ended. */
    public static <T> Iterator<T> chained(Iterator<? extends T> first, Iterator<? extends T> second) {
        return new Chain<>(first, second);
    }

    /** Lets a source that can be read only once be read again. It is read no further than someone asks. */
    public static <T> Iterable<T> replayable(Iterator<? extends T> source) {
        List<T> seen = new ResultList<>();
        return () -> new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < seen.size() || source.hasNext();
            }

            @Override
            public T next() {
                if (next == seen.size()) {
                    seen.add(source.next());
                }
                return seen.get(next++);
            }
        };
    }
}
