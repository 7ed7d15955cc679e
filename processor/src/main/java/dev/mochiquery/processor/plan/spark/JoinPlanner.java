package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Joins other rows to a relation, or keeps its rows by whether others match them. */
final class JoinPlanner {
    private final Relation left;
    private final Job job;

    JoinPlanner(Relation left) {
        this.left = left;
        job = left.job;
    }

    void join(Step.Join join) {
        StepPlanner steps = new StepPlanner(job);
        Term on = job.resolved(join.on());
        boolean isLateral = steps.dependsOnRow(job.resolved(join.right()));
        boolean hasSubquery = job.isDistributed(SubqueryPlanner.withoutLists(job, on));
        if (!isLateral && !hasSubquery) {
            join(steps.run(join.right().steps()), join.kind(), on);
        } else if (join.kind() == Step.JoinKind.INNER) {
            if (isLateral && !join.right().steps().stream().allMatch(SubqueryPlanner::isRowByRow)) {
                joinMatches(join, "explode");
                return;
            } else if (isLateral) {
                steps.run(left, join.right().steps());
            } else {
                join(steps.run(join.right().steps()), Step.JoinKind.INNER, Term.TRUE);
            }
            steps.filter(left, on);
        } else if (join.kind() == Step.JoinKind.LEFT) {
            joinMatches(join, "explode_outer");
        } else {
            throw job.refuse(
                    on, "A subquery in the condition of an outer join", "Compute it in a let, before the join.");
        }
    }

    /** Finds each row's matches as a list, for a side that depends on the row. */
    private void joinMatches(Step.Join join, String function) {
        List<Variable> variables = SparkPlanner.visibleAfter(join.right().steps());
        job.heldWhole.addAll(variables);
        Term.RecordOf all = Term.RecordOf.holding(Terms.each(variables, Term.Ref::new));
        Variable match = job.newVariable("match", all.type().with(Presence.OPTIONAL));
        List<Step> steps = Terms.concat(join.right().steps(), List.of(new Step.Filter(join.on())));
        StepPlanner.explode(left, match, new Query.Collect(steps, all, join.origin()), function);
        for (int i = 0; i < variables.size(); i++) {
            Term field = Term.Field.of(
                    new Term.Ref(match),
                    ((Shape.Fields) all.type().shape()).fields().get(i));
            left.bind(variables.get(i), new ColumnPlanner(job, left.columns).value(field));
        }
    }

    void join(Relation right, Step.JoinKind kind, Term on) {
        List<Term> sameWindow = samePartition(right);
        boolean isFull = kind == Step.JoinKind.FULL;
        if (isFull && left.partition.size() != right.partition.size()) {
            throw job.refuse(on, "An outer join that is tied to a row or to one side's windows", "Use a left join.");
        }
        List<Term> conditions = Terms.concat(sameWindow, condition(on, left.columnsWith(right)));
        if (kind != Step.JoinKind.INNER) {
            right.mayBeMissing();
        }
        if (isFull) {
            left.mayBeMissing();
            left.keyFilters.clear();
        }
        left.join(right, conditions, kind.name().toLowerCase(Locale.ROOT));
        left.columns.putAll(right.columns);
        left.order = isFull || left.order.isEmpty() ? List.of() : Terms.concat(left.order, right.order);
        if (isFull && !sameWindow.isEmpty()) {
            Term start = function(
                    "coalesce",
                    left.partitionColumns().get(0),
                    right.partitionColumns().get(0));
            left.partition = List.of(left.add("windowStart", start));
        } else if (left.partition.isEmpty()) {
            left.partition = right.partition;
        }
    }

    private List<Term> samePartition(Relation right) {
        return IntStream.range(0, Math.min(left.partition.size(), right.partition.size()))
                .mapToObj(i -> on(
                        left.partitionColumns().get(i),
                        "equalTo",
                        right.partitionColumns().get(i)))
                .toList();
    }

    List<Term> condition(Term on, Map<Object, Col> columns) {
        List<Term> parts = new ArrayList<>();
        for (Term part : Terms.conjuncts(SubqueryPlanner.withoutLists(job, on))) {
            Col test = new ColumnPlanner(job, columns).condition(part);
            boolean isGuarded = test.canFail() && !isKey(job, part) && !parts.isEmpty();
            parts.add(isGuarded ? runtime("after", SparkCall.all(parts), test.code()) : test.code());
        }
        return parts;
    }

    /** Whether it is an equality that ties two rows. Spark has to see it, or it would pair all the rows. */
    static boolean isKey(Job job, Term test) {
        if (!(Terms.bare(test) instanceof Term.Compare compare
                && compare.comparison().isEquality())) {
            return false;
        }
        Set<Variable> left = job.rowVariablesIn(compare.left());
        Set<Variable> right = job.rowVariablesIn(compare.right());
        return !left.isEmpty() && !right.isEmpty() && Collections.disjoint(left, right);
    }

    void keepBy(Step.SetFilter set) {
        Term list = job.resolved(set.other());
        if (new StepPlanner(job).dependsOnRow(list)) {
            throw job.refuse(list, "A set operator whose right side depends on the row", "Use 'in' or exists.");
        }
        Variable element = job.newVariable("other", list.type().element());
        Relation other = new SourcePlanner(job).scan(element, list);
        String key = left.nameOf("key", StepPlanner.column(left, set.key(), ColumnPlanner::key));
        Term otherKey = other.stored("key", new ColumnPlanner(job, other.columns).key(new Term.Ref(element)))
                .code();
        List<Term> same = new ArrayList<>(samePartition(other));
        same.add(on(SparkCall.column(key), "eqNullSafe", otherKey));
        if (set.all()) {
            // The nth of some equal rows has a match if the other side has n of them.
            other.order = List.of();
            same.add(on(left.rowNumber(List.of(SparkCall.column(key))), "equalTo", other.rowNumber(List.of(otherKey))));
        } else {
            StepPlanner.distinct(left, List.of(key));
        }
        left.join(other, same, set.keepsCommon() ? "left_semi" : "left_anti");
    }
}
