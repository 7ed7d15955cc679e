package dev.mochiquery.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.BatchedRows;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.RuntimeClass;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A scan of a table, and the joins to other tables that the runtime does for it a batch at a time. The operator after it
 * may work on whole batches too. Any other gets a loop over each batch's rows.
 */
final class BatchPipeline implements Pipeline {
    private final Stage scan;
    private final Code selection;
    private final List<Variable> sides;
    private final UnaryOperator<Code> joins;
    private final UnaryOperator<Row> matches;

    /** The same rows without batches, where that is better: for a whole table, or for a driver that pauses. */
    private final Pipeline rowByRow;

    private final boolean isWholeTable;

    private BatchPipeline(
            BatchPipeline input, Variable side, UnaryOperator<Code> join, UnaryOperator<Row> match, Pipeline rowByRow) {
        scan = input.scan;
        selection = input.selection;
        sides = Terms.concat(input.sides, List.of(side));
        joins = batches -> join.apply(input.joins.apply(batches));
        matches = row -> match.apply(input.matches.apply(row));
        this.rowByRow = rowByRow;
        isWholeTable = false;
    }

    BatchPipeline(Stage scan, Variable scanned, Code selection, boolean isWholeTable, Pipeline rowByRow) {
        this.scan = scan;
        this.selection = selection;
        this.isWholeTable = isWholeTable;
        this.rowByRow = rowByRow;
        sides = List.of(scanned);
        joins = UnaryOperator.identity();
        matches = UnaryOperator.identity();
    }

    /** The stage's input, if it comes in batches. Setting those up does not pay for a query that runs for each row. */
    static Optional<BatchPipeline> before(Stage stage) {
        return stage.input() instanceof BatchPipeline batches
                        && !stage.prologue().isInLoop()
                ? Optional.of(batches)
                : Optional.empty();
    }

    /** The side whose columns these all are. */
    OptionalInt sideOf(List<ColumnRead> reads) {
        return IntStream.range(0, sides.size())
                .filter(side -> reads.stream().allMatch(read -> read.row().equals(RowAt.numberOf(sides.get(side)))))
                .findFirst();
    }

    Code column(ColumnRead read) {
        return scan.emitter().tables.column(read, scan.outer(), scan.prologue());
    }

    boolean isOneTable() {
        return sides.size() == 1;
    }

    /** {@code join} turns batches into the joined ones. */
    BatchPipeline joined(Probe probe, Variable side, UnaryOperator<Code> join, Pipeline withoutBatches) {
        Path number = TableCode.pathOf(side);
        UnaryOperator<Row> match =
                row -> row.with(Map.of(new Path(probe.match(), null), Objects.requireNonNull(row.find(number))));
        return new BatchPipeline(this, side, join, match, withoutBatches);
    }

    @Override
    public RowCount count() {
        return rowByRow.count();
    }

    @Override
    public void run(Driver driver, RowConsumer consumer) {
        if (isWholeTable || !driver.runsToEnd()) {
            rowByRow.run(driver, consumer);
        } else {
            start(driver, UnaryOperator.identity()).forEachRow(consumer);
        }
    }

    /** Opens the loop over the batches. {@code prepare} changes them before the first. */
    Batch start(Driver driver, UnaryOperator<Code> prepare) {
        Source.Count all = new Source.Count(selection.invoke("candidates"), "row");
        TypeName type = RuntimeClass.named(isOneTable() ? "SievedBatches" : "Batches");
        Source.Loop loop = driver.loop(
                driver.start(), new BatchedRows(selection, all, type, batches -> prepare.apply(joins.apply(batches))));
        return new Batch(loop.body(), loop.item());
    }

    /** The body of the loop over the batches. */
    final class Batch {
        final Block block;
        final Code batch;
        private final Code count;
        private final List<Code> rows = new ArrayList<>();

        private Batch(Block block, Code batch) {
            this.block = block;
            this.batch = batch;
            count = block.declare(TypeName.INT, "count", batch.invoke("count"));
            for (Variable side : sides) {
                rows.add(block.declare(
                        ArrayTypeName.of(TypeName.INT),
                        Names.compound(side.name(), "rows"),
                        batch.invoke("rows", Code.of("$L", rows.size()))));
            }
        }

        void forEachRow(RowConsumer consumer) {
            forEachPlace((body, place) -> consumer.accept(body, rowAt(body, place)));
        }

        void forEachPlace(BiConsumer<Block, Code> action) {
            Source.Loop loop = new Source.Count(count, "i").loop(block);
            action.accept(loop.body(), loop.item());
        }

        /** Has the runtime number the rows whose keys it finds at once, and loops over the places of the others. */
        void forEachUnnumbered(List<Code> arguments, BiConsumer<Block, Code> action) {
            Code left =
                    block.declare(TypeName.INT, "unnumbered", batch.invoke("number", arguments.toArray(Code[]::new)));
            Source.Loop loop = new Source.Count(left, "next").loop(block);
            action.accept(loop.body(), loop.body().declare(TypeName.INT, "i", batch.invoke("unnumbered", loop.item())));
        }

        Row rowAt(Block body, Code place) {
            Row row = scan.outer();
            for (int side = 0; side < sides.size(); side++) {
                Code number = body.declare(
                        TypeName.INT, sides.get(side).name(), rows.get(side).at(place));
                row = TableCode.withNumber(row, sides.get(side), new Scalar(number, TypeName.INT));
            }
            return matches.apply(row);
        }
    }
}
