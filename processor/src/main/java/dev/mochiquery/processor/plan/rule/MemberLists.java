package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;

/** A rule that looks at a list which a grouping keeps for each group, and at the later queries that scan it. */
interface MemberLists extends Rule.OnQueries {
    /** The query with another way to keep these members, or as it is. */
    Query rewrite(Members members);

    @Override
    default Term rewrite(Query query) {
        Query changed = query;
        // A later grouping may be all that reads an earlier one's rows.
        for (int at = query.steps().size() - 1; at >= 0; at--) {
            if (changed.steps().get(at) instanceof Step.Group group) {
                for (Aggregation each : group.aggregations()) {
                    if (each.aggregate() == Gathering.LIST && each.steps().isEmpty() && !each.defersFailure()) {
                        changed = rewrite(new Members(changed, at, each));
                    }
                }
            }
        }
        return changed;
    }
}
