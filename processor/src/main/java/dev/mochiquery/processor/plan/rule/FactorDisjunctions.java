package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes out of an {@code ||} what all its branches require, so that it can be a join's key or an input's filter.
 *
 * <pre>
 * a.k == b.k &amp;&amp; p || a.k == b.k &amp;&amp; q      =&gt;      a.k == b.k &amp;&amp; (p || q)
 * </pre>
 */
final class FactorDisjunctions implements Rule.OnConjuncts {
    @Override
    public List<Term> rewrite(Term conjunct) {
        List<List<Term>> branches = Terms.each(Terms.disjuncts(conjunct), Terms::conjuncts);
        if (branches.size() < 2) {
            return List.of(conjunct);
        }
        Map<Object, Term> common = new LinkedHashMap<>();
        branches.get(0).stream()
                .filter(Evaluation::canRunAnywhere)
                .forEach(part -> common.putIfAbsent(identity(part), part));
        branches.forEach(
                branch -> common.keySet().retainAll(Set.copyOf(Terms.each(branch, FactorDisjunctions::identity))));
        if (common.isEmpty()) {
            return List.of(conjunct);
        }
        branches.forEach(branch -> branch.forEach(
                part -> common.computeIfPresent(identity(part), (unused, known) -> weaker(known, part))));
        List<Term> rests = Terms.each(
                branches,
                branch -> Terms.all(branch.stream()
                        .filter(part -> !common.containsKey(identity(part)))
                        .toList()));
        // The rest stays even where one branch is now true, since an earlier one may fail.
        return Terms.concat(List.copyOf(common.values()), List.of(new Term.Logical(false, rests)));
    }

    /** Of two copies of a term, what holds in both branches: a value may be none if it may be in either. */
    private static Term weaker(Term one, Term other) {
        if (!(Terms.bare(one) instanceof Term.Test test)) {
            return !one.type().canBeNone() && other.type().canBeNone() ? other : one;
        }
        Map<Object, Term> copies = new HashMap<>();
        Terms.bare(other).children().forEach(part -> copies.put(identity(part), part));
        Term both = test.map(part -> weaker(part, copies.getOrDefault(identity(part), part)));
        return both instanceof Term.Compare compare
                        && !compare.operands().canBeNone()
                        && Terms.bare(other) instanceof Term.Compare copy
                        && copy.operands().canBeNone()
                ? new Term.Compare(compare.comparison(), compare.left(), compare.right(), copy.operands())
                : both;
    }

    /** Branches know different things about none, and may write an equality either way round. */
    private static Object identity(Term term) {
        Term bare = Terms.bare(term);
        if (!(bare instanceof Term.Test)) {
            return Terms.identity(bare);
        }
        List<Object> parts = Terms.each(bare.children(), FactorDisjunctions::identity);
        if (bare instanceof Term.Compare compare) {
            return List.of(compare.comparison(), compare.comparison().isEquality() ? Set.copyOf(parts) : parts);
        }
        return List.of(bare instanceof Term.Logical logical ? logical.all() : bare.getClass(), parts);
    }
}
