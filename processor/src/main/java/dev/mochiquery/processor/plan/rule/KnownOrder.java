package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Probe;
import java.util.List;

/** The keys that rows are known to ascend by, from a hint on their source or from an earlier sort. */
final class KnownOrder {
    private KnownOrder() {}

    static boolean startsWith(CheckedQuery method, List<Step> steps, Term key) {
        Aliases aliases = Aliases.ofAll(steps);
        List<Term> order = List.of();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (i == 0 && step instanceof Step.Scan scan) {
                order = hinted(method, scan);

            } else if (step instanceof Step.Sort sort) {
                order = sort.keys().stream()
                        .takeWhile(KnownOrder::isAscending)
                        .map(each -> aliases.resolve(each.value()))
                        .toList();
            } else if (step instanceof Step.Group
                    || (step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL)) {
                order = List.of();
            }
        }
        return !order.isEmpty() && Terms.identity(order.get(0)).equals(Terms.identity(aliases.resolve(key)));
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
