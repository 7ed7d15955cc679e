package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Moves an index or a subquery out of the loops whose rows it does not depend on. If it can fail, it is still not
 * computed until a row first needs it.
 *
 * <pre>
 * from x in xs                       let mean = avg(ys)
 * where x &gt; avg(ys)          =&gt;      from x in xs where x &gt; mean
 * </pre>
 */
final class HoistInvariants implements Rule {
    /** A query that is being looked into, and what is to be computed just before it. */
    private record Loop(List<Hoisted> hoisted) {}

    private record Hoisted(Variable variable, Term value, boolean lazy) {}

    /** The queries that repeat the current term, outermost first. */
    private final List<Loop> loops = new ArrayList<>();

    /** For each variable, how many loops its binding stands in. */
    private final Map<Variable, Integer> depths = new HashMap<>();

    @Override
    public Term apply(Term term) {
        if (term instanceof Query query) {
            return hoisted(query);
        }
        term.binds().forEach(variable -> depths.put(variable, loops.size()));
        return term.map(this::apply);
    }

    private Term hoisted(Query query) {
        int depth = Terms.freeIn(List.of(query)).stream()
                .mapToInt(variable -> depths.getOrDefault(variable, 0))
                .max()
                .orElse(0);
        if (depth >= loops.size()) {
            return inPlace(query);
        }
        List<Loop> left = loops.subList(depth, loops.size());
        List<Loop> restored = List.copyOf(left);
        left.clear();
        Term value = inPlace(query);
        loops.addAll(restored);
        Variable variable = new Variable(query instanceof Index index ? index.name() : nameOf(query), query.type());
        depths.put(variable, depth);
        restored.get(0).hoisted().add(new Hoisted(variable, value, Terms.canFail(query)));
        return new Term.Ref(variable);
    }

    private static String nameOf(Query query) {
        return query instanceof Query.Fold fold ? Terms.hint(fold.result(), "value") : "rows";
    }

    private Term inPlace(Query query) {
        Loop loop = new Loop(new ArrayList<>());
        Set<Term> once = Evaluation.once(query);
        // An index's variables are bound again by the probe, which may stand in more loops than the index ends up in.
        Map<Variable, Integer> probed = new HashMap<>();
        query.binds()
                .forEach(variable -> Optional.ofNullable(depths.put(variable, loops.size() + 1))
                        .ifPresent(depth -> probed.put(variable, depth)));
        if (query instanceof Query.Fold fold) {
            fold.aggregations().forEach(each -> depths.put(each.variable(), loops.size()));
        }
        Term result = query.map(part -> {
            if (once.contains(part)) {
                return apply(part);
            }
            loops.add(loop);
            Term changed = apply(part);
            loops.remove(loops.size() - 1);
            return changed;
        });
        depths.putAll(probed);
        for (int i = loop.hoisted().size() - 1; i >= 0; i--) {
            Hoisted before = loop.hoisted().get(i);
            result = new Term.Let(before.variable(), before.value(), before.lazy(), result);
        }
        return result;
    }
}
