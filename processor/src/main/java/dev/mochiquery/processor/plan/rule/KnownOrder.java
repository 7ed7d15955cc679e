package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Probe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The keys that rows are known to ascend by, from a hint on their source or from an earlier sort. */
final class KnownOrder {
    private KnownOrder() {}

    static boolean startsWith(CheckedQuery method, List<Step> steps, Term key) {
        Map<Variable, Term> aliases = new HashMap<>();
        List<Term> order = List.of();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (i == 0 && step instanceof Step.Scan scan) {
                order = hinted(method, scan);
            } else if (step instanceof Step.Bind bind) {
                aliases.put(bind.variable(), Terms.substitute(bind.value(), aliases));
            } else if (step instanceof Step.Sort sort) {
                order = sort.keys().stream()
                        .takeWhile(KnownOrder::isAscending)
                        .map(each -> Terms.substitute(each.value(), aliases))
                        .toList();
            } else if (step instanceof Step.Group
                    || (step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL)) {
                order = List.of();
            }
        }
        return !order.isEmpty() && Terms.identity(order.get(0)).equals(Terms.identity(Terms.substitute(key, aliases)));
    }

    static List<Term> hinted(CheckedQuery method, Step.Scan scan) {
        return method.hintsOf(scan.list())
                .map(hints -> Terms.<Term, Term>each(hints.sortedBy(), key -> hints.forRow(key, scan.variable())))
                .orElse(List.of());
    }

    static boolean isAscending(Step.SortKey key) {
        return key.descending().equals(Term.FALSE) && !key.nonesFirst();
    }
}
