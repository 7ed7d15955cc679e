package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.ir.Windowed;
import java.util.List;

/**
 * Gives each window's aggregates a query of their own, for lists and streams alike.
 *
 * <pre>
 * from e in s window 1m into w        from row in (for each window: {total: sum(e.v)})
 * select sum(w.v)               =&gt;    select row.total
 * </pre>
 */
final class WindowGroups {
    private WindowGroups() {}

    static Term apply(Term body) {
        Cuts cuts = new Cuts(body);
        return Terms.rewrite(body, term -> term instanceof Query query ? rewrite(query, cuts) : term);
    }

    private static Query rewrite(Query query, Cuts cuts) {
        if (!(query.steps().get(0) instanceof Step.Scan scan && scan.list() instanceof Windowed windowed)) {
            return query;
        }
        Step.Group group = (Step.Group) query.steps().get(1);
        Query later = Cuts.from(query, 2);
        Cuts.Crossing crossing = cuts.after(List.of(group), later);
        WindowInput input = windowed.input();
        Step rows = new Step.Scan(scan.variable(), new Term.Ref(input.rows()), scan.origin());
        Term totals = new Query.Fold(List.of(rows), group.aggregations(), crossing.record(), scan.origin());
        Term windows = PerWindow.of(List.of(input), group.keys().get(0).variable(), totals, false);
        return query.withSteps(Terms.concat(crossing.resumed(windows, scan.origin()), later.steps()));
    }
}
