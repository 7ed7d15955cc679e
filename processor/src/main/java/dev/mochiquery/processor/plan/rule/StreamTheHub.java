package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Events;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Starts from the input that is joined to the most others, if nothing can show the order of the rows. Such an input is
 * nearly always the largest, and the first input is the only one that is not held.
 *
 * <pre>
 * from p in parts                         from s in sales
 * join s in sales on s.part == p.id       join p in parts on s.part == p.id
 * join c in customers on …         =&gt;     join c in customers on …
 * join d in days on …                     join d in days on …
 * </pre>
 */
final class StreamTheHub implements Rule.OnQueriesWithRows {
    /** Two partners make only a chain, which says nothing about sizes. */
    private static final int MIN_PARTNERS = 3;

    @Override
    public Query rewrite(Query query, RowVariables rows) {
        if (Events.drive(query)
                || !(query.steps().get(0) instanceof Step.Scan first)
                || first.list().type().isOneShot()
                || !rows.readBy(query.steps()).isEmpty()) {
            return query;
        }
        JoinRun run = new JoinRun(query.steps(), 0, rows);
        JoinRun.Input hub = run.inputs().stream()
                .max(Comparator.comparingInt(run::partnersOf))
                .orElse(null);
        if (hub == null
                || run.partnersOf(hub) < MIN_PARTNERS
                || hub.equals(run.inputs().get(0))) {
            return query;
        }
        List<Step> joins = run.joins(run.connectedOrder(List.of(hub)), Map.of());
        Query restarted = query.withSteps(Terms.concat(
                Terms.concat(joins, run.others()),
                query.steps().subList(run.end(), query.steps().size())));
        return RowOrder.canShow(restarted, joins.size()) ? query : restarted;
    }
}
