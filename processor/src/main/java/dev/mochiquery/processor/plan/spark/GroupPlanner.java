package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a relation one row for each group, or for each value of its partition. */
final class GroupPlanner {
    private final Relation rows;
    private final Job job;

    GroupPlanner(Relation rows) {
        this.rows = rows;
        job = rows.job;
    }

    void group(Step.Group group) {
        if (group.keys().size() == 1 && WindowPlanner.isWindow(group.keys().get(0))) {
            new WindowPlanner(job).group(rows, group);
            return;
        }
        Map<Variable, Col> keys = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (Step.Bind key : group.keys()) {
            Col value = StepPlanner.column(rows, key.value(), ColumnPlanner::key);
            names.add(rows.nameOf(key.variable().name(), value));
            keys.put(key.variable(), Col.named(names.get(names.size() - 1), value.canBeNull()));
        }
        keys.forEach(rows::bind);
        aggregate(names, group.aggregations(), !rows.order.isEmpty());
        keys.forEach(rows::bind);
    }

    /** Afterwards the relation binds only the aggregations. */
    void aggregate(List<String> keys, List<Aggregation> aggregations, boolean keepsOrder) {
        AggregatePlanner planner = new AggregatePlanner(rows, false);
        aggregations.forEach(planner::add);
        List<Term> order =
                keepsOrder ? List.of(planner.computed("position", function("min", planner.position()))) : List.of();
        List<Term> columns = Terms.concat(rows.partition, keys).stream()
                .distinct()
                .map(SparkCall::column)
                .toList();
        if (planner.functions.isEmpty() && !columns.isEmpty()) {
            rows.become("groups", on(on(rows.rows(), "select", columns), "distinct"));
        } else {
            if (planner.functions.isEmpty()) {
                planner.computed("count", function("count", function("lit", Term.TRUE)));
            }
            List<Term> functions = new ArrayList<>();
            planner.functions.forEach((name, function) -> functions.add(SparkCall.named(function, name)));
            rows.become("groups", on(on(rows.rows(), "groupBy", columns), "agg", functions));
        }
        rows.order = order;
        rows.columns.clear();
        rows.columns.putAll(rows.given);
        planner.results.forEach(rows::bind);
    }
}
