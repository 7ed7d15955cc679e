package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Whether a value is in a list that the driver has. Spark can take such a test to the source. */
record Membership(Term sought, Term candidates) implements Term.Test {
    static Optional<Term> of(Job job, Query query) {
        List<Step> steps = query.steps();
        if (!(query instanceof Query.Fold fold
                && isExists(fold)
                && steps.get(steps.size() - 1) instanceof Step.Filter last
                && last.condition() instanceof Term.Compare compare
                && compare.comparison() == Comparison.EQUAL
                && Encodable.isLeaf(compare.operands())
                && !Terms.reads(compare.right(), fold.binds()))) {
            return Optional.empty();
        }
        Term candidates = new Query.Collect(steps.subList(0, steps.size() - 1), compare.left(), fold.origin());
        return job.isOnDriver(candidates) && !job.isOnDriver(compare.right())
                ? Optional.of(new Membership(compare.right(), candidates))
                : Optional.empty();
    }

    static boolean isExists(Query.Fold fold) {
        return fold.aggregations().size() == 1
                && fold.aggregations().get(0).aggregate() == Gathering.EXISTS
                && fold.aggregations().get(0).steps().isEmpty()
                && Terms.bare(fold.result()) instanceof Term.Ref;
    }

    /** The candidates are no part of it, so that nothing takes their query for one to run on Spark. */
    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Membership(change.apply(sought), candidates);
    }

    /** As the query had it, for a UDF. */
    Term asQuery() {
        Query.Collect rows = (Query.Collect) candidates;
        Step found = new Step.Filter(new Term.Compare(
                Comparison.EQUAL, rows.select(), sought, sought.type().with(Presence.OPTIONAL)));
        Aggregation exists =
                new Aggregation(new Variable("exists", Type.BOOL), Gathering.EXISTS, List.of(Term.TRUE), rows.origin());
        return new Query.Fold(Terms.concat(rows.steps(), List.of(found)), exists);
    }
}
