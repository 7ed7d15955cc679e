package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the lists that are made from a group's rows as those arrive. Going back to them group by group would wait for
 * memory at every row.
 *
 * <pre>
 * group by k into g                        group by k: ids = list(o.id)
 * select (from x in g select x.id)   =&gt;    select ids
 * </pre>
 */
final class FuseLists implements MemberLists {
    @Override
    public Query rewrite(Members members) {
        List<Query> readers = members.readers();
        if (readers.isEmpty() || !readers.stream().allMatch(reader -> canFuse(reader, members))) {
            return members.query;
        }
        List<Aggregation> lists = new ArrayList<>();
        Query later = (Query) members.later.map(part -> Terms.rewrite(part, term -> {
            if (!(term instanceof Query.Collect reader && members.areScannedBy(reader))) {
                return term;
            }
            Variable list = Variable.holding(Terms.hint(reader.select(), "list"), reader);
            lists.add(members.onArrival(
                    reader,
                    new Aggregation(
                            list,
                            Gathering.LIST,
                            Members.stepsOf(reader),
                            List.of(reader.select()),
                            false,
                            reader.origin())));
            return new Term.Ref(list);
        }));
        return members.replacedBy(lists, later);
    }

    /** A list that was asked for twice would be handed out twice, and each caller may change it. */
    private static boolean canFuse(Query reader, Members members) {
        return reader instanceof Query.Collect collect
                && members.isAlwaysRun(collect)
                && collect.type().shape() instanceof Shape.ListOf list
                && list.isPlainList()
                && Members.stepsOf(collect).stream().allMatch(Evaluation::canFeedAggregate)
                && members.areKnownOnArrival(collect, List.of(collect.withSteps(Members.stepsOf(collect))));
    }
}
