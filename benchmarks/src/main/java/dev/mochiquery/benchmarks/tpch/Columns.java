package dev.mochiquery.benchmarks.tpch;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the records of one class as rows of cells. */
final class Columns {
    private final List<Method> accessors;

    Columns(Class<? extends Record> type) {
        accessors = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
    }

    List<Object> cellsOf(Record row) {
        List<Object> cells = new ArrayList<>(accessors.size());
        try {
            for (Method accessor : accessors) {
                cells.add(accessor.invoke(row));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return cells;
    }
}
