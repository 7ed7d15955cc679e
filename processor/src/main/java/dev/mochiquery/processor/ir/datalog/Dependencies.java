package dev.mochiquery.processor.ir.datalog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which relations are derived from which. */
public final class Dependencies {
    private final Map<Relation, List<DatalogRule>> rules = new LinkedHashMap<>();
    private final Map<Relation, Set<Relation>> reached = new HashMap<>();

    public Dependencies(List<DatalogRule> all) {
        all.forEach(rule -> rules.computeIfAbsent(rule.head().relation(), unused -> new ArrayList<>())
                .add(rule));
    }

    public List<DatalogRule> rulesOf(Relation relation) {
        return rules.getOrDefault(relation, List.of());
    }

    /** The relation, and all that it is derived from. */
    public Set<Relation> reachedFrom(Relation start) {
        return reached.computeIfAbsent(start, unused -> {
            Set<Relation> found = new LinkedHashSet<>(List.of(start));
            Deque<Relation> pending = new ArrayDeque<>(found);
            while (!pending.isEmpty()) {
                for (DatalogRule rule : rulesOf(pending.remove())) {
                    rule.atoms().stream()
                            .map(Goal.Atom::relation)
                            .filter(found::add)
                            .forEach(pending::add);
                }
            }
            return found;
        });
    }

    public boolean areRecursiveTogether(Relation a, Relation b) {
        return reachedFrom(a).contains(b) && reachedFrom(b).contains(a);
    }

    /** The atoms by which a rule depends on its own head. */
    public List<Goal.Atom> recursionsIn(DatalogRule rule) {
        return rule.atoms().stream()
                .filter(atom -> areRecursiveTogether(rule.head().relation(), atom.relation()))
                .toList();
    }

    /** The groups of relations that are derived together, each after those that it reads. */
    public List<List<Relation>> strataFor(Relation goal) {
        // A relation reaches all that a lower one does, and itself besides.
        List<Relation> lowestFirst = reachedFrom(goal).stream()
                .sorted(Comparator.comparingInt(
                        relation -> reachedFrom(relation).size()))
                .toList();
        Map<Set<Relation>, List<Relation>> strata = new LinkedHashMap<>();
        lowestFirst.forEach(relation -> strata.computeIfAbsent(reachedFrom(relation), unused -> new ArrayList<>())
                .add(relation));
        return List.copyOf(strata.values());
    }
}
