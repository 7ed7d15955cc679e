package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.ROW_INDEX;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.table.RowNumbers;
import dev.mochiquery.processor.plan.table.Slots;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.TableColumn;
import java.util.Map;
import java.util.function.BiConsumer;

/** A join's side that is a table, which the runtime indexes by one column. */
final class ColumnIndex implements BuiltIndex, IndexContents.Search {
    private final Emitter emitter;
    private final Index plan;
    private final TableColumn column;
    private final Variable scanned;
    private final Code values;
    private final Local index;

    ColumnIndex(Emitter emitter, Index plan, IndexLayout.OfColumn layout, Row outer, Block prologue) {
        this.emitter = emitter;
        this.plan = plan;
        column = layout.column();
        Step.Scan scan = (Step.Scan) plan.steps().get(0);
        RowNumbers rows = (RowNumbers) scan.list();
        scanned = scan.variable();
        values = emitter.tables.table(rows.table(), outer, prologue).dot(column.name());
        Code built = emitter.tables
                .selectionWhere(rows, scanned, plan.admits(), outer, prologue)
                .invoke(layout.inParallel() ? "indexInParallelBy" : "indexBy", values);
        index = prologue.name(ROW_INDEX, Names.compound(plan.name(), Names.compound("by", column.name())));
        prologue.declare(index, built);
    }

    Variable scanned() {
        return scanned;
    }

    /** The runtime's batches of the pairs, given those of the rows and the column of one of their sides that is the key. */
    Code joinedTo(Code batches, int side, Code key) {
        boolean matchesNone = plan.keys().get(0).comparison() != Comparison.MATCHES;
        return batches.invoke("join", Code.of("$L", side), key, index.code(), Code.of("$L", matchesNone));
    }

    /** Binds the variables of a look-up: one that is negative if the key has no rows, and then its counts of them. */
    Row counted(Probe probe, Code key, Row outer, Block block) {
        Row row = outer.with(probe.match(), new Scalar(first(block, outer, key), TypeName.INT));
        Code count = block.declare(TypeName.LONG, "count", index.code().invoke("count", key));
        for (Variable total : probe.variables().subList(1, probe.variables().size())) {
            row = row.with(total, new Scalar(count, TypeName.LONG));
        }
        return row;
    }

    @Override
    public Local local() {
        return index;
    }

    @Override
    public void freeze(Block block) {
        block.add(index.code().invoke("freeze"));
    }

    @Override
    public IndexContents.Search equalRows() {
        return this;
    }

    @Override
    public void withKeyOf(Probe probe, Row row, Block block, BiConsumer<Block, Code> use) {
        Block paired =
                BuiltIndex.mayFail(probe) ? block.when(Condition.of(index.code().invoke("hasRows"))) : block;
        Scalar key = emitter.repeatable(probe.keys().get(0), row, paired, "key").scalar();
        Block keyed = plan.keys().get(0).comparison() == Comparison.MATCHES ? paired.when(key.present()) : paired;
        Code memo = index.code().invoke("memo");
        use.accept(
                keyed,
                Slots.ofJoin(probe.keys())
                        .map(slots -> emitter.tables.remembered(
                                slots, memo, "key", row, keyed, unknown -> find(key, unknown)))
                        .orElseGet(() -> find(key, keyed)));
    }

    private Code find(Scalar key, Block block) {
        Code number = column.isOrdered()
                ? Domain.of(column.type().shape()).hashKey(key).code()
                : values.invoke("keyOf", key.code());
        return block.simplify(key.present())
                .choose(index.code().invoke("find", number), index.code().invoke("findNone"));
    }

    @Override
    public Map<Path, Binding> at(Block block, Code row, boolean mayBeMissing) {
        Value number = new Scalar(row, TypeName.INT, mayBeMissing ? Cargo.isRow(row) : Condition.TRUE);
        return Map.of(TableCode.pathOf(scanned), where -> number);
    }

    @Override
    public Code first(Block block, Row row, Code key) {
        return index.code().invoke("first", key);
    }

    @Override
    public Code next(Code match) {
        return index.code().invoke("next", match);
    }

    @Override
    public Code rowOf(Code match) {
        return index.code().invoke("row", match);
    }
}
