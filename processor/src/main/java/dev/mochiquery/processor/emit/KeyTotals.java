package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.plan.IndexLayout;
import java.util.Map;

/** The aggregates of each key of an index. After them come those of no rows, for any other key. */
final class KeyTotals implements IndexContents {
    private final Store store;
    private final Accumulation accumulation;
    private final boolean hasAggregates;

    KeyTotals(Emitter emitter, IndexLayout.Totals layout, Store store, Block prologue, RowCount count) {
        this.store = store;
        accumulation = new Accumulation(emitter, layout.aggregations(), store, store::table, prologue, count);
        hasAggregates = !layout.aggregations().isEmpty();
    }

    @Override
    public void add(Block block, Row row, Code key) {
        Code group = key.isAtomic() ? key : block.declareForEffect(TypeName.INT, "group", key);
        if (hasAggregates) {
            block.when(Condition.compare(group, "==", store.size())).add(store.add());
            accumulation.add(block, row, group);
        }
    }

    @Override
    public void finish(Block block) {
        if (hasAggregates) {
            block.add(store.add());
        }
    }

    /** The aggregations' variables for the key with this number, which may be -1. */
    Map<Path, Binding> at(Block block, Code key) {
        Code ofNoRows = store.size().binary("-", Code.of("1"));
        return accumulation.results(
                block.declare(TypeName.INT, "group", Cargo.isRow(key).choose(key, ofNoRows)));
    }
}
