package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.JOIN_INDEX;

import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.IndexLayout;
import org.jspecify.annotations.Nullable;

/** The rows of each key of an index, in their order. */
final class ChainedRows implements IndexContents, IndexContents.Search {
    private final Emitter emitter;
    private final Store store;
    private final @Nullable String uniqueIn;
    private final boolean hasKeys;
    /** Null if row numbers say it all: each key has one row, or all rows are those of the one key. */
    private final @Nullable Code chains;

    ChainedRows(Emitter emitter, Index plan, IndexLayout.Chains layout, Store store) {
        this.emitter = emitter;
        this.store = store;
        uniqueIn = layout.uniqueIn();
        hasKeys = !plan.keys().isEmpty();
        chains = hasKeys && uniqueIn == null ? store.table(JOIN_INDEX, "rows", Code.of("new $T()", JOIN_INDEX)) : null;
    }

    boolean hasOneRowForEachKey() {
        return uniqueIn != null;
    }

    @Override
    public void add(Block block, Row row, Code key) {
        if (chains != null) {
            block.add(chains.invoke("add", key));
        } else if (uniqueIn != null) {
            Code broken = emitter.brokenHint(uniqueIn, "unique");
            block.require(Condition.compare(key, "==", store.size()), broken);
        }
    }

    @Override
    public Code first(Block block, Row row, Code key) {
        if (!hasKeys) {
            return Condition.compare(store.size(), ">", key).choose(key, BuiltIndex.MISSING);
        }
        return chains == null ? key : chains.invoke("first", key);
    }

    @Override
    public Code next(Code match) {
        if (!hasKeys) {
            Code next = match.binary("+", Code.of("1"));
            return Condition.compare(next, "<", store.size()).choose(next, BuiltIndex.MISSING);
        }
        return chains == null ? BuiltIndex.MISSING : chains.invoke("next", match);
    }

    @Override
    public void finish(Block block) {
        if (chains != null) {
            block.add(chains.invoke("finish"));
        }
    }

    @Override
    public Code rowOf(Code match) {
        return chains == null ? match : chains.invoke("row", match);
    }
}
