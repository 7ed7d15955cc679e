package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the aggregate functions of one grouping or frame, and the columns that finish its aggregations. */
final class AggregatePlanner {
    private final Relation rows;
    private final Job job;

    /** By the name of its column. */
    final Map<String, Term> functions = new LinkedHashMap<>();

    final Map<Variable, Col> results = new LinkedHashMap<>();

    /** Within a window, Spark's frames are in order already. */
    final boolean isFramed;

    private @Nullable Term position;

    AggregatePlanner(Relation rows, boolean isFramed) {
        this.rows = rows;
        this.isFramed = isFramed;
        job = rows.job;
    }

    Term computed(String hint, Term function) {
        String name = job.newName(hint);
        functions.put(name, function);
        return SparkCall.column(name);
    }

    Term position() {
        if (position == null) {
            position = rows.position();
        }
        return position;
    }

    void add(Aggregation aggregation) {
        results.put(aggregation.variable(), new AggregateForm(this, rows, aggregation).result());
    }
}
