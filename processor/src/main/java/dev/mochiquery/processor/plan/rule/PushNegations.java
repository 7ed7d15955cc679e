package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a negated condition apart, so that an equality in it can be a key. {@code all} negates its condition.
 *
 * <pre>
 * !(a.k != b.k || p)      =&gt;      a.k == b.k &amp;&amp; !p
 * </pre>
 */
final class PushNegations implements Rule.OnConjuncts {
    @Override
    public List<Term> rewrite(Term conjunct) {
        if (!(conjunct instanceof Term.Not not)) {
            return List.of(conjunct);
        }
        List<Term> parts = new ArrayList<>();
        for (Term branch : Terms.disjuncts(not.operand())) {
            if (branch instanceof Term.Not twice) {
                Terms.conjuncts(twice.operand()).forEach(part -> parts.addAll(rewrite(part)));
            } else {
                parts.add(new Term.Not(branch));
            }
        }
        return parts;
    }
}
