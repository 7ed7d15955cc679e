package dev.mochiquery.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join's keys when both inputs are sorted on them: a cursor moves through them, and nothing is hashed. If the data
 * turns out not to be sorted, they go into an {@link ObjectKeys} after all, so the result is right either way. Their
 * {@code compareTo} must agree with their {@code equals}.
 */
public final class ObjectMergeKeys<K extends Comparable<? super K>> {
    private final List<K> keys;
    private int cursor;
    private @Nullable ObjectKeys<K> hashed;

    public ObjectMergeKeys(int expectedKeys) {
        keys = new ResultList<>(expectedKeys);
    }

    /** The key's number, which is new if the key is. */
    public int add(K key) {
        int order = hashed != null ? -1 : keys.isEmpty() ? 1 : key.compareTo(keys.get(keys.size() - 1));
        if (order < 0) {
            return hashed().add(key);
        }
        if (order > 0) {
            keys.add(key);
        }
        return keys.size() - 1;
    }

    /** The key's number, or -1. */
    public int find(K key) {
        if (hashed != null) {
            return hashed.find(key);
        }
        for (; cursor < keys.size(); cursor++) {
            int order = keys.get(cursor).compareTo(key);
            if (order == 0) {
                return cursor;
            }
            if (order > 0) {
                break;
            }
        }
        boolean wentBack = cursor > 0 && keys.get(cursor - 1).compareTo(key) >= 0;
        return wentBack ? hashed().find(key) : -1;
    }

    /** Threads cannot share a cursor, so from now on the keys are hashed. */
    public void freeze() {
        hashed().freeze();
    }

    private ObjectKeys<K> hashed() {
        if (hashed == null) {
            hashed = new ObjectKeys<>(keys.size());
            keys.forEach(hashed::add);
        }
        return hashed;
    }
}
