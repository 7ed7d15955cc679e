package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.builtin.Cell;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Cells that are written once a row, in order. References go in chunked lists, which large arrays of them lose to. */
final class ChunkedCells implements Cells {
    private final Store store;
    private final Map<Code, Code> lists = new LinkedHashMap<>();

    ChunkedCells(Store store) {
        this.store = store;
    }

    @Override
    public Cell declare(TypeName type, String hint, Code initial) {
        if (type.isPrimitive()) {
            return store.declare(type, hint, initial);
        }
        TypeName listType = ParameterizedTypeName.get(RESULT_LIST, type);
        Code list = store.table(listType, hint, Places.construct(listType, List.of(store.capacity())));
        lists.put(list.invoke("get", ONLY_ROW), list);
        return new Cell() {
            @Override
            public Code get(Code row) {
                return list.invoke("get", row);
            }

            @Override
            public void set(Block block, Code row, Code value) {
                block.add(list.invoke("add", value));
            }
        };
    }

    /** The list that the code reads, if it is a cell of {@link #ONLY_ROW} and nothing more. */
    Optional<Code> listOf(Code read) {
        return Optional.ofNullable(lists.get(read));
    }

    /** Adds all of a later chunk's rows. */
    void addAll(Block block, UnaryOperator<Code> inLater) {
        lists.values().forEach(list -> block.add(list.invoke("addAll", inLater.apply(list))));
        Source.Loop loop = store.loopOverLater(block, inLater);
        store.addCopy(loop.body(), loop.item(), inLater);
    }
}
