package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** For each variable met on the way into a term, how many loops its binding stands in. A parameter's stands in none. */
final class Depths {
    private final Map<Variable, Integer> depths = new HashMap<>();

    int of(Variable variable) {
        return depths.getOrDefault(variable, 0);
    }

    /** The depth of the deepest variable that the nodes read. They give the same result throughout any deeper loop. */
    int of(List<? extends Node> nodes) {
        return Terms.freeIn(nodes).stream().mapToInt(this::of).max().orElse(0);
    }

    void put(Variable variable, int depth) {
        depths.put(variable, depth);
    }

    /** Looks into a query that stands in this many loops. */
    Term inside(Query query, int depth, Supplier<Term> look) {
        // An index's variables are bound again by the probe, which may stand in another number of loops.
        Map<Variable, Integer> probed = new HashMap<>();
        for (Variable variable : query.binds()) {
            Optional.ofNullable(depths.put(variable, depth + 1))
                    .ifPresent(outer -> probed.putIfAbsent(variable, outer));
        }
        if (query instanceof Query.Fold fold) {
            fold.aggregations().forEach(each -> depths.put(each.variable(), depth));
        }
        Term result = look.get();
        depths.putAll(probed);
        return result;
    }
}
