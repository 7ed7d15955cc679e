package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.FRAMES;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Frame;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Writes the aggregates that share a frame. The accumulators have a slot for each partition, or, if the frame slides,
 * the slots that the runtime's {@code Frames} describes.
 */
final class FrameTotals {
    private final Frame frame;
    private final WindowRows rows;
    private final Stage stage;
    private final Store slots;
    private final Accumulation accumulation;

    /** The results: one for each row, or one for each partition if that is the frame. */
    private final Map<Variable, Holder> results = new LinkedHashMap<>();

    FrameTotals(Frame frame, List<Aggregation> aggregations, WindowRows rows, Stage stage) {
        this.frame = frame;
        this.rows = rows;
        this.stage = stage;
        Block prologue = stage.prologue();
        slots = new Store(prologue, "totals", "totals", frame.slides() ? RowCount.SMALL : partitions());
        accumulation = new Accumulation(
                stage.emitter(), aggregations, slots, slots::table, prologue, RowCount.exactly(rows.size()));
        Code length = slots.state().parameter(TypeName.INT, "results", isWhole() ? partitions() : rows.size());
        Cells arrays =
                (type, hint, initial) -> slots.table(ArrayTypeName.of(type), hint, Places.newArray(type, length))::at;
        for (Aggregation each : aggregations) {
            Variable variable = each.variable();
            results.put(
                    variable,
                    new Holder(
                            prologue.unit().representation(),
                            arrays,
                            variable.type(),
                            Names.compound(variable.name(), "result")));
        }
    }

    /** Returns how to read each aggregate, given a row's number. */
    Map<Variable, BiFunction<Block, Code, Value>> write() {
        slots.fill("aggregate", isWhole() ? this::wholePartitions : frame.slides() ? this::sliding : this::growing);
        Map<Variable, BiFunction<Block, Code, Value>> readers = new HashMap<>();
        results.forEach((variable, result) ->
                readers.put(variable, (block, row) -> result.get(isWhole() ? partitionOf(row) : row)));
        return readers;
    }

    private boolean isWhole() {
        return frame.equals(Frame.WHOLE_PARTITION);
    }

    private Code partitions() {
        return rows.window().invoke("partitions");
    }

    private Code partitionOf(Code row) {
        return rows.window().invoke("partitionOf", row);
    }

    private void wholePartitions(Block body) {
        addSlots(body, partitions());
        Source inOrder = rows.isOrdered()
                ? new Source.Each(
                        new Scalar(rows.window().invoke("order"), ArrayTypeName.of(TypeName.INT)),
                        Container.Kind.ARRAY,
                        TypeName.INT,
                        "row")
                : new Source.Count(rows.size(), "row");
        Source.Loop row = inOrder.loop(body);
        add(row.body(), row.item(), row.body().declare(TypeName.INT, "partition", partitionOf(row.item())));
        Source.Loop partition = new Source.Count(slots.size(), "partition").loop(body);
        finish(partition.body(), partition.item(), partition.item());
    }

    private void growing(Block body) {
        Code frames = declareFrames(body);
        addSlots(body, partitions());
        Block each = loopWhile(body, frames.invoke("next"));
        Code partition = each.declare(TypeName.INT, "partition", frames.invoke("partition"));
        addEntering(each, frames, partition);
        finish(each, partition, each.declare(TypeName.INT, "row", frames.invoke("row")));
    }

    private void sliding(Block body) {
        Code whole = Code.of("$T.WHOLE", FRAMES);
        Code newer = Code.of("$T.NEWER", FRAMES);
        Code frames = declareFrames(body);
        addSlots(body, body.declare(TypeName.INT, "slots", frames.invoke("slots")));
        Block each = loopWhile(body, frames.invoke("next"));

        Block restart = each.when(Condition.of(frames.invoke("restart")));
        slots.reset(restart, newer);
        Code end = frames.invoke("older").binary("+", Code.of("1"));
        Source.Loop tail = new Source.Count(frames.invoke("shortestTail"), end, TypeName.INT, "tail").loop(restart);
        slots.reset(tail.body(), tail.item());
        add(tail.body(), tail.body().declare(TypeName.INT, "head", frames.invoke("headOf", tail.item())), tail.item());
        accumulation.merge(tail.body(), tail.item(), Cells.State.at(tail.item().binary("-", Code.of("1"))));

        addEntering(each, frames, newer);
        slots.reset(each, whole);
        accumulation.merge(each, whole, Cells.State.at(each.declare(TypeName.INT, "older", frames.invoke("older"))));
        accumulation.merge(each, whole, Cells.State.at(newer));
        finish(each, whole, each.declare(TypeName.INT, "row", frames.invoke("row")));
    }

    private Code declareFrames(Block body) {
        Code frames = frame.equals(Frame.THROUGH_TIES)
                ? Code.call(FRAMES, "throughTies", rows.window())
                : Code.call(FRAMES, "between", rows.window(), offset(frame.start(), body), offset(frame.end(), body));
        return body.declare(FRAMES, "frames", frames);
    }

    private Code offset(Frame.Bound bound, Block body) {
        if (bound.reach() == Frame.Reach.CURRENT_ROW) {
            return Code.of("0");
        }
        Code distance = bound.rows() == null
                ? Code.of("$T.UNBOUNDED", FRAMES)
                : stage.emitter()
                        .value(bound.rows(), stage.outer(), body)
                        .scalar()
                        .code();
        return bound.reach().compareTo(Frame.Reach.CURRENT_ROW) < 0 ? distance.prefixed("-") : distance;
    }

    private void addSlots(Block body, Code count) {
        loopWhile(body, slots.size().binary("<", count)).add(slots.add());
    }

    private void addEntering(Block block, Code frames, Code slot) {
        Block entering = loopWhile(block, frames.invoke("hasEntering"));
        add(entering, entering.declareForEffect(TypeName.INT, "entering", frames.invoke("enter")), slot);
    }

    private void add(Block block, Code row, Code slot) {
        accumulation.add(block, rows.at(block, row), slot);
    }

    private void finish(Block block, Code slot, Code index) {
        Row totals = Row.EMPTY.with(accumulation.results(slot));
        results.forEach((variable, result) ->
                result.set(block, index, stage.emitter().value(new Term.Ref(variable), totals, block)));
    }

    private static Block loopWhile(Block block, Code condition) {
        Block body = block.child();
        block.loop(Code.of("while ($L)", condition), body);
        return body;
    }
}
