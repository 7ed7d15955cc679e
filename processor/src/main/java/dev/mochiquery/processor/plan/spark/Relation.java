package dev.mochiquery.processor.plan.spark;

import com.palantir.javapoet.ClassName;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A {@code Dataset<Row>} being built, and the columns that the query's variables are in. */
final class Relation {
    /** The key in {@link #columns} of whether a row that is held field by field is there. */
    record IsThere(Variable row) {}

    /** Each value in the column {@code key} is also in the other rows' {@code otherKey}. */
    record KeyFilter(Term key, Relation other, Term otherKey) {}

    final Job job;

    /** By {@link Terms#identity} of a variable or of one of its fields, or by a {@link IsThere}. */
    final Map<Object, Col> columns = new LinkedHashMap<>();

    /** Empty while the rows have no order. Spark sorts by them only where the order is needed. */
    List<Term> order = List.of();

    /** The columns within whose values each step works: those that tie a subquery to its row, or a window's start. */
    List<String> partition = List.of();

    /** Those of the columns that a subquery has from its outer row. They are in the partition, so a grouping keeps them. */
    final Map<Object, Col> given = new HashMap<>();

    /** The semi-joins by one key that all rows have passed. */
    final List<KeyFilter> keyFilters = new ArrayList<>();

    private Term rows;
    private boolean isSorted;

    Relation(Job job, String name, Term rows) {
        this.job = job;
        this.rows = job.declare(name, rows);
    }

    Term rows() {
        return rows;
    }

    /** Goes on with what a method of the Dataset gives. */
    void then(String name, String method, Term... arguments) {
        become(name, SparkCall.on(rows, method, arguments));
    }

    void become(String name, Term other) {
        rows = job.declare(name, other);
        isSorted = false;
    }

    /** Returns the name of the new column. */
    String add(String hint, Term column) {
        String name = job.newName(hint);
        boolean wasSorted = isSorted;
        then(Names.compound("with", name), "withColumn", SparkCall.text(name), column);
        isSorted = wasSorted;
        return name;
    }

    /** The same value as a column of its own, which is computed once, and is null for a row that an outer join lacks. */
    Col stored(String hint, Col value) {
        return value.isNamed() ? value : value.with(SparkCall.column(add(hint, value.code())));
    }

    /** The name of a column that holds the value. */
    String nameOf(String hint, Col value) {
        return value.isNamed()
                ? String.valueOf(((Term.Constant) value.code().children().get(0)).value())
                : add(hint, value.code());
    }

    void bind(Variable variable, Col value) {
        columns.put(new Term.Ref(variable), value);
    }

    List<Term> partitionColumns() {
        return Terms.each(partition, SparkCall::column);
    }

    void sortBy(List<Term> keys) {
        order = Terms.concat(keys, order);
        isSorted = false;
    }

    /** Puts the rows in their order, if they have one. */
    void sort() {
        if (!order.isEmpty() && !isSorted) {
            become("sorted", SparkCall.on(rows, "orderBy", order));
            isSorted = true;
        }
    }

    void keepSorted() {
        isSorted = true;
    }

    /** A number that ascends as the rows do. It is found without bringing them all to one machine. */
    Term position() {
        sort();
        Term position = SparkCall.column(add("position", SparkCall.function("monotonically_increasing_id")));
        order = List.of(position);
        return position;
    }

    /** A window of the rows that agree in the partition and in some more columns. */
    Term window(List<Term> keys, List<Term> sortKeys) {
        Term spec = new SparkCall(
                ClassName.get("org.apache.spark.sql.expressions", "Window"),
                "partitionBy",
                Terms.concat(partitionColumns(), keys),
                SparkCall.COLUMN);
        return sortKeys.isEmpty() ? spec : SparkCall.on(spec, "orderBy", sortKeys);
    }

    /** Each row's number, from one on, among those that agree in the keys. Without an order, any row may be first. */
    Term rowNumber(List<Term> keys) {
        Term spec = window(keys, order.isEmpty() ? List.of(SparkCall.function("lit", Term.Constant.of(0))) : order);
        return SparkCall.column(add("rowNumber", SparkCall.on(SparkCall.function("row_number"), "over", spec)));
    }

    void filter(Term condition) {
        then("filtered", "filter", condition);
    }

    /** Prepares for a join in which its rows may be missing. */
    void mayBeMissing() {
        Col marker = null;
        for (Map.Entry<Object, Col> entry : columns.entrySet()) {
            Col value = entry.getValue();
            if (entry.getKey() instanceof IsThere && !value.canBeNull()) {
                marker = marker == null ? stored("isThere", value) : marker;
                value = marker;
            }
            entry.setValue(stored("value", value).nullable(true));
        }
    }

    /** For conditions that Spark may test in any order, and as early as it can. */
    void where(List<Term> conditions) {
        become("filtered", SparkCall.rows("where", Terms.concat(List.of(rows), conditions)));
    }

    /** {@code kind} is as Spark names it. */
    void join(Relation right, List<Term> conditions, String kind) {
        if (!kind.equals("inner")) {
            then("joined", "join", right.rows, SparkCall.all(conditions), SparkCall.text(kind));
        } else if (conditions.isEmpty()) {
            then("pairs", "join", right.rows);
        } else {
            then("joined", "join", right.rows, SparkCall.all(conditions));
        }
    }

    /** A copy to translate a condition in, which sees the columns of both. */
    Map<Object, Col> columnsWith(Relation other) {
        Map<Object, Col> both = new LinkedHashMap<>(columns);
        both.putAll(other.columns);
        return both;
    }
}
