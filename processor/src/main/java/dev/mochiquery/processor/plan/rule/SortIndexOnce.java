package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts a subquery's index, instead of each outer row's matches. With a limit, a look-up then reads only what it takes.
 *
 * <pre>
 * range join prices where p.at &lt;= t.at            index prices, sorted by p.at desc
 * sort by p.at desc                       =&gt;      range join prices where p.at &lt;= t.at
 * limit 1                                         limit 1
 * </pre>
 */
final class SortIndexOnce implements Rule.OnQueriesWithRows {
    @Override
    public Query rewrite(Query query, RowVariables rows) {
        List<Step> steps = new ArrayList<>(query.steps());
        int at = Evaluation.afterRowByRow(steps, 1);
        if (at == steps.size()
                || !(steps.get(0) instanceof Probe probe
                        && probe.index() instanceof Index index
                        && steps.get(at) instanceof Step.Sort written)) {
            return query;
        }
        Step.Sort sort = written.map(Aliases.ofNames(steps)::resolve);
        if (sort.keys().isEmpty() || !canSortEveryRow(sort, index, rows)) {
            return query;
        }
        Index filtered = index.filteredFirst();
        Index sorted = filtered.withSteps(Terms.concat(filtered.steps(), List.of(sort)));
        Step.SortKey first = sort.keys().get(0);
        if (!(index.layout() instanceof IndexLayout.Ranges ranges)) {
            sorted = sorted.with(IndexLayout.Chains.PLAIN);
        } else if (ranges.isSortedBy(first.value()) && first.descending() instanceof Term.Constant) {
            sorted = (sort.keys().size() == 1 ? index : sorted)
                    .with(ranges.sorted(first.descending().equals(Term.TRUE)));
        } else {
            sorted = sorted.with(new IndexLayout.Ranges(ranges.columns(), IndexLayout.Order.INPUT, false));
        }
        steps.remove(at);
        steps.set(0, probe.with(sorted));
        return query.withSteps(steps);
    }

    /** A record's type says which of its fields may be none, and that may hold only for the rows that match. */
    private static boolean canSortEveryRow(Step.Sort sort, Index index, RowVariables rows) {
        return index.binds().containsAll(rows.readBy(sort))
                && !Terms.canFail(sort)
                && !Terms.bindsAnything(sort)
                && sort.keys().stream()
                        .noneMatch(key -> Leaf.isComposite(key.value().type().shape()));
    }
}
