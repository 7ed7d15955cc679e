package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.stream.StreamPlanner;
import java.util.List;

/** Applies the rules in an order in which each prepares for the next. */
public final class Planner {
    private Planner() {}

    /** Without {@code optimise}, the plan is the written order itself, which the rules can be tested against. */
    public static CheckedQuery plan(CheckedQuery query, boolean optimise, boolean isParallel, Report report) {
        List<Rule> rules = optimise
                ? List.of(
                        new DropUnusedLets(),
                        new MergeFilters(),
                        new CompareInsteadOfCalling(),
                        new InlineJoinKeys(),
                        new InlineLists(),
                        new SpliceSubqueries(false),
                        new DropUnusedFields(),
                        new SplitRecords(),
                        new DropUnusedLets(),
                        new ShareWindows(),
                        new DeferFailures(),
                        new LiftAggregateFilters(),
                        new MergeFilters(),
                        new PushNegations(),
                        new FactorDisjunctions(),
                        new DeriveFilters(),
                        new NarrowOuterJoins(),
                        new PushFilters(),
                        new StreamTheHub(),
                        new AvoidCrossProducts(),
                        new IndexJoins(query, report),
                        new TrustSortedHints(query),
                        new SpliceSubqueries(true),
                        new NameSummaries(),
                        new SieveTables(query),
                        new ReduceInputs(),
                        new SortIndexOnce(),
                        new ReadOneMatch(),
                        new CountRanges(),
                        new GroupSubqueries(),
                        new HoistInvariants(),
                        new InlineLists(),
                        new SpliceSubqueries(true),
                        new KeepTopRows(),
                        new CountBySize(),
                        new RememberGroups(),
                        new NarrowLoads(query),
                        new ReadFilesOnce(),
                        new ReplayOneShotSources(query),
                        new ReadColumns(query),
                        new TestEntries(query),
                        new IndexColumns(query))
                : List.of(
                        new DeferFailures(),
                        new LoopJoins(),
                        new EvaluateAsWritten(),
                        new ReadFilesOnce(),
                        new ReplayOneShotSources(query));
        Term body = optimise ? new FuseAggregates().apply(query.body()) : query.body();
        boolean hasStreams = StreamPlanner.isNeededFor(query);
        if (hasStreams) {
            body = StreamPlanner.plan(query, new SpliceSubqueries(false).apply(new DropUnusedLets().apply(body)));
        }
        for (Rule rule : rules) {
            body = rule.apply(body);
        }
        return query.with(new SolveRules(optimise, optimise && !isParallel && !hasStreams).apply(body));
    }
}
