package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Ends a job: in a {@code Dataset}, or by collecting what the driver needs for a result of any other type. */
final class ResultPlanner {
    private final Job job;

    ResultPlanner(Job job) {
        this.job = job;
    }

    Term plan(Term query) {
        if (query instanceof Query.Fold fold) {
            return fold(fold);
        } else if (query instanceof Query.Reduce) {
            throw job.refuseReduce(query);
        }
        Query.Collect list = query instanceof Query.Collect rows ? rows : Query.Collect.over(query, "row");
        Relation rows = new StepPlanner(job).run(list.steps());
        return Datasets.isDataset(list.type())
                ? dataset(rows, list)
                : collected(
                        rows,
                        list.select(),
                        (steps, select) -> new Query.Collect(steps, select, list.type(), list.origin()));
    }

    private Term dataset(Relation rows, Query.Collect list) {
        job.requireEncodable(list.select());
        // Spark would make a record of nulls of a row that is none.
        Term select = Encodable.fieldsOf(list.select().type()).isEmpty()
                ? list.select()
                : new Term.Require(list.select(), list.origin());
        return selected(rows, select, list.type());
    }

    private static Term selected(Relation rows, Term select, Type type) {
        Term value = StepPlanner.column(rows, select, ColumnPlanner::value).code();
        rows.sort();
        return new Selected(rows.rows(), value, type);
    }

    private Term fold(Query.Fold fold) {
        Aggregation first =
                fold.aggregations().isEmpty() ? null : fold.aggregations().get(0);
        if (fold.aggregations().size() == 1
                && first != null
                && first.aggregate().rejectsRows()
                && first.steps().isEmpty()) {
            // A second row is enough to tell that there are several.
            Relation rows = new StepPlanner(job)
                    .run(Terms.concat(fold.steps(), List.of(new Step.Page(null, Term.Constant.of(2)))));
            return collected(
                    rows,
                    first.arguments().get(0),
                    (steps, value) -> new Query.Fold(
                            steps,
                            List.of(first.map(unused -> value)),
                            job.planner.onDriver(fold.result()),
                            fold.origin()));
        }
        Relation totals = new StepPlanner(job).run(fold.steps());
        new GroupPlanner(totals).aggregate(List.of(), fold.aggregations(), false);
        if (Datasets.isDataset(fold.type())) {
            throw job.refuse(fold, "One value as a Dataset", "Return the value's own type.");
        }
        return collected(
                totals,
                fold.result(),
                (steps, value) -> new Query.Fold(
                        steps,
                        new Aggregation(
                                new Variable("result", value.type()), Gathering.ONLY, List.of(value), fold.origin())));
    }

    /** {@code onDriver} is given the steps that scan the collected rows, and the value for one of them. */
    private Term collected(Relation rows, Term select, BiFunction<List<Step>, Term, Term> onDriver) {
        Term whole = new SubqueryPlanner(rows).joinedIn(select);
        List<Term> parts = new ArrayList<>();
        Set<Variable> bound = new HashSet<>();
        withParts(whole, bound, part -> {
            parts.add(part);
            return part;
        });
        Term.RecordOf sent = Term.RecordOf.holding(parts.isEmpty() ? List.of(Term.TRUE) : parts);
        parts.forEach(job::requireEncodable);
        Shape.Fields fields = new ColumnPlanner(job, rows.columns).carrierOf(sent);
        Variable row = new Variable("row", Type.of(fields));
        Iterator<Shape.Field> field = fields.fields().iterator();
        Term value = withParts(
                whole, bound, part -> new Term.Retype(Term.Field.of(new Term.Ref(row), field.next()), part.type()));
        Term list = selected(rows, sent, Type.listOf(row.type()));
        return onDriver.apply(List.of(new Step.Scan(row, list, Origin.NOWHERE)), value);
    }

    /**
     * Changes each part of a result that the executors compute. The driver makes the objects, which Spark need not know,
     * and does the arithmetic on decimals, whose digits a column might not hold.
     */
    private Term withParts(Term term, Set<Variable> bound, UnaryOperator<Term> change) {
        if (job.rowVariablesIn(term).stream().allMatch(bound::contains) && PureCalls.areAllIn(term)) {
            return term;
        }
        boolean isForDriver = !Encodable.allows(term.type())
                || Terms.reads(term, bound)
                || term instanceof Term.Construct
                || term instanceof Term.RecordOf
                || term instanceof Term.Require
                || term instanceof Term.Retype
                || (ColumnPlanner.mayBeInexact(term) && PureCalls.areAllIn(term));
        if (!isForDriver || (term instanceof Term.Ref && !Terms.reads(term, bound))) {
            return change.apply(term);
        }
        // What a choice or a loop may skip must not fail on the executors, so only its paths come from there.
        bound.addAll(term.binds());
        boolean maySkip = term instanceof Term.If || term instanceof Term.Default || term instanceof Query;
        return term.map(part -> maySkip ? withPaths(part, bound, change) : withParts(part, bound, change));
    }

    private Term withPaths(Term term, Set<Variable> bound, UnaryOperator<Term> change) {
        if (term instanceof Membership membership) {
            return withPaths(membership.asQuery(), bound, change);
        }
        if (Terms.isPath(term) || (term instanceof Term.IsPresent test && Terms.isPath(test.operand()))) {
            return withParts(term, bound, change);
        }
        bound.addAll(term.binds());
        return term.map(part -> withPaths(part, bound, change));
    }
}
