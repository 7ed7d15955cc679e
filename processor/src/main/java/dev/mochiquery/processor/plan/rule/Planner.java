package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.plan.spark.SparkPlanner;
import dev.mochiquery.processor.plan.stream.StreamPlanner;
import java.util.List;
import java.util.function.UnaryOperator;

/** Applies the rules in an order in which each prepares for the next. */
public final class Planner {
    private Planner() {}

    /** The rules are those that leave Spark less to do, or that it has no rule of its own for. */
    public static CheckedQuery planForSpark(CheckedQuery query, boolean optimise) {
        Term body = new FuseAggregates().apply(query.body());
        for (Rule rule : List.of(
                new DropUnusedLets(),
                new MergeFilters(),
                new CompareInsteadOfCalling(),
                new InlineLists(),
                new SpliceSubqueries(true),
                new SplitRecords(),
                new DropUnusedLets(),
                new DeferFailures(),
                new LiftAggregateFilters(),
                new MergeFilters(),
                new PushNegations(),
                new FactorDisjunctions())) {
            body = rule.apply(body);
        }
        // Some of the driver's code is as it is only because Spark needs it so, and is nothing to warn of.
        UnaryOperator<CheckedQuery> local = code -> planFused(code, optimise, false, new Report());
        return local.apply(query.with(new SparkPlanner(query, local).plan(body)));
    }

    /** Without {@code optimise}, the plan is the written order itself, which the rules can be tested against. */
    public static CheckedQuery plan(CheckedQuery query, boolean optimise, boolean isParallel, Report report) {
        return planFused(
                optimise ? query.with(new FuseAggregates().apply(query.body())) : query, optimise, isParallel, report);
    }

    private static CheckedQuery planFused(CheckedQuery query, boolean optimise, boolean isParallel, Report report) {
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
                        new FuseLists(),
                        new KeepContenders(),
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
                        new IndexColumns(query),
                        new RunTotals())
                : List.of(
                        new DeferFailures(),
                        new LoopJoins(),
                        new EvaluateAsWritten(),
                        new ReadFilesOnce(),
                        new ReplayOneShotSources(query));
        Term body = query.body();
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
