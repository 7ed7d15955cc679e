package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.CheckSorted;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Checks the order of a source that is declared sorted, instead of sorting it. A collection is checked whole before it
 * is read, since a limit might stop short of the row that breaks the hint. A stream is checked as far as it is read.
 *
 * <pre>
 * from x in xs                  check that xs is sorted by x.k
 * order by x.k          =&gt;      from x in xs
 * </pre>
 */
final class TrustSortedHints implements Rule.OnQueries {
    private final CheckedQuery method;

    TrustSortedHints(CheckedQuery method) {
        this.method = method;
    }

    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>(query.steps());
        int at = Evaluation.afterRowByRow(steps, 1);
        if (query instanceof Index
                || at == steps.size()
                || !(steps.get(0) instanceof Step.Scan scan
                        && steps.get(at) instanceof Step.Sort sort
                        && isPromised(sort, scan))) {
            return query;
        }
        // As fields of a record, keys that are none come last.
        Term keys = Term.RecordOf.holding(
                KnownOrder.hinted(method, scan).subList(0, sort.keys().size()));
        Step check = new CheckSorted(keys, Terms.hint(scan.list(), ""));
        if (scan.list().type().isOneShot()) {
            steps.set(at, check);
            return query.withSteps(steps);
        }
        steps.remove(at);
        Variable row = new Variable(scan.variable().name(), scan.variable().type());
        List<Step> wholeSource = List.of(
                new Step.Scan(row, scan.list(), Origin.NOWHERE),
                check.map(key -> Terms.substitute(key, Map.of(scan.variable(), new Term.Ref(row)))));
        return new Term.Let(
                new Variable("isSorted", Type.BOOL),
                new Query.Fold(wholeSource, List.of(), Term.TRUE, Origin.NOWHERE),
                false,
                query.withSteps(steps));
    }

    private boolean isPromised(Step.Sort sort, Step.Scan scan) {
        List<Term> promised = KnownOrder.hinted(method, scan);
        return !sort.keys().isEmpty()
                && sort.keys().size() <= promised.size()
                && IntStream.range(0, sort.keys().size())
                        .allMatch(i -> KnownOrder.isAscending(sort.keys().get(i))
                                && Terms.identity(sort.keys().get(i).value()).equals(Terms.identity(promised.get(i))));
    }
}
