package dev.mochiquery.runtime;

import java.util.Iterator;

/** One iterator's elements, and then another's. */
final class Chain<T> implements Lazy.Resource<T> {
    private final Iterator<? extends T> first;
    private final Iterator<? extends T> second;
    private Iterator<? extends T> current;

    Chain(Iterator<? extends T> first, Iterator<? extends T> second) {
        this.first = first;
        this.second = second;
        current = first;
    }

    @Override
    public boolean hasNext() {
        if (current.hasNext()) {
            return true;
        }
        current = second;
        return second.hasNext();
    }

    @Override
    public T next() {
        return hasNext() ? current.next() : second.next();
    }

    @Override
    @SuppressWarnings("try") // The resources are there to be closed.
    public void close() {
        try (Lazy.Resource<?> one = Lazy.resourceOf(first);
                Lazy.Resource<?> other = Lazy.resourceOf(second)) {
            // Each is closed even if the other fails to.
        }
    }
}
