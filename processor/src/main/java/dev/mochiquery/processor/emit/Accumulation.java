package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.EXCEPTION;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Accumulator;
import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Split;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the aggregations of a group or a whole query, with one accumulator for each distinct thing to accumulate. */
final class Accumulation {
    /** The accumulators that take the same rows. A failure is deferred for one set of arguments at a time. */
    private record Feed(List<Step> steps, @Nullable List<Term> deferredArguments) {
        Step lastStep() {
            return steps.get(steps.size() - 1);
        }
    }

    record Input(Accumulator accumulator, List<Term> arguments) {}

    private final Emitter emitter;
    private final Cells cells;
    private final Condition paysToMask;
    private final Map<Feed, Map<List<Object>, Input>> feeds = new LinkedHashMap<>();

    /** By feed and by the steps from a {@code Distinct} on, since a feed may have two that are equal. */
    private final Map<List<Object>, KeyTable> seen = new HashMap<>();

    private final Map<Feed, DistinctValues> distinctValues = new LinkedHashMap<>();
    private final Map<Feed, Map.Entry<Condition, UncheckedSums>> unchecked = new HashMap<>();
    private final Map<Feed, Cells.Cell> failures = new LinkedHashMap<>();
    private final Map<Variable, BiFunction<Block, Code, Value>> results = new HashMap<>();

    Accumulation(
            Emitter emitter,
            List<Aggregation> aggregations,
            Cells cells,
            Cells.Variables tables,
            Block block,
            RowCount count) {
        this.emitter = emitter;
        this.cells = cells;
        paysToMask = MaskedFilter.paysFor(count, block);
        aggregations.forEach(each -> start(each, block.unit().representation(), count.isBounded()));
        for (Feed feed : feeds.keySet()) {
            for (int at = 0; at < feed.steps().size(); at++) {
                if (feed.steps().get(at) instanceof Step.Distinct distinct) {
                    // One table serves all groups, with the group's number as a part of the key.
                    Shape key = new Shape.Fields(List.of(
                            new Shape.Field("group", Type.of(Shape.Int.INT)),
                            new Shape.Field("value", distinct.key().type())));
                    Type type = cells instanceof Store
                            ? Type.of(key)
                            : distinct.key().type();
                    seen.put(
                            List.of(feed, feed.steps().subList(at, feed.steps().size())),
                            new KeyTable(block, type, "seen", tables, RowCount.SMALL));
                }
            }
        }
    }

    private void start(Aggregation aggregation, Representation representation, boolean hasFewRows) {
        Feed feed = new Feed(aggregation.steps(), aggregation.defersFailure() ? aggregation.arguments() : null);
        Map<List<Object>, Input> inputs = feeds.computeIfAbsent(feed, unused -> new LinkedHashMap<>());
        Code site = emitter.site(aggregation.origin());
        Aggregate.Finish finish = aggregation
                .aggregate()
                .start(new AggregateSetup(aggregation, site, cells, representation, hasFewRows, inputs));
        Cells.Cell failure = aggregation.defersFailure()
                ? failures.computeIfAbsent(feed, unused -> cells.declare(EXCEPTION, "failure"))
                : null;
        results.put(aggregation.variable(), (block, row) -> {
            if (failure != null) {
                block.require(Condition.notNull(failure.get(row)).not(), failure.get(row));
            }
            Value value = finish.read(block, row);
            return aggregation.variable().type().canBeNone() ? value : value.presentIf(Condition.TRUE);
        });
    }

    /** Call it before any row is added. It lets sums drop their checks if the steps give only rows of one table. */
    void useRanges(List<Step> steps, RowCount count, Row outer, Block prologue) {
        if (!steps.isEmpty()
                && steps.get(0) instanceof Step.Scan scan
                && scan.list() instanceof RowNumbers
                && steps.stream().skip(1).allMatch(step -> step instanceof Split || step instanceof Step.Filter)) {
            feeds.forEach((feed, inputs) -> UncheckedSums.of(emitter, scan.variable(), feed.steps(), inputs.values())
                    .filter(sums -> !failures.containsKey(feed))
                    .ifPresent(sums ->
                            unchecked.put(feed, Map.entry(sums.isSafe(count.size(), outer, prologue), sums))));
        }
    }

    /** Adds a row to the accumulators of the group with this number. */
    void add(Block block, Row row, Code number) {
        feeds.keySet().forEach(feed -> {
            Cells.Cell failure = failures.get(feed);
            Map.Entry<Condition, UncheckedSums> sums = unchecked.get(feed);
            if (sums != null) {
                block.branch(
                        sums.getKey(),
                        safe -> sums.getValue().add(row, number, safe),
                        other -> add(feed, feed.steps(), other, row, number));
                return;
            }
            if (failure == null) {
                add(feed, feed.steps(), block, row, number);
                return;
            }
            block.when(Condition.notNull(failure.get(number)).not())
                    .tryCatch(
                            attempt -> add(feed, feed.steps(), attempt, row, number),
                            EXCEPTION,
                            (recovery, caught) -> failure.set(recovery, number, caught));
        });
    }

    private void add(Feed feed, List<Step> steps, Block block, Row row, Code number) {
        Collection<Input> inputs = Objects.requireNonNull(feeds.get(feed)).values();
        if (steps.isEmpty()) {
            addEach(inputs, block, row, number);
            return;
        }
        List<Step> rest = steps.subList(1, steps.size());
        if (rest.isEmpty()
                && steps.get(0) instanceof Step.Filter filter
                && !unchecked.containsKey(feed)
                && MaskedFilter.suits(filter.condition(), inputs)) {
            new MaskedFilter(emitter, inputs, row, number, passed -> addEach(inputs, passed, row, number))
                    .write(filter.condition(), paysToMask, block);
        } else if (steps.get(0) instanceof Step.Distinct distinct) {
            DistinctValues kept = distinctValues.get(feed);
            Value value = kept == null
                    ? emitter.value(distinct.key(), row, block)
                    : emitter.repeatable(distinct.key(), row, block, "value");
            Block isNew = whenNew(feed, steps, block, number, value);
            if (kept != null) {
                kept.add(isNew, number, value);
            }
            add(feed, rest, isNew, row, number);
        } else {
            emitter.pipelines.pass(steps.get(0), row, block, (passed, bound) -> add(feed, rest, passed, bound, number));
        }
    }

    /** {@code steps} starts with a {@code Distinct}. */
    private Block whenNew(Feed feed, List<Step> steps, Block block, Code number, Value value) {
        Value key = cells instanceof Store
                ? new Value.Struct(Map.of("group", new Scalar(number, TypeName.INT), "value", value), Condition.TRUE)
                : value;
        return Objects.requireNonNull(seen.get(List.of(feed, steps))).whenNew(block, key);
    }

    private void addEach(Collection<Input> inputs, Block block, Row row, Code number) {
        Map<Term, Long> readers = inputs.stream()
                .flatMap(input -> input.arguments().stream())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        Map<Term, Value> values = new HashMap<>();
        for (Input input : inputs) {
            for (Term argument : input.arguments()) {
                if (!values.containsKey(argument)) {
                    values.put(
                            argument,
                            readers.getOrDefault(argument, 0L) > 1
                                    ? emitter.repeatable(argument, row, block, "value")
                                    : emitter.value(argument, row, block));
                }
            }
        }
        addValues(inputs, values, block, number);
    }

    private static void addValues(Collection<Input> inputs, Map<Term, Value> values, Block block, Code number) {
        Map<Condition, Block> guarded = new HashMap<>();
        for (Input input : inputs) {
            List<Value> arguments =
                    Terms.each(input.arguments(), argument -> Objects.requireNonNull(values.get(argument)));
            Condition guard = input.accumulator().skipsNone()
                    ? block.simplify(arguments.get(0).present())
                    : Condition.TRUE;
            input.accumulator().add(guarded.computeIfAbsent(guard, block::when), number, arguments);
        }
    }

    /** Call it before any row is added, for {@link #mergeDistinct}. A {@code Distinct} must be the last of its steps. */
    void prepareToMerge(Cells.Variables tables, Block block) {
        for (Feed feed : feeds.keySet()) {
            if (!feed.steps().isEmpty() && feed.lastStep() instanceof Step.Distinct distinct) {
                distinctValues.put(feed, new DistinctValues(distinct.key().type(), tables, block));
            }
        }
    }

    /** Adds the rows that another state has taken, which come later, to all but the aggregates of distinct values. */
    void merge(Block block, Code number, Cells.State later) {
        feeds.forEach((feed, inputs) -> {
            if (!distinctValues.containsKey(feed)) {
                inputs.values()
                        .forEach(input -> ((Accumulator.Mergeable) input.accumulator()).merge(block, number, later));
            }
        });
        for (Cells.Cell failure : failures.values()) {
            failure.set(block.when(Condition.notNull(failure.get(number)).not()), number, later.of(failure));
        }
    }

    /** How many values {@link #mergeDistinct} would add, if it has any aggregate to add them to. */
    Optional<Code> distinctValues() {
        return distinctValues.values().stream().map(DistinctValues::size).reduce((a, b) -> a.binary("+", b));
    }

    /** Adds the distinct values of all a later chunk's groups. {@code groupOf} gives a group's number here. */
    void mergeDistinct(Block block, UnaryOperator<Code> inLater, UnaryOperator<Code> groupOf) {
        distinctValues.forEach((feed, values) -> values.forEachInLater(block, inLater, (body, group, value) -> {
            Step.Distinct distinct = (Step.Distinct) feed.lastStep();
            Code number = body.once(TypeName.INT, "group", groupOf.apply(group));
            Block isNew = whenNew(feed, List.of(distinct), body, number, value);
            addValues(Objects.requireNonNull(feeds.get(feed)).values(), Map.of(distinct.key(), value), isNew, number);
        }));
    }

    /** The aggregations' variables, for the group with this number. */
    Map<Path, Binding> results(Code number) {
        Map<Path, Binding> bindings = new HashMap<>();
        results.forEach(
                (variable, reader) -> bindings.put(new Path(variable, null), new Binding.Stored(number, reader)));
        return bindings;
    }
}
