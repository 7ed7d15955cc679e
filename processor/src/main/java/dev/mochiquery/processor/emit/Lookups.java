package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.Probe;

/** Writes a subquery whose value an index gives without a loop. */
final class Lookups {
    private Lookups() {}

    static Value of(Emitter emitter, Lookup lookup, Row row, Block block) {
        Probe probe = lookup.probe();
        Row found = probe.bounds().isEmpty() ? totals(emitter, probe, row, block) : count(emitter, probe, row, block);
        return emitter.value(lookup.result(), found, block);
    }

    private static Row totals(Emitter emitter, Probe probe, Row row, Block block) {
        BuiltIndex index = BuiltIndex.access(emitter, probe, row, true).get(block, Condition.TRUE);
        Code key = block.declare(TypeName.INT, "key", BuiltIndex.MISSING);
        index.withKeyOf(
                probe,
                row,
                emitter.conditions.when(probe.guard(), row, block),
                (keyed, number) -> keyed.assign(key, number));
        if (index instanceof ColumnIndex ofColumn) {
            return ofColumn.counted(probe, key, row, block);
        }
        return row.with(((KeyTotals) index.held().contents()).at(block, key))
                .with(probe.match(), new Scalar(key, TypeName.INT));
    }

    private static Row count(Emitter emitter, Probe probe, Row row, Block block) {
        Code count = block.declare(TypeName.LONG, "count", Code.of("0"));
        Block guarded = emitter.conditions.when(probe.guard(), row, block);
        BuiltIndex index = BuiltIndex.access(emitter, probe, row, true).get(guarded, Condition.TRUE);
        index.withKeyOf(probe, row, guarded, (keyed, number) -> {
            Code matches = SortedRows.newSearch(keyed::declare);
            ((SortedRows) index.held().contents()).narrow(probe, matches, keyed, row, number);
            keyed.assign(count, matches.invoke("count"));
        });
        return row.with(probe.match(), new Scalar(count, TypeName.LONG));
    }
}
