package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.WINDOW;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of an {@code over (…)}, as generated code holds them: their partitions, their sort keys and their cargo. */
final class WindowRows {
    private final Analysis analysis;
    private final Stage stage;
    private final Store store;
    private final @Nullable KeyTable partitions;
    private final SortColumns order;
    private final Code window;
    private final Cargo cargo;

    private WindowRows(Analysis analysis, Stage stage) {
        this.analysis = analysis;
        this.stage = stage;
        RowCount count = stage.input().count();
        store = new Store(stage.prologue(), "window", "rows", count.capacity());
        partitions = analysis.partition().isEmpty()
                ? null
                : new KeyTable(
                        stage.prologue(),
                        partitionKey().type(),
                        "partitions",
                        store::table,
                        store.state().parameter(TypeName.INT, "expectedPartitions", count.keyCapacity()));
        order = new SortColumns(analysis.order(), stage, store);
        window = store.table(
                WINDOW, "window", Places.construct(WINDOW, Terms.concat(List.of(store.capacity()), order.fields())));
        // The functions read their arguments from the cargo, just as later steps do.
        List<Step> before = stage.steps().subList(0, stage.steps().size() - 1);
        cargo = new Cargo(
                stage.emitter(), new ChunkedCells(store), Terms.concat(before, List.of(analysis.with(List.of()))));
    }

    /** Writes the method that reads all of the input, and calls it. */
    static WindowRows read(Analysis analysis, Stage stage) {
        WindowRows rows = new WindowRows(analysis, stage);
        rows.store.fill("partition", body -> stage.drain(body, rows::add));
        return rows;
    }

    private Term partitionKey() {
        return Terms.asOneKey(analysis.partition());
    }

    private void add(Block block, Row row) {
        Code number = block.declareForEffect(TypeName.INT, "row", store.add());
        Code partition = partitions == null
                ? Code.of("0")
                : partitions.add(block, stage.emitter().repeatable(partitionKey(), row, block, "key"));
        block.add(window.invoke("add", partition));
        if (isOrdered()) {
            order.set(block, row, number, null);
        }
        cargo.keep(row, block, number);
    }

    /** The runtime's {@code Window}. */
    Code window() {
        return window;
    }

    Code size() {
        return store.size();
    }

    boolean isOrdered() {
        return !analysis.order().keys().isEmpty();
    }

    /** The variables of the row with this number. */
    Row at(Block block, Code number) {
        return stage.outer().with(cargo.at(block, number));
    }
}
