package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.SparkProblems;
import dev.mochiquery.processor.ir.PerWindow;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.type.JavaClass;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Cuts rows into windows by their events' times. The start of its window is a row's partition. */
final class WindowPlanner {
    private final Job job;

    WindowPlanner(Job job) {
        this.job = job;
    }

    /** Whether it is the key that groups the rows of a {@link Windowed}. */
    static boolean isWindow(Step.Bind key) {
        JavaClass type = key.variable().type().javaClass();
        return type != null && type.name().equals(RuntimeClass.PANE);
    }

    Relation rowsOf(Variable variable, WindowInput input) {
        if (input.time() == null) {
            throw new Abort(SparkProblems.cannotRun(
                    input.origin().orElse(job.planner.method.text()),
                    "A window of a number of rows",
                    "Cut by time, as in 'window 60s by e.at', or group by row_number() over an order."));
        }
        Relation rows = new SourcePlanner(job).scan(input.event(), job.resolved(input.list()));
        Term time = StepPlanner.column(rows, input.time(), ColumnPlanner::value).code();
        Term step = millis(input.every() == null ? input.size() : input.every(), input);
        Term starts = runtime("windowStarts", on(time, "cast", text("long")), millis(input.size(), input), step);
        rows.partition = List.of(rows.add("windowStart", starts));
        job.lastWindow = input;
        return SourcePlanner.selecting(rows, variable, new Term.Ref(input.event()));
    }

    private Term millis(Term length, WindowInput input) {
        return runtime("millis", job.fromDriver(length, "A window's length"), new SparkCall.Site(input.origin()));
    }

    void group(Relation rows, Step.Group group) {
        new GroupPlanner(rows).aggregate(List.of(), group.aggregations(), false);
        bindTimes(rows, group.keys().get(0).variable(), Objects.requireNonNull(job.lastWindow));
        close(rows);
    }

    Relation plan(Variable variable, PerWindow windows) {
        windows.inputs().forEach(input -> job.windows.put(input.rows(), input));
        Term inner = Terms.bare(windows.query());
        if (!(inner instanceof Query query) || inner instanceof Query.Reduce) {
            throw job.refuse(inner, "This query of each window", "Use 'window … into w', and aggregate w.");
        }
        Relation rows = null;
        for (int at = 0; at < query.steps().size(); at++) {
            rows = new StepPlanner(job).run(rows, query.steps().subList(at, at + 1));
            bindTimes(rows, windows.pane(), windows.inputs().get(0));
        }
        Relation all = Objects.requireNonNull(rows);
        if (query instanceof Query.Fold fold) {
            new GroupPlanner(all).aggregate(List.of(), fold.aggregations(), false);
            bindTimes(all, windows.pane(), windows.inputs().get(0));
        }
        SourcePlanner.selecting(
                all, variable, query instanceof Query.Fold fold ? fold.result() : ((Query.Collect) query).select());
        close(all);
        return all;
    }

    private void bindTimes(Relation rows, Variable pane, WindowInput input) {
        Term start = rows.partitionColumns().get(0);
        Map.of("start", start, "end", on(start, "plus", millis(input.size(), input)))
                .forEach((name, millis) -> rows.columns.put(
                        List.of(new Term.Ref(pane), name),
                        new Col(function("timestamp_millis", millis), false, false)));
    }

    /** Windows come in the order of their times. */
    private static void close(Relation rows) {
        rows.sortBy(rows.partitionColumns());
        rows.partition = List.of();
    }
}
