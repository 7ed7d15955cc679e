package dev.mochiquery.benchmarks.datalog;

import dev.mochiquery.benchmarks.datalog.RuleQueries.Pair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The same relations by hand: a work list of new pairs, a {@code HashSet} for each first value, and indexed inputs. */
final class HashSetLoops<T> {
    private final Map<T, Set<T>> found = new HashMap<>();
    private final Deque<Pair<T>> fresh = new ArrayDeque<>();
    private long count;

    private void add(T from, T to) {
        if (setOf(from).add(to)) {
            fresh.add(new Pair<>(from, to));
            count++;
        }
    }

    private Set<T> setOf(T from) {
        return found.computeIfAbsent(from, unused -> new HashSet<>());
    }

    private Map<T, List<T>> index(List<Pair<T>> pairs, boolean byFrom) {
        Map<T, List<T>> index = new HashMap<>();
        pairs.forEach(pair -> link(index, byFrom ? pair.from() : pair.to(), byFrom ? pair.to() : pair.from()));
        return index;
    }

    private void link(Map<T, List<T>> index, T key, T value) {
        index.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }

    private List<T> at(Map<T, List<T>> index, T key) {
        return index.getOrDefault(key, List.of());
    }

    long closure(List<Pair<T>> edges) {
        Map<T, List<T>> next = index(edges, true);
        edges.forEach(edge -> add(edge.from(), edge.to()));
        for (Pair<T> path = fresh.poll(); path != null; path = fresh.poll()) {
            for (T to : at(next, path.to())) {
                add(path.from(), to);
            }
        }
        return count;
    }

    long sameGeneration(List<Pair<T>> edges) {
        Map<T, List<T>> children = index(edges, true);
        for (Pair<T> edge : edges) {
            for (T sibling : at(children, edge.from())) {
                if (!sibling.equals(edge.to())) {
                    add(edge.to(), sibling);
                }
            }
        }
        for (Pair<T> peers = fresh.poll(); peers != null; peers = fresh.poll()) {
            List<T> others = at(children, peers.to());
            for (T child : at(children, peers.from())) {
                for (T other : others) {
                    add(child, other);
                }
            }
        }
        return count;
    }

    long pointsTo(List<Pair<T>> address, List<Pair<T>> assign, List<Pair<T>> reads, List<Pair<T>> writes) {
        Map<T, List<T>> copiesOf = index(assign, false);
        Map<T, List<T>> readersOf = index(reads, false);
        Map<T, List<T>> writtenThrough = index(writes, true);
        Map<T, List<T>> writtenTo = index(writes, false);
        // Only the pairs that have been taken from the list, so that each two meet once.
        Map<T, List<T>> targets = new HashMap<>();
        Map<T, List<T>> pointers = new HashMap<>();
        address.forEach(pair -> add(pair.from(), pair.to()));
        for (Pair<T> pair = fresh.poll(); pair != null; pair = fresh.poll()) {
            T pointer = pair.from();
            T target = pair.to();
            link(targets, pointer, target);
            link(pointers, target, pointer);
            at(copiesOf, pointer).forEach(copy -> add(copy, target));
            at(readersOf, pointer).forEach(reader -> at(targets, target).forEach(value -> add(reader, value)));
            at(pointers, pointer).forEach(outer -> at(readersOf, outer).forEach(reader -> add(reader, target)));
            at(writtenThrough, pointer).forEach(source -> at(targets, source).forEach(value -> add(target, value)));
            at(writtenTo, pointer).forEach(outer -> at(targets, outer).forEach(cell -> add(cell, target)));
        }
        return count;
    }
}
