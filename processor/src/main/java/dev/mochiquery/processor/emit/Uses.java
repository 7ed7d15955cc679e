package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which variables and fields a plan reads, so that an operator holds on to no others. */
final class Uses {
    private final Map<Path, Integer> counts = new HashMap<>();
    private final Map<Variable, Map<Path, Term>> readers = new HashMap<>();
    private final Map<Variable, Index> hoistedIndexes = new HashMap<>();

    Uses(List<? extends Node> nodes) {
        nodes.forEach(this::count);
    }

    private void count(Node node) {
        if (node instanceof Term.Let let && let.value() instanceof Index index) {
            hoistedIndexes.put(let.variable(), index);
        }
        Path path = node instanceof Term term ? Path.of(term) : null;
        if (path == null) {
            node.children().forEach(this::count);
            return;
        }
        counts.merge(path, 1, Integer::sum);
        readers.computeIfAbsent(path.variable(), unused -> new LinkedHashMap<>())
                .putIfAbsent(path, (Term) node);
    }

    /** The uses in a part of this plan, and in the indexes that it probes, wherever those have been moved. */
    Uses within(List<? extends Node> part) {
        List<Node> nodes = new ArrayList<>(part);
        // An index that stands inside the part is not free there. Counted twice, it would hide a use outside.
        Set<Variable> counted = new HashSet<>();
        for (int i = 0; i < nodes.size(); i++) {
            for (Variable variable : Terms.freeIn(List.of(nodes.get(i)))) {
                if (hoistedIndexes.containsKey(variable) && counted.add(variable)) {
                    nodes.add(hoistedIndexes.get(variable));
                }
            }
        }
        return new Uses(nodes);
    }

    /** What is read of a variable anywhere but in the given part of the plan, each with a term that reads it. */
    Map<Path, Term> outside(Uses part, Variable variable) {
        Map<Path, Term> needed = new LinkedHashMap<>(readers.getOrDefault(variable, Map.of()));
        needed.keySet().removeIf(path -> Objects.equals(counts.get(path), part.counts.get(path)));
        return needed;
    }
}
