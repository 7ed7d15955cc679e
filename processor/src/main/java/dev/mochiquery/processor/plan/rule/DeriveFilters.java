package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Adds what an {@code ||} over several inputs implies for each one alone, so that it can be filtered before the join.
 *
 * <pre>
 * a.x == 1 &amp;&amp; b.y == 2             (a.x == 1 || a.x == 3) &amp;&amp; (b.y == 2 || b.y == 4)
 *   || a.x == 3 &amp;&amp; b.y == 4    =&gt;    &amp;&amp; (a.x == 1 &amp;&amp; b.y == 2 || a.x == 3 &amp;&amp; b.y == 4)
 * </pre>
 */
final class DeriveFilters implements Rule {
    @Override
    public Term apply(Term body) {
        RowVariables rows = new RowVariables(body);
        Rule.OnConjuncts derive = conjunct -> Terms.concat(implied(conjunct, rows), List.of(conjunct));
        return derive.apply(body);
    }

    private static List<Term> implied(Term conjunct, RowVariables rows) {
        List<Term> branches = Terms.disjuncts(conjunct);
        Set<Variable> inputs = branches.size() < 2 ? Set.of() : rows.readBy(conjunct);
        List<Term> filters = new ArrayList<>();
        for (Variable input : inputs.size() < 2 ? Set.<Variable>of() : inputs) {
            List<Term> alone = Terms.each(
                    branches,
                    branch -> Terms.all(Terms.conjuncts(branch).stream()
                            .filter(part -> canRepeat(part) && rows.readBy(part).equals(Set.of(input)))
                            .toList()));
            if (!alone.contains(Term.TRUE)) {
                filters.add(new Term.Logical(false, alone));
            }
        }
        return filters;
    }

    private static boolean canRepeat(Term part) {
        return !Terms.canFail(part) && !Terms.bindsAnything(part);
    }
}
