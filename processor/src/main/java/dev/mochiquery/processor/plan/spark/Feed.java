package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.on;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.OrNone;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What the rows give one aggregation, after the steps on their way to it. */
final class Feed {
    private final Relation rows;
    private final Job job;
    private final boolean isFramed;
    private final Aggregation aggregation;
    private final Aggregate aggregate;
    private final List<Term> conditions = new ArrayList<>();
    private final List<Term> arguments;
    private boolean isDistinct;

    /** The key, where rows are counted once for each of its values, and so for none too. */
    private @Nullable Term countedKey;

    /** Whether a row has failed, where that must not show until the result is read. */
    private @Nullable Term failed;

    Feed(Relation rows, Aggregation aggregation, boolean isFramed) {
        this.rows = rows;
        this.isFramed = isFramed;
        job = rows.job;
        this.aggregation = aggregation;
        aggregate = aggregation.aggregate();
        Map<Variable, Term> names = new HashMap<>();
        for (Step step : aggregation.steps()) {
            if (step instanceof Step.Bind bind) {
                names.put(bind.variable(), Terms.substitute(bind.value(), names));
            } else if (step instanceof Step.Filter filter && !isDistinct) {
                conditions.add(Terms.substitute(filter.condition(), names));
            } else if (step instanceof Step.Distinct distinct && countsRows() && !isDistinct) {
                isDistinct = true;
                countedKey = job.resolved(Terms.substitute(distinct.key(), names));
            } else if (step instanceof Step.Distinct distinct && takesDistinct(distinct) && countedKey == null) {
                isDistinct = true;
            } else {
                throw job.refuse(
                        aggregation,
                        "This aggregate of distinct values",
                        "Select the distinct values in a subquery first.");
            }
        }
        arguments = Terms.each(aggregation.arguments(), argument -> job.resolved(Terms.substitute(argument, names)));
    }

    private boolean countsRows() {
        return !isFramed
                && aggregate == Summary.COUNT
                && aggregation.arguments().get(0).equals(Term.TRUE);
    }

    private boolean takesDistinct(Step.Distinct distinct) {
        return !isFramed
                && (aggregate == Summary.COUNT || aggregate == Summary.SUM)
                && Terms.identity(distinct.key())
                        .equals(Terms.identity(aggregation.arguments().get(0)));
    }

    Term argument(int index) {
        return arguments.get(index);
    }

    boolean isDistinct() {
        return isDistinct;
    }

    @Nullable
    Term countedKey() {
        return countedKey;
    }

    /** Null unless a column that was asked for can fail. */
    @Nullable
    Term failed() {
        return failed;
    }

    /** Null for a row that the steps drop. */
    Term column(Term value, BiFunction<ColumnPlanner, Term, Col> form) {
        Type optional = value.type().with(Presence.OPTIONAL);
        Term fed = conditions.isEmpty()
                ? value
                : new Term.If(Terms.all(conditions), value, Term.Constant.none(optional), optional);
        fed = new SubqueryPlanner(rows).joinedIn(fed);
        if (aggregation.defersFailure() && Terms.canFail(fed)) {
            Term attempt = new OrNone(Term.RecordOf.holding(List.of(fed)));
            failed = on(StepPlanner.column(rows, attempt, ColumnPlanner::value).code(), "isNull");
            fed = new OrNone(fed);
        }
        return StepPlanner.column(rows, fed, form).code();
    }

    Term value() {
        return column(arguments.get(0), ColumnPlanner::value);
    }

    /** A value that is none, in a struct that is not, for an aggregate that keeps nones. */
    Term wrapped(Term value) {
        return column(new Term.RecordOf(List.of(new Term.RecordOf.Entry("value", value))), ColumnPlanner::value);
    }
}
