package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Contenders;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;

/**
 * Where only the first few rows of each group are wanted, a group turns away those that enough earlier rows have beaten.
 * The query that sorts them stays as it is, and so need not be told which were kept.
 *
 * <pre>
 * group by k into g                              group by k: g = the rows that may be among 3 by v
 * select (from x in g order by x.v limit 3)  =&gt;  select (from x in g order by x.v limit 3)
 * </pre>
 */
final class KeepContenders implements MemberLists {
    @Override
    public Query rewrite(Members members) {
        List<Query> readers = members.readers();
        if (readers.size() != 1) {
            return members.query;
        }
        Query reader = readers.get(0);
        List<Step> steps = Members.stepsOf(reader);
        if (!(steps.size() > 1
                && steps.get(0) instanceof Step.Sort sort
                && !sort.keys().isEmpty()
                && isSimple(sort.keys().get(0))
                && steps.get(1) instanceof Step.Page page
                && page.limit() != null
                && isSimple(page, members.isAlwaysRun(reader)))) {
            return members.query;
        }
        Step.SortKey key = sort.keys().get(0);
        List<Term> arguments = List.of(
                new Term.Ref(Members.memberIn(reader)),
                key.value(),
                Objects.requireNonNullElse(page.offset(), Term.Constant.of(0)),
                page.limit());
        Aggregation contenders = new Aggregation(
                members.list.variable(),
                key.descending().equals(Term.TRUE) ? Contenders.GREATEST : Contenders.LEAST,
                arguments,
                members.list.origin());
        return members.areKnownOnArrival(reader, arguments)
                ? members.replacedBy(List.of(members.onArrival(reader, contenders)), members.later)
                : members.query;
    }

    /** The key is computed once more, and for groups that may never be sorted. */
    private static boolean isSimple(Step.SortKey key) {
        return (key.descending().equals(Term.TRUE) || key.descending().equals(Term.FALSE))
                && hasOwnOrder(key.value().type())
                && Terms.isPath(key.value())
                && !Terms.any(key.value(), Term.Retype.class::isInstance);
    }

    /** Whether comparing two values runs none of the user's code. */
    private static boolean hasOwnOrder(Type type) {
        return Domain.of(type.shape()) != Domain.OBJECT
                || type.is(Shape.Basic.STRING)
                || type.is(Instant.class)
                || type.is(LocalDateTime.class);
    }

    /** The page's bounds are computed for each row. */
    private static boolean isSimple(Step.Page page, boolean isAlwaysRun) {
        return !Terms.runsUserCode(page)
                && !Terms.bindsAnything(page)
                && (isAlwaysRun || page.children().stream().allMatch(Term.Constant.class::isInstance));
    }
}
