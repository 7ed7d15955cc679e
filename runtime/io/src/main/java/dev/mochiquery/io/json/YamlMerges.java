package dev.mochiquery.io.json;

import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;

/**
 * YAML's events with each merge key ({@code <<}) replaced by the entries that it adds, at the end of its map. The map's
 * own keys win, wherever they stand, and then those of the first merged map that has them.
 */
final class YamlMerges {
    /** A list or a map that has not ended yet. */
    private static final class Open {
        final boolean isMap;
        final List<String> keys = new ArrayList<>();
        final List<List<Event>> mergedMaps = new ArrayList<>();
        boolean isAtValue;

        Open(boolean isMap) {
            this.isMap = isMap;
        }
    }

    private final Supplier<Event> source;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Deque<Event> added = new ArrayDeque<>();

    /** {@code source} gives no aliases. */
    YamlMerges(Supplier<Event> source) {
        this.source = source;
    }

    Event next() {
        while (added.isEmpty()) {
            Event event = source.get();
            Open parent = open.peek();
            if (event instanceof CollectionEndEvent) {
                addMerged(open.pop());
                added.add(event);
            } else if (parent != null && parent.isMap && !parent.isAtValue && isMergeKey(event)) {
                readMerged(parent);
            } else {
                enter(event, parent);
                return event;
            }
        }
        return added.remove();
    }

    private static boolean isMergeKey(Event event) {
        return event instanceof ScalarEvent key
                && key.isPlain()
                && key.getValue().equals("<<");
    }

    private void enter(Event event, @Nullable Open parent) {
        if (parent != null && parent.isMap) {
            if (!parent.isAtValue) {
                if (!(event instanceof ScalarEvent key)) {
                    throw new BadFile("a key is a list or a map, and only simple keys can be read");
                }
                parent.keys.add(key.getValue());
            }
            parent.isAtValue = !parent.isAtValue;
        }
        if (event instanceof CollectionStartEvent) {
            if (open.size() == Limits.DEPTH) {
                throw new BadFile(Limits.TOO_DEEP);
            }
            open.push(new Open(event instanceof MappingStartEvent));
        }
    }

    private void readMerged(Open map) {
        map.isAtValue = true;
        List<Event> value = new ArrayList<>();
        int depth = 0;
        do {
            if (value.size() == YamlAliases.MAX_HELD) {
                throw new BadFile("a merge key (<<) adds over a million keys and values");
            }
            Event event = next();
            value.add(event);
            depth += YamlAliases.nesting(event);
        } while (depth > 0);
        for (List<Event> merged : value.get(0) instanceof SequenceStartEvent ? partsOf(value) : List.of(value)) {
            if (!(merged.get(0) instanceof MappingStartEvent)) {
                throw new BadFile("a merge key (<<) needs a map, or a list of maps");
            }
            map.mergedMaps.add(merged);
        }
    }

    private void addMerged(Open map) {
        if (map.mergedMaps.isEmpty()) {
            return;
        }
        Set<String> taken = new HashSet<>(map.keys);
        for (List<Event> merged : map.mergedMaps) {
            List<List<Event>> parts = partsOf(merged);
            // A key that one map has twice is passed on twice, to be refused like any other.
            List<String> keys = new ArrayList<>();
            for (int i = 0; i < parts.size(); i += 2) {
                ScalarEvent key = (ScalarEvent) parts.get(i).get(0);
                if (!taken.contains(key.getValue())) {
                    keys.add(key.getValue());
                    added.add(key);
                    added.addAll(parts.get(i + 1));
                }
            }
            taken.addAll(keys);
        }
    }

    /** The events of each element of a list, or of each key and each value of a map. */
    private static List<List<Event>> partsOf(List<Event> collection) {
        List<List<Event>> parts = new ArrayList<>();
        int start = 1;
        int depth = 0;
        for (int i = 1; i < collection.size() - 1; i++) {
            depth += YamlAliases.nesting(collection.get(i));
            if (depth == 0) {
                parts.add(collection.subList(start, i + 1));
                start = i + 1;
            }
        }
        return parts;
    }
}
