package dev.mochiquery.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Holder;
import dev.mochiquery.processor.code.Local;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** The values that an aggregate's {@code distinct} has let through in one chunk, for a merge to offer them again. */
final class DistinctValues {
    /** Writes the code for one value. */
    @FunctionalInterface
    interface ValueConsumer {
        void accept(Block block, Code group, Value value);
    }

    private final Store store;

    /** The store is no local, but a part of the chunk's state. */
    private final UnaryOperator<Code> inOwner;

    private final Cells.Cell groups;
    private final Holder values;

    DistinctValues(Type type, Cells.Variables owner, Block prologue) {
        store = new Store(prologue, "values", "firsts", RowCount.SMALL);
        Local local = store.local();
        Code owned = owner.declare(local.type(), "values", store.state().creation());
        inOwner = code -> code.replacing(local, owned);
        Cells cells = (cellType, hint, initial) -> inOwner.apply(store.column(cellType, hint, initial))::at;
        groups = cells.declare(TypeName.INT, "group");
        values = new Holder(prologue.unit().representation(), cells, type, "value");
    }

    Code size() {
        return inOwner.apply(store.size());
    }

    void add(Block block, Code group, Value value) {
        Code row = block.declare(TypeName.INT, "row", inOwner.apply(store.add()));
        groups.set(block, row, group);
        values.set(block, row, value);
    }

    void forEachInLater(Block block, UnaryOperator<Code> inLater, ValueConsumer consumer) {
        Source.Loop loop = store.loopOverLater(block, code -> inLater.apply(inOwner.apply(code)));
        Cells.State later = Cells.State.at(loop.item()).through(inLater);
        consumer.accept(loop.body(), later.of(groups), values.get(later));
    }
}
