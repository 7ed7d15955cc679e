package dev.mochiquery.processor.plan.spark;

import static dev.mochiquery.processor.plan.spark.SparkCall.function;
import static dev.mochiquery.processor.plan.spark.SparkCall.on;
import static dev.mochiquery.processor.plan.spark.SparkCall.runtime;
import static dev.mochiquery.processor.plan.spark.SparkCall.text;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.builtin.BestBy;
import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.Joining;
import dev.mochiquery.processor.builtin.Statistic;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One aggregation as Spark's aggregate functions, and the column that finishes it. That gives the aggregate of no rows
 * where the functions' columns are null, as they are for a row that a subquery has no match for.
 */
final class AggregateForm {
    private final AggregatePlanner planner;
    private final Relation rows;
    private final Job job;
    private final Aggregation aggregation;
    private final Aggregate aggregate;
    private final Feed feed;
    private final Type type;

    AggregateForm(AggregatePlanner planner, Relation rows, Aggregation aggregation) {
        this.planner = planner;
        this.rows = rows;
        this.aggregation = aggregation;
        job = rows.job;
        aggregate = aggregation.aggregate();
        feed = new Feed(rows, aggregation, planner.isFramed);
        type = feed.argument(0).type();
    }

    Col result() {
        Col result = finish();
        Term rowFailed = feed.failed();
        if (rowFailed == null) {
            return result;
        }
        Term anyFailed = planner.computed("failed", function("bool_or", rowFailed));
        return result.with(runtime("unless", anyFailed, result.code(), encoder(), site()))
                .failing(true);
    }

    private Term encoder() {
        return new SparkCall.EncoderFor(aggregation.variable().type());
    }

    private Term site() {
        return new SparkCall.Site(aggregation.origin());
    }

    private Term unwrapped(Term struct) {
        return on(struct, "getField", text("value"));
    }

    private Term computed(Term function) {
        return planner.computed(aggregate.label(), function);
    }

    private Col optional(Term function) {
        return new Col(computed(function), true, false);
    }

    private Col orElse(Term result, Term ofNothing) {
        return new Col(function("coalesce", result, ofNothing), false, false);
    }

    private Col finish() {
        if (aggregate instanceof Summary summary) {
            return switch (summary) {
                case COUNT -> orElse(computed(count()), on(function("lit", Term.Constant.of(0)), "cast", text("long")));
                case SUM -> sum();
                case AVG -> mean();
                case MIN, MAX ->
                    Encodable.isOrdered(type)
                            ? optional(function(aggregate.label(), feed.value()))
                            : best(feed.argument(0));
                default -> throw unknown();
            };
        } else if (aggregate instanceof Statistic statistic) {
            return statistic(statistic);
        } else if (aggregate instanceof BestBy) {
            return best(feed.argument(1));
        } else if (aggregate == Joining.JOIN) {
            requireOrder();
            Term separator = new ColumnPlanner(job, Map.of())
                    .value(job.fromDriver(feed.argument(1), "A separator"))
                    .code();
            return orElse(function("call_function", text("array_join"), list(), separator), function("lit", text("")));
        } else if (aggregate instanceof Gathering gathering) {
            return gathered(gathering);
        }
        throw unknown();
    }

    /** An aggregate needs no form here: without one, it runs everywhere but on Spark. */
    private Abort unknown() {
        return job.refuse(aggregation, "'" + aggregate.label() + "'", "Return the rows, and take it of those.");
    }

    private Term count() {
        Term counted = feed.argument(0);
        Term countedKey = feed.countedKey();
        if (countedKey != null) {
            // Spark would skip a key that is null, but not a struct that holds it.
            Term struct = function("struct", feed.column(countedKey, ColumnPlanner::key));
            return function("count_distinct", function("when", feed.column(Term.TRUE, ColumnPlanner::value), struct));
        } else if (feed.isDistinct()) {
            return function("count_distinct", feed.column(counted, ColumnPlanner::key));
        }
        Term one = new Term.If(
                new Term.IsPresent(counted),
                Term.TRUE,
                Term.Constant.none(Type.BOOL),
                Type.BOOL.with(Presence.OPTIONAL));
        return function("count", feed.column(Encodable.isLeaf(type) ? counted : one, ColumnPlanner::value));
    }

    /** A sum of longs is taken in decimals, since only its total has to fit. */
    private Term exactSum(Term value) {
        boolean isLong = type.shape() instanceof Shape.Int range && !range.fitsIn(Shape.Int.INT);
        Term addend = isLong || (feed.isDistinct() && type.isInt()) ? on(value, "cast", text("decimal(20,0)")) : value;
        return computed(function(feed.isDistinct() ? "sum_distinct" : "try_sum", addend));
    }

    private Col sum() {
        Term value = feed.value();
        if (type.isFloat()) {
            return orElse(
                    computed(function(feed.isDistinct() ? "sum_distinct" : "sum", value)),
                    function("lit", new Term.Constant(BigDecimal.ZERO, Type.FLOAT)));
        }
        return new Col(
                runtime("total", exactSum(value), computed(function("count", value)), encoder(), site()), false, true);
    }

    private Col mean() {
        Term value = feed.value();
        if (type.isFloat() || (type.shape() instanceof Shape.Int range && range.fitsIn(Shape.Int.INT))) {
            return optional(function("avg", value));
        }
        Term count = computed(function("count", value));
        if (type.isInt()) {
            return new Col(function("try_divide", on(exactSum(value), "cast", text("double")), count), true, false);
        }
        // The quotient has more digits than a column, so it is worked out where it is used.
        Variable sum = job.newVariable("sum", Type.DECIMAL.with(Presence.OPTIONAL));
        Variable rowCount = job.newVariable("count", Type.COUNT.with(Presence.OPTIONAL));
        Col total = new Col(
                function(
                        "when",
                        on(count, "gt", Term.Constant.of(0)),
                        runtime("total", exactSum(value), count, encoder(), site())),
                true,
                true);
        planner.results.put(sum, total);
        planner.results.put(rowCount, new Col(count, true, false));
        Term divisor = Term.Apply.of(
                Conversion.INT_TO_DECIMAL, List.of(new Term.Ref(rowCount)), Shape.Basic.DECIMAL, aggregation.origin());
        job.define(
                aggregation.variable(),
                Term.Apply.of(
                        Arithmetic.DIVIDE,
                        List.of(new Term.Ref(sum), divisor),
                        Shape.Basic.DECIMAL,
                        aggregation.origin()));
        return total;
    }

    private Col statistic(Statistic statistic) {
        Term value = feed.value();
        if (statistic != Statistic.PERCENTILE) {
            String name = statistic.label().replace("variance", "var") + (statistic.isOfSample() ? "_samp" : "");
            Term spread = computed(function(name, value));
            Term enough =
                    on(computed(function("count", value)), "gt", Term.Constant.of(statistic.isOfSample() ? 1 : 0));
            return new Col(function("when", enough, spread), true, false);
        } else if (type.is(Shape.Basic.DECIMAL)) {
            throw job.refuse(aggregation, "A percentile of decimals", "Take it of their floats, with 'as float'.");
        }
        Term fraction = job.fromDriver(feed.argument(1), "A percentile's fraction");
        return optional(function("percentile", value, runtime("fraction", fraction, site())));
    }

    /** Of the rows with the least or the greatest key, the first if they have an order. */
    private Col best(Term element) {
        Term key = ColumnPlanner.mayBeInexact(feed.argument(0))
                ? feed.column(feed.argument(0), ColumnPlanner::decimalOrder)
                : feed.value();
        boolean isLeast = aggregate == Summary.MIN || aggregate == BestBy.MIN_BY;
        List<Term> leaves = new ArrayList<>();
        for (Term leaf :
                new ColumnPlanner(job, rows.columns).sortKeys(new Col(key, true, false), type, feed.argument(0))) {
            // In a struct, Spark puts null first.
            leaves.addAll(List.of(on(leaf, "isNull"), leaf));
        }
        if (!rows.order.isEmpty() && !planner.isFramed) {
            leaves.add(isLeast ? planner.position() : function("negate", planner.position()));
        }
        Term order = function("when", on(key, "isNotNull"), function("struct", leaves));
        return optional(function(isLeast ? "min_by" : "max_by", feed.column(element, ColumnPlanner::value), order));
    }

    private void requireOrder() {
        if (rows.order.isEmpty() && !planner.isFramed) {
            throw job.needsOrder(aggregation, "'" + aggregate.label() + "'");
        }
    }

    private Term list() {
        Term entry = feed.wrapped(feed.argument(0));
        if (rows.order.isEmpty() || planner.isFramed) {
            return unwrapped(computed(function("collect_list", entry)));
        }
        return runtime(
                "inOrder",
                computed(function("collect_list", on(entry, "withField", text("position"), planner.position()))));
    }

    private Col gathered(Gathering gathering) {
        return switch (gathering) {
            case LIST -> new Col(function("coalesce", list(), function("array")), false, false);
            case EXISTS ->
                orElse(
                        computed(function("bool_or", feed.column(Term.TRUE, ColumnPlanner::value))),
                        function("lit", Term.FALSE));
            case FIRST, LAST -> end(gathering == Gathering.FIRST);
            case ONLY, ONLY_OR_NONE -> {
                Term entry = feed.wrapped(feed.argument(0));
                Term only = unwrapped(computed(function("first", entry, Term.TRUE)));
                Term mayBeNone = gathering == Gathering.ONLY ? Term.FALSE : Term.TRUE;
                yield new Col(
                        runtime("only", only, computed(function("count", entry)), mayBeNone, encoder(), site()),
                        true,
                        true);
            }
            default -> throw unknown();
        };
    }

    private Col end(boolean isFirst) {
        requireOrder();
        Term entry = feed.wrapped(feed.argument(0));
        Term found = planner.isFramed
                ? function(isFirst ? "first" : "last", entry, Term.TRUE)
                : function(
                        isFirst ? "min_by" : "max_by",
                        entry,
                        function("when", on(entry, "isNotNull"), planner.position()));
        return new Col(unwrapped(computed(found)), true, false);
    }
}
