package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Deferred;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
final class FuseAggregates implements MemberLists {
    @Override
    public Query rewrite(Members members) {
        return new Fusion(members).result();
    }

    private static final class Fusion {
        private final Members members;
        private final List<Aggregation> aggregations = new ArrayList<>();

        Fusion(Members members) {
            this.members = members;
        }

        Query result() {
            Query later = (Query) members.later.map(this::fuse);
            if (Terms.reads(later, List.of(members.list.variable()))) {
                aggregations.add(members.list);
            }
            return members.replacedBy(aggregations, later);
        }

        private Term fuse(Term term) {
            if (!(term instanceof Query.Fold fold && members.areScannedBy(fold) && canFuse(fold))) {
                return term.map(this::fuse);
            }
            Map<Variable, Term> results = new HashMap<>();
            for (Aggregation each : fold.aggregations()) {
                Aggregation moved =
                        members.onArrival(fold, each.withSteps(Terms.concat(Members.stepsOf(fold), each.steps())));
                boolean canFail = moved.children().stream().anyMatch(Terms::canFail);
                boolean mayGoUnread = !members.isAlwaysRun(fold);
                Term result = new Term.Ref(share(moved.deferringFailure(canFail && mayGoUnread)));
                results.put(each.variable(), mayGoUnread && Terms.canFail(moved) ? new Deferred(result) : result);
            }
            return Terms.substitute(fuse(fold.result()), results);
        }

        private boolean canFuse(Query.Fold fold) {
            Query.Fold perRow = new Query.Fold(Members.stepsOf(fold), fold.aggregations(), Term.TRUE, fold.origin());
            // What is assumed of a member was tested before the grouping or in the fold, and so still is.
            Query withScan = perRow.withSteps(fold.steps());
            return perRow.steps().stream().allMatch(Evaluation::canFeedAggregate)
                    && fold.aggregations().stream()
                            .allMatch(each -> !each.aggregate().rejectsRows())
                    && members.areKnownOnArrival(fold, List.of(perRow))
                    && (members.isAlwaysRun(fold) || !(Terms.runsUserCode(perRow) || Assumptions.areMadeBy(withScan)));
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
