package dev.mochiquery.runtime;

import java.util.Map;
import java.util.Set;

/** Java's own sets and maps, which use their own equality. */
public final class Lookups {
    private Lookups() {}

    /** Whether a set holds null. Many refuse even to be asked. */
    public static boolean containsNone(Set<?> set) {
        try {
            return set.contains(null);
        } catch (NullPointerException refused) {
            return false;
        }
    }

    public static <K, V> void putNew(Map<K, V> map, K key, V value, String site) {
        int size = map.size();
        map.put(key, value);
        if (map.size() == size) {
            throw new MochiQueryException(
                    site, "the key " + key + " comes twice, but a map holds one value for each key");
        }
    }
}
