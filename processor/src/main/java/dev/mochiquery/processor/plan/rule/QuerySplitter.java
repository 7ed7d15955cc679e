package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.ParallelProblems.Obstacle;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Load;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Gather;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Numbering;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.plan.TopK;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.TableType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Splits each pipeline of one query, from its source up to the first step that needs more than one row at a time. If
 * that step cannot merge chunks, their rows are gathered in front of it, and the rest of the pipeline is serial.
 */
final class QuerySplitter {
    /** No run splits as few rows as this, unless a test has asked it to. */
    private static final long FEW_ROWS = 1000;

    private final boolean mergesAtEnd;
    private final OuterValues outer;
    private final Consumer<Obstacle> obstacles;
    private final List<Step> steps;
    private Query query;

    /** Without {@code mergesAtEnd}, something other than the query's own ending takes its rows. */
    QuerySplitter(Query query, boolean mergesAtEnd, OuterValues outer, Consumer<Obstacle> obstacles) {
        this.query = query;
        this.mergesAtEnd = mergesAtEnd;
        this.outer = outer;
        this.obstacles = obstacles;
        steps = new ArrayList<>(query.steps());
    }

    /** Pipelines whose source is in front of this position stay serial. */
    Query split(int firstSource) {
        for (int source = firstSource; source < steps.size(); source++) {
            if (isSource(source) && closeChunks(source + 1, endOfChunks(source + 1))) {
                steps.add(source + 1, new Split());
            }
        }
        return query.withSteps(List.copyOf(steps));
    }

    /** Whether the step gives rows that can be found by position. */
    private boolean isSource(int at) {
        Step step = steps.get(at);
        if (at == 0 && step instanceof Step.Scan scan) {
            return !scan.list().type().isOneShot()
                    || refuse(scan.list() instanceof Load ? Obstacle.FILE : Obstacle.ONE_SHOT_SOURCE);
        }
        if (step instanceof TopK top) {
            Term limit = Objects.requireNonNull(top.page().limit());
            return top.page().offset() == null && ((Shape.Int) limit.type().shape()).max() > FEW_ROWS;
        }
        return step instanceof Gather gather ? gather.key() != null : holdsAllRows(step);
    }

    private static boolean holdsAllRows(Step step) {
        return !Split.goesThrough(step)
                && (step instanceof Step.Group
                        || step instanceof Step.Sort
                        || step instanceof TopK
                        || step instanceof Analysis
                        || step instanceof Probe);
    }

    /** A chunk numbers its rows from its position in the source, so it must not have more of them than that has. */
    private int endOfChunks(int start) {
        boolean hasMoreRows = false;
        for (int at = start; at < steps.size(); at++) {
            Step step = steps.get(at);
            if (!Split.goesThrough(step) || outer.advancesSource(step) || (step instanceof Numbering && hasMoreRows)) {
                return at;
            }
            hasMoreRows |= step instanceof Step.Scan || step instanceof Probe;
        }
        return steps.size();
    }

    /** Makes sure that chunks which run from one position up to another can end there, or returns false. */
    private boolean closeChunks(int start, int end) {
        boolean isEnding = end == steps.size();
        if (isEnding ? query.perRow().stream().anyMatch(outer::advancesSource) : outer.advancesSource(steps.get(end))) {
            obstacles.accept(Obstacle.ONE_SHOT_SOURCE);
            return !mayStopEarly(end) && gatherAll(start, end);
        }
        if (mayStopEarly(end)) {
            return gatherFirst(start, end);
        }
        return isEnding ? closeAtEnding(start) : closeAtStep(start, end);
    }

    private boolean closeAtStep(int start, int end) {
        Step step = steps.get(end);
        if (step instanceof Step.Distinct distinct) {
            closeAtDistinct(distinct, end);
            return true;
        }
        if (step instanceof Step.Group group && MergeableAggregates.areAll(group.aggregations(), steps, outer)) {
            // Each chunk would remember the groups of a whole index, and meet few of its rows twice.
            steps.set(end, new Step.Group(group.keys(), group.aggregations(), group.name(), null));
            return true;
        }
        if (step instanceof TopK top) {
            // The later keys are computed only for a row that may be kept, and a chunk keeps more rows than all do.
            return top.sort().keys().stream().skip(1).noneMatch(key -> outer.isRisky(key.value()))
                    || gatherAll(start, end);
        }
        return step instanceof Step.Sort || gatherAll(start, end);
    }

    private void closeAtDistinct(Step.Distinct distinct, int at) {
        boolean canFail = outer.canFail(steps.subList(0, at + 1));
        Optional<Query> grouped =
                canFail ? Optional.empty() : DistinctAsGroup.rewrite(query.withSteps(List.copyOf(steps)), at);
        if (grouped.isEmpty()) {
            steps.set(at, new Gather(distinct.key(), null, canFail));
            return;
        }
        query = grouped.get();
        steps.clear();
        steps.addAll(query.steps());
    }

    private boolean closeAtEnding(int start) {
        if (mergesAtEnd && query instanceof Query.Fold fold) {
            return MergeableAggregates.areAll(fold.aggregations(), steps, outer) || gatherAll(start, steps.size());
        }
        if (!mergesAtEnd || !(query instanceof Query.Collect collect)) {
            return gatherAll(start, steps.size());
        }
        if (TableType.of(collect.type().shape()).isPresent()) {
            return closeAtTable(start, collect);
        }
        if (collect.type().shape() instanceof Shape.MapOf) {
            // A repeated key must fail in its place among the rows, so the entries go into the map one by one.
            Variable entry = Variable.holding("entry", collect.select());
            steps.add(new Step.Bind(entry, collect.select()));
            query = new Query.Collect(collect.steps(), new Term.Ref(entry), collect.type(), collect.origin());
            return gatherAll(start, steps.size());
        }
        boolean isCopy = collect.select() instanceof Term.Ref
                && steps.stream().allMatch(step -> step instanceof Step.Scan scan && Terms.isPath(scan.list()))
                && !collect.type().isHeldIn(Container.Kind.SET);
        return !isCopy;
    }

    /** One thread fills a table, from the values that the chunks have computed. */
    private boolean closeAtTable(int start, Query.Collect collect) {
        List<Step> bindings = new ArrayList<>();
        UnaryOperator<Term> computed = value -> {
            if (Terms.isPath(value) || Terms.bare(value) instanceof RowAt) {
                return value;
            }
            Variable variable = Variable.holding(Terms.hint(value, "value"), value);
            bindings.add(new Step.Bind(variable, value));
            return new Term.Ref(variable);
        };
        Term select = collect.select() instanceof Term.Construct made
                        && made.factory().product().isPlainRecord()
                ? made.map(computed)
                : computed.apply(collect.select());
        steps.addAll(bindings);
        query = new Query.Collect(collect.steps(), select, collect.type(), collect.origin());
        return hasWork(start, steps.size()) && gatherAll(start, steps.size());
    }

    /** Whether rows that enter the step at this position may end the pipeline. */
    private boolean mayStopEarly(int from) {
        for (Step step : steps.subList(from, steps.size())) {
            if (holdsAllRows(step)) {
                return false;
            }
            if (step instanceof Step.Zip || (step instanceof Step.Page page && page.limit() != null)) {
                return true;
            }
        }
        return rowsToDecide() != null;
    }

    /** All that the query's ending reads, if that is only a row or two. */
    private Step.@Nullable Page rowsToDecide() {
        if (!(query instanceof Query.Fold fold) || !fold.takesAllRows()) {
            return null;
        }
        if (fold.aggregations().stream().anyMatch(each -> each.aggregate().rejectsRows())) {
            return new Step.Page(null, Term.Constant.of(2));
        }
        return fold.isDecidedByFirstRow() ? new Step.Page(null, Term.Constant.of(1)) : null;
    }

    /** Chunks run ahead of the row that ends the pipeline, so nothing in them may have an effect. */
    private boolean gatherFirst(int start, int end) {
        Step.Page wanted =
                end == steps.size() ? rowsToDecide() : steps.get(end) instanceof Step.Page page ? page : null;
        if (wanted == null || wanted.limit() == null || outer.callsJava(wanted) || Terms.bindsAnything(wanted)) {
            return refuse(Obstacle.IN_ORDER);
        }
        if (steps.subList(start, end).stream().anyMatch(outer::callsJava)) {
            return refuse(Obstacle.CALLS_AHEAD);
        }
        return gather(start, end, new Gather(null, wanted, true));
    }

    /** The serial query would hold none of the rows, so there must not be far more of them than the inputs hold. */
    private boolean gatherAll(int start, int end) {
        boolean mayBeMany = (steps.get(start - 1) instanceof Step.Scan scan && scan.list() instanceof Term.Range)
                || steps.subList(start, end).stream()
                        .anyMatch(step ->
                                step instanceof Probe probe && probe.keys().isEmpty());
        boolean holdsThemAnyway =
                end == steps.size() ? query instanceof Query.Collect : steps.get(end) instanceof Analysis;
        if (mayBeMany && !holdsThemAnyway) {
            return refuse(Obstacle.IN_ORDER);
        }
        return gather(start, end, new Gather(null, null, outer.canFail(steps.subList(0, end))));
    }

    private boolean gather(int start, int end, Gather gather) {
        if (!hasWork(start, end)) {
            return refuse(Obstacle.IN_ORDER);
        }
        steps.add(end, gather);
        return true;
    }

    /** A reduction has done the sieving of an index already, if there was much to do. */
    private boolean hasWork(int start, int end) {
        boolean sieves = steps.get(start - 1) instanceof Step.Scan scan
                && scan.list() instanceof RowNumbers rows
                && !rows.isWholeTable()
                && !(query instanceof Index && rows.rows() instanceof Reduction.Rest);
        return sieves || !steps.subList(start, end).stream().allMatch(QuerySplitter::costsNothing);
    }

    private static boolean costsNothing(Step step) {
        return step instanceof Numbering || (step instanceof Step.Bind bind && onlyReads(bind.value()));
    }

    private static boolean onlyReads(Term term) {
        return term instanceof Term.RecordOf
                ? term.children().stream().allMatch(QuerySplitter::onlyReads)
                : Terms.isPath(term);
    }

    private boolean refuse(Obstacle obstacle) {
        obstacles.accept(obstacle);
        return false;
    }
}
