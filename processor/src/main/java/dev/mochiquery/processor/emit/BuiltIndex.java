package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.Probe;
import java.util.Map;
import java.util.function.BiConsumer;

/** One side of a join, as generated code holds it. */
sealed interface BuiltIndex permits HeldIndex, ColumnIndex {
    Code MISSING = Code.of("-1");

    /** Gets at an index, which need exist only if the condition holds. */
    @FunctionalInterface
    interface Access {
        BuiltIndex get(Block block, Condition needed);
    }

    /** {@code isShortLived} says that it is built inside a loop, and is out of scope for any later pipeline. */
    static BuiltIndex build(Emitter emitter, Index plan, Row outer, Block prologue, boolean isShortLived) {
        return plan.layout() instanceof IndexLayout.OfColumn layout
                ? new ColumnIndex(emitter, plan, layout, outer, prologue)
                : HeldIndex.build(emitter, plan, outer, prologue, isShortLived);
    }

    /** A probe's index, which is built on the spot unless it has been moved out of the loop. */
    static Access access(Emitter emitter, Probe probe, Row row, boolean isInLoop) {
        return probe.index() instanceof Index plan
                ? (block, needed) -> build(emitter, plan, row, block, isInLoop)
                : row.index(((Term.Ref) probe.index()).variable());
    }

    /**
     * As written, a key is computed only for a pair of rows, so with nothing to pair it must not fail. A subquery may fail
     * in an index or a list that was moved out of it and is built when first needed.
     */
    static boolean mayFail(Probe probe) {
        return probe.keys().stream()
                .anyMatch(key ->
                        Terms.canFail(key) || Terms.any(key, node -> node instanceof Query || node instanceof Lookup));
    }

    Local local();

    /** Makes it safe for threads to probe at the same time. */
    void freeze(Block block);

    /** The search for all the rows of a key. */
    IndexContents.Search equalRows();

    /** Gives the number of a row's key, or -1, in the block that the row reaches if it can match at all. */
    void withKeyOf(Probe probe, Row row, Block block, BiConsumer<Block, Code> use);

    /** The variables of the row with this number. With {@code mayBeMissing}, they are none if it is negative. */
    Map<Path, Binding> at(Block block, Code row, boolean mayBeMissing);

    /** For a plan whose layout only generated code can hold. */
    default HeldIndex held() {
        return (HeldIndex) this;
    }
}
