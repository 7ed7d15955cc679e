package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import java.util.Objects;

/** Gives a relation the columns of some analytic functions. */
final class AnalysisPlanner {
    private static final ClassName WINDOW = ClassName.get("org.apache.spark.sql.expressions", "Window");

    private final Relation rows;
    private final Job job;

    AnalysisPlanner(Relation rows) {
        this.rows = rows;
        job = rows.job;
    }

    void add(Analysis analysis) {
        List<Term> partition = Terms.each(
                analysis.partition(),
                key -> rows.stored("key", StepPlanner.column(rows, key, ColumnPlanner::key))
                        .code());
        List<Term> ownOrder = StepPlanner.sortKeys(rows, analysis.order());
        // Rows that tie keep the order that they have.
        List<Term> fullOrder = Terms.concat(ownOrder, rows.order);
        Term byOwnOrder = rows.window(partition, ownOrder);
        Term byFullOrder = rows.window(partition, fullOrder);
        for (Analytic function : analysis.functions()) {
            if (function instanceof Analytic.Framed framed && !dependsOnOrder(framed)) {
                framed(
                        framed,
                        framed.frame().equals(Frame.WHOLE_PARTITION) || ownOrder.isEmpty()
                                ? rows.window(partition, List.of())
                                : byOwnOrder);
            } else if (fullOrder.isEmpty()) {
                throw job.needsOrder(function, "This analytic function");
            } else if (function instanceof Analytic.Rank rank) {
                rank(rank, rank.ranking().treatsTiesAlike() ? byOwnOrder : byFullOrder);
            } else if (function instanceof Analytic.Neighbour neighbour) {
                neighbour(neighbour, byFullOrder);
            } else {
                Analytic.Framed framed = (Analytic.Framed) function;
                framed(framed, framed.frame().equals(Frame.THROUGH_TIES) ? byOwnOrder : byFullOrder);
            }
        }
    }

    private static boolean dependsOnOrder(Analytic.Framed framed) {
        return framed.aggregation().aggregate() instanceof Gathering
                || !List.of(Frame.WHOLE_PARTITION, Frame.THROUGH_TIES).contains(framed.frame());
    }

    private Term count(Term rowCount, String role) {
        return runtime("count", job.fromDriver(rowCount, role));
    }

    private void rank(Analytic.Rank rank, Term window) {
        List<Term> arguments = rank.tiles() == null
                ? List.of()
                : List.of(runtime(
                        "tiles", job.fromDriver(rank.tiles(), "A number of tiles"), new SparkCall.Site(rank.origin())));
        Term column = on(function(rank.ranking().label(), arguments), "over", window);
        rows.bind(rank.variable(), Col.named(rows.add(rank.variable().name(), column), false));
    }

    /** The fallback is for a row that is not there, and not for a value that is none. */
    private void neighbour(Analytic.Neighbour neighbour, Term window) {
        Term value = function(
                "struct",
                SparkCall.named(
                        StepPlanner.column(rows, neighbour.value(), ColumnPlanner::value)
                                .code(),
                        "value"));
        Term shifted = function(neighbour.looksBack() ? "lag" : "lead", value, count(neighbour.offset(), "An offset"));
        Term other = SparkCall.column(rows.add(neighbour.variable().name(), on(shifted, "over", window)));
        Col fallback = StepPlanner.column(rows, neighbour.fallback(), ColumnPlanner::value);
        Term found = function("when", on(other, "isNotNull"), on(other, "getField", text("value")));
        rows.bind(neighbour.variable(), new Col(on(found, "otherwise", fallback.code()), true, fallback.canFail()));
    }

    private void framed(Analytic.Framed framed, Term window) {
        Frame frame = framed.frame();
        // Spark's own frame, in an order, goes through the ties.
        Term spec = frame.equals(Frame.THROUGH_TIES)
                ? window
                : on(window, "rowsBetween", distance(frame.start()), distance(frame.end()));
        AggregatePlanner planner = new AggregatePlanner(rows, true);
        planner.add(framed.aggregation());
        planner.functions.forEach(
                (name, function) -> rows.then("framed", "withColumn", text(name), on(function, "over", spec)));
        planner.results.forEach(rows::bind);
    }

    private Term distance(Frame.Bound bound) {
        return switch (bound.reach()) {
            case UNBOUNDED_PRECEDING -> new SparkCall(WINDOW, "unboundedPreceding", List.of(), TypeName.LONG);
            case UNBOUNDED_FOLLOWING -> new SparkCall(WINDOW, "unboundedFollowing", List.of(), TypeName.LONG);
            case CURRENT_ROW, LAST_TIE -> Term.Constant.of(0);
            case PRECEDING, FOLLOWING ->
                runtime(
                        "distance",
                        job.fromDriver(Objects.requireNonNull(bound.rows()), "A frame's bound"),
                        bound.reach() == Frame.Reach.PRECEDING ? Term.TRUE : Term.FALSE);
        };
    }
}
