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
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.OrNone;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns aggregations into Spark's aggregate functions, and their variables into what finishes each of those. A finish
 * gives the aggregate of no rows where its columns are null, as they are for a row that a subquery has no match for.
 */
final class AggregatePlanner {
    private final Relation rows;
    private final Job job;

    /** By the name of its column. */
    final Map<String, Term> functions = new LinkedHashMap<>();

    final Map<Variable, Col> results = new LinkedHashMap<>();

    /** Within a window, Spark's frames are in order already. */
    private final boolean isFramed;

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
        Feed feed = new Feed(aggregation);
        Col result = feed.result();
        if (feed.failed != null) {
            Term failed = computed("failed", function("bool_or", feed.failed));
            result = result.with(runtime("unless", failed, result.code(), feed.encoder(), feed.site()))
                    .failing(true);
        }
        results.put(aggregation.variable(), result);
    }

    private static Term zero() {
        return function("lit", Term.Constant.of(0));
    }

    /** What the rows give one aggregation. */
    private final class Feed {
        private final Aggregation aggregation;
        private final Aggregate aggregate;
        private final Type type;
        private final List<Term> conditions = new ArrayList<>();
        private final List<Term> arguments;
        private boolean isDistinct;

        /** The key, where rows are counted once for each of its values, and so for none too. */
        private @Nullable Term countedKey;

        /** Whether a row has failed, where that must not show until the result is read. */
        private @Nullable Term failed;

        Feed(Aggregation aggregation) {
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
            arguments =
                    Terms.each(aggregation.arguments(), argument -> job.resolved(Terms.substitute(argument, names)));
            type = arguments.get(0).type();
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

        Term encoder() {
            return new SparkCall.EncoderFor(aggregation.variable().type());
        }

        Term site() {
            return new SparkCall.Site(aggregation.origin());
        }

        /** Null for a row that the steps drop. */
        private Term column(Term value, BiFunction<ColumnPlanner, Term, Col> form) {
            Type optional = value.type().with(Presence.OPTIONAL);
            Term fed = conditions.isEmpty()
                    ? value
                    : new Term.If(Terms.all(conditions), value, Term.Constant.none(optional), optional);
            fed = new SubqueryPlanner(rows).joinedIn(fed);
            if (aggregation.defersFailure() && Terms.canFail(fed)) {
                Term attempt = new OrNone(Term.RecordOf.holding(List.of(fed)));
                failed = on(
                        StepPlanner.column(rows, attempt, ColumnPlanner::value).code(), "isNull");
                fed = new OrNone(fed);
            }
            return StepPlanner.column(rows, fed, form).code();
        }

        private Term value() {
            return column(arguments.get(0), ColumnPlanner::value);
        }

        /** A value that is none, in a struct that is not, for an aggregate that keeps nones. */
        private Term wrapped(Term value) {
            return column(new Term.RecordOf(List.of(new Term.RecordOf.Entry("value", value))), ColumnPlanner::value);
        }

        private Term unwrapped(Term struct) {
            return on(struct, "getField", text("value"));
        }

        private Term computed(Term function) {
            return AggregatePlanner.this.computed(aggregate.label(), function);
        }

        private Col optional(Term function) {
            return new Col(computed(function), true, false);
        }

        private Col orElse(Term result, Term ofNothing) {
            return new Col(function("coalesce", result, ofNothing), false, false);
        }

        Col result() {
            if (aggregate instanceof Summary summary) {
                return switch (summary) {
                    case COUNT -> orElse(computed(count()), on(zero(), "cast", text("long")));
                    case SUM -> sum();
                    case AVG -> mean();
                    case MIN, MAX ->
                        Encodable.isOrdered(type)
                                ? optional(function(aggregate.label(), value()))
                                : best(arguments.get(0));
                };
            } else if (aggregate instanceof Statistic statistic) {
                return statistic(statistic);
            } else if (aggregate instanceof BestBy) {
                return best(arguments.get(1));
            } else if (aggregate == Joining.JOIN) {
                requireOrder();
                Term separator = new ColumnPlanner(job, Map.of())
                        .value(job.fromDriver(arguments.get(1), "A separator"))
                        .code();
                return orElse(
                        function("call_function", text("array_join"), list(), separator), function("lit", text("")));
            }
            return gathered((Gathering) aggregate);
        }

        private Term count() {
            Term counted = arguments.get(0);
            if (countedKey != null) {
                // Spark would skip a key that is null, but not a struct that holds it.
                Term struct = function("struct", column(countedKey, ColumnPlanner::key));
                return function("count_distinct", function("when", column(Term.TRUE, ColumnPlanner::value), struct));
            } else if (isDistinct) {
                return function("count_distinct", column(counted, ColumnPlanner::key));
            }
            Term one = new Term.If(
                    new Term.IsPresent(counted),
                    Term.TRUE,
                    Term.Constant.none(Type.BOOL),
                    Type.BOOL.with(Presence.OPTIONAL));
            return function("count", column(Encodable.isLeaf(type) ? counted : one, ColumnPlanner::value));
        }

        /** A sum of longs is taken in decimals, since only its total has to fit. */
        private Term exactSum(Term value) {
            boolean isLong = type.shape() instanceof Shape.Int range && !range.fitsIn(Shape.Int.INT);
            Term addend = isLong || (isDistinct && type.isInt()) ? on(value, "cast", text("decimal(20,0)")) : value;
            return computed(function(isDistinct ? "sum_distinct" : "try_sum", addend));
        }

        private Col sum() {
            Term value = value();
            if (type.isFloat()) {
                return orElse(
                        computed(function(isDistinct ? "sum_distinct" : "sum", value)),
                        on(zero(), "cast", text("double")));
            }
            return new Col(
                    runtime("total", exactSum(value), computed(function("count", value)), encoder(), site()),
                    false,
                    true);
        }

        private Col mean() {
            Term value = value();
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
            results.put(sum, total);
            results.put(rowCount, new Col(count, true, false));
            Term divisor = Term.Apply.of(
                    Conversion.INT_TO_DECIMAL,
                    List.of(new Term.Ref(rowCount)),
                    Shape.Basic.DECIMAL,
                    aggregation.origin());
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
            Term value = value();
            if (statistic != Statistic.PERCENTILE) {
                String name = statistic.label().replace("variance", "var") + (statistic.isOfSample() ? "_samp" : "");
                Term spread = computed(function(name, value));
                Term enough =
                        on(computed(function("count", value)), "gt", Term.Constant.of(statistic.isOfSample() ? 1 : 0));
                return new Col(function("when", enough, spread), true, false);
            } else if (type.is(Shape.Basic.DECIMAL)) {
                throw job.refuse(aggregation, "A percentile of decimals", "Take it of their floats, with 'as float'.");
            }
            Term fraction = job.fromDriver(arguments.get(1), "A percentile's fraction");
            return optional(function("percentile", value, runtime("fraction", fraction, site())));
        }

        /** Of the rows with the least or the greatest key, the first if they have an order. */
        private Col best(Term element) {
            Term key = ColumnPlanner.mayBeInexact(arguments.get(0))
                    ? column(arguments.get(0), ColumnPlanner::decimalOrder)
                    : value();
            boolean isLeast = aggregate == Summary.MIN || aggregate == BestBy.MIN_BY;
            List<Term> leaves = new ArrayList<>();
            for (Term leaf :
                    new ColumnPlanner(job, rows.columns).sortKeys(new Col(key, true, false), type, arguments.get(0))) {
                // In a struct, Spark puts null first.
                leaves.addAll(List.of(on(leaf, "isNull"), leaf));
            }
            if (!rows.order.isEmpty() && !isFramed) {
                leaves.add(isLeast ? position() : function("negate", position()));
            }
            Term order = function("when", on(key, "isNotNull"), function("struct", leaves));
            return optional(function(isLeast ? "min_by" : "max_by", column(element, ColumnPlanner::value), order));
        }

        private void requireOrder() {
            if (rows.order.isEmpty() && !isFramed) {
                throw job.needsOrder(aggregation, "'" + aggregate.label() + "'");
            }
        }

        private Term list() {
            Term entry = wrapped(arguments.get(0));
            if (rows.order.isEmpty() || isFramed) {
                return unwrapped(computed(function("collect_list", entry)));
            }
            return runtime(
                    "inOrder",
                    computed(function("collect_list", on(entry, "withField", text("position"), position()))));
        }

        private Col gathered(Gathering gathering) {
            return switch (gathering) {
                case LIST -> new Col(function("coalesce", list(), function("array")), false, false);
                case EXISTS ->
                    orElse(
                            computed(function("bool_or", column(Term.TRUE, ColumnPlanner::value))),
                            function("lit", Term.FALSE));
                case FIRST, LAST -> end(gathering == Gathering.FIRST);
                case ONLY, ONLY_OR_NONE -> {
                    Term entry = wrapped(arguments.get(0));
                    Term only = unwrapped(computed(function("first", entry, Term.TRUE)));
                    Term mayBeNone = gathering == Gathering.ONLY ? Term.FALSE : Term.TRUE;
                    yield new Col(
                            runtime("only", only, computed(function("count", entry)), mayBeNone, encoder(), site()),
                            true,
                            true);
                }
            };
        }

        private Col end(boolean isFirst) {
            requireOrder();
            Term entry = wrapped(arguments.get(0));
            Term found = isFramed
                    ? function(isFirst ? "first" : "last", entry, Term.TRUE)
                    : function(
                            isFirst ? "min_by" : "max_by", entry, function("when", on(entry, "isNotNull"), position()));
            return new Col(unwrapped(computed(found)), true, false);
        }
    }
}
