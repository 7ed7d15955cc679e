package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;

/** Writes {@code intersect} and {@code except}: a table of the other list's keys, with how many rows each has left. */
final class SetFilter {
    private SetFilter() {}

    static Pipeline open(Step.SetFilter step, Stage stage) {
        Emitter emitter = stage.emitter();
        Block prologue = stage.prologue();
        Query.Collect other = Query.Collect.over(step.other(), "other");
        Pipeline keys = emitter.pipelines.open(other.steps(), stage.outer(), prologue);
        Store store = new Store(prologue, "others", "others", keys.count().capacity());
        KeyTable table = new KeyTable(prologue, step.type(), "keys", store::table, store.capacity());
        // A plain except needs no counts: a row passes if its key is new to the table, which it then joins.
        Cells.Cell unused = step.keepsCommon() || step.all() ? store.declare(TypeName.LONG, "unused") : null;
        store.fill(
                "count",
                method -> keys.run(new LoopDriver(method), (block, row) -> {
                    Code number = block.declareForEffect(
                            TypeName.INT,
                            "key",
                            table.add(block, emitter.repeatable(other.select(), row, block, "value")));
                    if (unused != null) {
                        block.when(Condition.compare(number, "==", store.size()))
                                .add(store.add());
                        block.add(step.all() ? "$L++" : "$L = 1", unused.get(number));
                    }
                }));
        return Pipeline.of(
                stage.input().count().orFewer(),
                (driver, consumer) -> stage.input().run(driver, (block, row) -> {
                    Value key = emitter.value(step.key(), row, block);
                    if (unused == null) {
                        consumer.accept(table.whenNew(block, key), row);
                        return;
                    }
                    Code number = block.declare(TypeName.INT, "key", table.find(block, key));
                    Code isPaired = block.declare(
                            TypeName.BOOLEAN,
                            "isPaired",
                            Cargo.isRow(number)
                                    .and(Condition.compare(Code.of("$L--", unused.get(number)), ">", Code.of("0")))
                                    .code());
                    consumer.accept(
                            block.when(
                                    step.keepsCommon()
                                            ? Condition.of(isPaired)
                                            : Condition.of(isPaired).not()),
                            row);
                }));
    }
}
