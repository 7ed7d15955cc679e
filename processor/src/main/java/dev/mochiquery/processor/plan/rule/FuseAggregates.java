package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Deferred;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Computes a group's aggregates as its rows arrive, and keeps the rows only if something else reads them.
 *
 * <pre>
 * group by k into g                          group by k: total = sum(o.qty)
 * select sum(from x in g select x.qty)  =&gt;   select total
 * </pre>
 *
 * <p>An aggregate then runs for groups that would never have asked for it. If it can fail, its failure is kept until
 * it is read; if it runs the user's code or relies on a later test for none, it is left alone.
 */
final class FuseAggregates implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        Query fused = query;
        // A later grouping may be all that reads an earlier one's rows.
        for (int at = query.steps().size() - 1; at >= 0; at--) {
            if (fused.steps().get(at) instanceof Step.Group group) {
                fused = new Fusion(fused, at, group).result();
            }
        }
        return fused;
    }

    private static final class Fusion {
        private final Query query;
        private final int at;
        private final Step.Group group;
        private final Aggregation members;
        private final List<Aggregation> aggregations = new ArrayList<>();
        private final Set<Variable> boundLater = new HashSet<>();
        private final Set<Term> alwaysRun = Collections.newSetFromMap(new IdentityHashMap<>());

        Fusion(Query query, int at, Step.Group group) {
            this.query = query;
            this.at = at;
            this.group = group;
            members = group.aggregations().get(0);
            boundLater.add(members.variable());
            Query later =
                    query.withSteps(query.steps().subList(at + 1, query.steps().size()));
            Terms.visit(later, node -> boundLater.addAll(node.binds()));
            Evaluation.forEveryRow(later).forEach(term -> Evaluation.visitUnconditional(term, alwaysRun::add));
        }

        Query result() {
            Query later = (Query)
                    query.withSteps(query.steps().subList(at + 1, query.steps().size()))
                            .map(this::fuse);
            if (Terms.reads(later, List.of(members.variable()))) {
                aggregations.add(members);
            }
            List<Step> steps = new ArrayList<>(query.steps().subList(0, at));
            steps.add(new Step.Group(group.keys(), List.copyOf(aggregations), group.name(), null));
            steps.addAll(later.steps());
            return later.withSteps(steps);
        }

        private Term fuse(Term term) {
            if (!(term instanceof Query.Fold fold
                    && fold.steps().get(0) instanceof Step.Scan scan
                    && canFuse(fold, scan))) {
                return term.map(this::fuse);
            }
            Map<Variable, Term> row =
                    Map.of(scan.variable(), members.arguments().get(0));
            Map<Variable, Term> results = new HashMap<>();
            for (Aggregation each : fold.aggregations()) {
                Aggregation moved = each.withSteps(Terms.concat(
                                fold.steps().subList(1, fold.steps().size()), each.steps()))
                        .map(part -> Terms.substitute(part, row));
                boolean canFail = moved.children().stream().anyMatch(Terms::canFail);
                boolean mayGoUnread = !alwaysRun.contains(fold);
                Term result = new Term.Ref(share(moved.deferringFailure(canFail && mayGoUnread)));
                results.put(each.variable(), mayGoUnread && Terms.canFail(moved) ? new Deferred(result) : result);
            }
            return Terms.substitute(fuse(fold.result()), results);
        }

        private boolean canFuse(Query.Fold fold, Step.Scan scan) {
            Query.Fold perRow = new Query.Fold(
                    fold.steps().subList(1, fold.steps().size()), fold.aggregations(), Term.TRUE, fold.origin());
            // What is assumed of a member was tested before the grouping or in the fold, and so still is.
            Query withScan = perRow.withSteps(fold.steps());
            Set<Variable> read = Terms.freeIn(List.of(perRow));
            read.remove(scan.variable());
            return Reads.just(scan.list(), members.variable())
                    && perRow.steps().stream().allMatch(Evaluation::canFeedAggregate)
                    && fold.aggregations().stream()
                            .allMatch(each -> !each.aggregate().rejectsRows())
                    && Collections.disjoint(read, boundLater)
                    && (alwaysRun.contains(fold) || !(Terms.runsUserCode(perRow) || Assumptions.areMadeBy(withScan)));
        }

        private Variable share(Aggregation wanted) {
            for (int i = 0; i < aggregations.size(); i++) {
                Aggregation known = aggregations.get(i);
                if (known.isSameAs(wanted)) {
                    aggregations.set(i, known.deferringFailure(known.defersFailure() && wanted.defersFailure()));
                    return known.variable();
                }
            }
            aggregations.add(wanted);
            return wanted.variable();
        }
    }
}
