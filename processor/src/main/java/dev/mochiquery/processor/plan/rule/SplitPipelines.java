package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.ParallelProblems;
import dev.mochiquery.processor.diagnostic.ParallelProblems.Obstacle;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.plan.table.RowNumbers;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * Plans {@code @parallel}, after all other rules: it splits the pipelines of each query that runs once. What runs for
 * a row, or when a row first needs it, stays in that row's thread.
 */
public final class SplitPipelines {
    private final OuterValues outer;
    private final SerialColumnWork serialWork = new SerialColumnWork();
    private final Set<Obstacle> obstacles = EnumSet.of(Obstacle.NO_WORK);

    private SplitPipelines(CheckedQuery query) {
        outer = new OuterValues(query.parameters());
    }

    /** Aborts for a text that is sequential by its nature. {@code hint} is where {@code @parallel} stands. */
    public static CheckedQuery plan(CheckedQuery query, Span hint, Report report) {
        if (query.delivery() != null) {
            throw new Abort(StreamProblems.parallelHint(hint));
        }
        refuseSequential(query.body(), hint);
        SplitPipelines rule = new SplitPipelines(query);
        Term body = rule.apply(query.body());
        if (!Split.isIn(body) && !rule.serialWork.isFound()) {
            report.add(ParallelProblems.runsSerially(hint, Collections.min(rule.obstacles)));
        }
        return query.with(body);
    }

    private static void refuseSequential(Term result, Span hint) {
        if (result instanceof Query.Reduce) {
            throw new Abort(ParallelProblems.reduces(hint));
        } else if (isLazy(result)) {
            throw new Abort(ParallelProblems.isLazy(hint));
        } else if (result instanceof Term.Let let && Terms.any(let.body(), Query.class::isInstance)) {
            refuseSequential(let.body(), hint);
        } else if (!(result instanceof Query)) {
            result.children().stream()
                    .filter(part -> !isLazy(part) || result.type().isOneShot())
                    .forEach(part -> refuseSequential(part, hint));
        }
    }

    private static boolean isLazy(Term term) {
        return term instanceof Query.Collect query && query.isLazy();
    }

    private Term apply(Term term) {
        if (term instanceof Reduction reduction) {
            return Terms.any(reduction, RowNumbers.class::isInstance) ? reduction.parallel() : reduction;
        }
        if (term instanceof Index index && index.layout() instanceof IndexLayout.OfColumn of) {
            return index.with(new IndexLayout.OfColumn(of.column(), true));
        }
        if (term instanceof PerWindow || isLazy(term)) {
            return term;
        }
        if (term instanceof Term.Let let) {
            Term value = let.lazy() ? let.value() : apply(let.value());
            outer.add(let);
            serialWork.add(let);
            return new Term.Let(let.variable(), value, let.lazy(), apply(let.body()));
        }
        return term instanceof Query query ? split(query, true) : term.map(this::apply);
    }

    private Query split(Query query, boolean mergesAtEnd) {
        Set<Term> once = Evaluation.once(query);
        Query prepared = (Query) query.map(part -> !once.contains(part)
                ? part
                : part instanceof Query.Collect other && isOtherSide(other, query) ? split(other, false) : apply(part));
        return new QuerySplitter(prepared, mergesAtEnd, outer, obstacles::add)
                .split(serialWork.claims(prepared) ? 1 : 0);
    }

    /** A set operator takes the rows of its other side one by one, and never makes the list. */
    private static boolean isOtherSide(Query.Collect list, Query query) {
        return list.type().isOwnList()
                && query.steps().stream().anyMatch(step -> step instanceof Step.SetFilter set && set.other() == list);
    }
}
