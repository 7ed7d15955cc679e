package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where nothing but its key is read after a {@code distinct}, parallel chunks need hold only the keys, and no rows.
 *
 * <pre>
 * distinct by {x.a, x.b}      =&gt;      group by a: x.a, b: x.b
 * select Pair(x.a, x.b)               select Pair(a, b)
 * </pre>
 */
final class DistinctAsGroup {
    private DistinctAsGroup() {}

    /** The steps up to the {@code distinct} must not fail, since a group reads all of its input first. */
    static Optional<Query> rewrite(Query query, int at) {
        Term key = ((Step.Distinct) query.steps().get(at)).key();
        List<Step> before = query.steps().subList(0, at);
        List<Variable> row = Terms.boundBy(before);
        List<Term> parts = Terms.each(key instanceof Term.RecordOf ? key.children() : List.of(key), Terms::bare);
        // The variables of an index are read by its probe, which is out of sight here.
        if (query instanceof Index
                || parts.isEmpty()
                || !parts.stream().allMatch(part -> Terms.isPath(part) && Terms.reads(part, row))) {
            return Optional.empty();
        }
        Map<Term, Variable> keys = new LinkedHashMap<>();
        parts.forEach(part -> keys.putIfAbsent(part, Variable.holding(Terms.hint(part, "key"), part)));
        Query later = (Query) Terms.rewrite(
                query.withSteps(query.steps().subList(at + 1, query.steps().size())),
                term -> Terms.isPath(term) && keys.containsKey(term) ? new Term.Ref(keys.get(term)) : term);
        if (Terms.reads(later, row)) {
            return Optional.empty();
        }
        List<Step.Bind> binds = new ArrayList<>();
        keys.forEach((part, variable) -> binds.add(new Step.Bind(variable, part)));
        Step group = new Step.Group(binds, List.of(), "distinct", null);
        return Optional.of(later.withSteps(Terms.concat(Terms.concat(before, List.of(group)), later.steps())));
    }
}
