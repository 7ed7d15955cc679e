package dev.mochiquery.processor.emit;

import static dev.mochiquery.processor.code.RuntimeClass.RESULT_LIST;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Cells that are written once a row, in order. References go in chunked lists, which large arrays of them lose to. */
final class ChunkedCells implements Cells {
    private final Store store;
    private final Map<Code, Code> lists = new HashMap<>();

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
}
