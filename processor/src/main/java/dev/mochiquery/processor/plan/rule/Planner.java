package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import java.util.List;

/** Applies the rules, each once, in an order in which each prepares for the next. */
public final class Planner {
    private Planner() {}

    public static CheckedQuery plan(CheckedQuery query, Report report) {
        Term body = query.body();
        for (Rule rule : List.of(
                new FuseAggregates(),
                new MergeFilters(),
                new IndexJoins(report),
                new KeepTopRows(),
                new HoistInvariants())) {
            body = rule.apply(body);
        }
        return query.with(body);
    }
}
