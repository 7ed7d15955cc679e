package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.TopK;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Slots;
import dev.mochiquery.processor.type.TableType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the pipelines over tables that one thread runs a batch at a time in a way that chunks cannot share. */
final class SerialColumnWork {
    private final Set<Variable> columnIndexes = new HashSet<>();
    private boolean isFound;

    void add(Term.Let let) {
        if (let.value() instanceof Index index && index.layout() instanceof IndexLayout.OfColumn) {
            columnIndexes.add(let.variable());
        }
    }

    /** Whether it has {@link #claims claimed} any pipeline. */
    boolean isFound() {
        return isFound;
    }

    /** Whether the query's first pipeline is to stay serial. */
    boolean claims(Query query) {
        List<Step> steps = query.steps();
        if (steps.isEmpty() || !(steps.get(0) instanceof Step.Scan scan && scan.list() instanceof RowNumbers)) {
            return false;
        }
        int joins = (int) steps.stream().skip(1).takeWhile(this::joinsBatches).count();
        boolean isClaimed = joins + 1 == steps.size()
                ? joins > 0 && copiesColumns(query)
                : (joins == 0 && skipsBatches(steps.get(1))) || numbersBatches(steps.get(joins + 1), query);
        isFound |= isClaimed;
        return isClaimed;
    }

    private boolean joinsBatches(Step step) {
        return step instanceof Probe probe
                && probe.kind() == Step.JoinKind.INNER
                && probe.guard().equals(Term.TRUE)
                && probe.residual().equals(Term.TRUE)
                && probe.index() instanceof Term.Ref index
                && columnIndexes.contains(index.variable())
                && isOrderedColumn(probe.keys().get(0));
    }

    /** The worst row that is kept rules out most batches unread. Each chunk would have to find such a row anew. */
    private static boolean skipsBatches(Step step) {
        return step instanceof TopK top
                && isOrderedColumn(top.sort().keys().get(0).value());
    }

    /** Merging the chunks' keys costs more than finding them. Calls of Java may still be worth sharing. */
    private static boolean numbersBatches(Step step, Query query) {
        return step instanceof Step.Distinct distinct
                && isOrderedColumn(Slots.onlyLeafOf(distinct.key()))
                && !Terms.any(query, Term.Call.class::isInstance);
    }

    /** Chunks would gather the rows one by one, and leave the copying to one thread all the same. */
    private static boolean copiesColumns(Query query) {
        if (!(query instanceof Query.Collect collect)
                || TableType.of(collect.type().shape()).isEmpty()) {
            return false;
        }
        Term select = Terms.bare(collect.select());
        return select instanceof RowAt
                || (select instanceof Term.Construct made
                        && made.arguments().stream().allMatch(value -> Terms.bare(value) instanceof ColumnRead));
    }

    private static boolean isOrderedColumn(Term term) {
        return Terms.bare(term) instanceof ColumnRead read && read.column().isOrdered();
    }
}
