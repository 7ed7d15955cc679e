package dev.mochiquery.arrow;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.runtime.CodedColumn;
import dev.mochiquery.runtime.Column;
import dev.mochiquery.runtime.DateColumn;
import dev.mochiquery.runtime.DecimalColumn;
import dev.mochiquery.runtime.DoubleColumn;
import dev.mochiquery.runtime.IntColumn;
import dev.mochiquery.runtime.LongColumn;
import dev.mochiquery.runtime.ObjectColumn;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.function.IntConsumer;
import org.apache.arrow.vector.BaseIntVector;

/** Makes what adds a vector's value, given its position, to a table's column. */
@SuppressWarnings("unchecked") // A column holds the class that its component's kind gives.
final class ColumnFillers {
    private ColumnFillers() {}

    static IntConsumer of(VectorReader reader, ComponentType type, Column.Builder column) {
        Values cell = new Values(1);
        if (column instanceof ObjectColumn.Builder<?> objects) {
            // For none, an optional gets an empty one.
            return at -> {
                reader.read(at, cell, 0);
                ((ObjectColumn.Builder<Object>) objects).add(type.get(cell, 0));
            };
        }
        Runnable addPresent = adderOf(cell, type.type().kind(), column);
        return at -> {
            reader.read(at, cell, 0);
            if (cell.has(0)) {
                addPresent.run();
            } else {
                column.addNone();
            }
        };
    }

    private static Runnable adderOf(Values cell, Kind kind, Column.Builder column) {
        if (column instanceof IntColumn.Builder ints) {
            return kind == Kind.BOOLEAN
                    ? () -> ints.add(cell.getBoolean(0) ? 1 : 0)
                    : () -> ints.add((int) cell.getLong(0));
        } else if (column instanceof LongColumn.Builder longs) {
            return () -> longs.add(cell.getLong(0));
        } else if (column instanceof DoubleColumn.Builder doubles) {
            return () -> doubles.add(cell.getDouble(0));
        } else if (column instanceof DateColumn.Builder dates) {
            return () -> dates.add(cell.<LocalDate>get(0));
        } else if (column instanceof DecimalColumn.Builder decimals) {
            return () -> decimals.add(cell.<BigDecimal>get(0));
        }
        CodedColumn.Builder<Object> coded = (CodedColumn.Builder<Object>) column;
        return () -> coded.add(cell.<Object>get(0));
    }

    /** Converts and hashes each entry of Arrow's dictionary once, when a row first has it. */
    static IntConsumer ofEntries(
            VectorReader reader, BaseIntVector indices, int entries, CodedColumn.Builder<?> column) {
        CodedColumn.Builder<Object> coded = (CodedColumn.Builder<Object>) column;
        Values cell = new Values(1);
        // Zero is none's code, so it can stand for an entry that has not been met.
        int[] codes = new int[entries];
        return at -> {
            long entry = indices.isNull(at) ? -1 : indices.getValueAsLong(at);
            if (entry < 0 || entry >= entries || codes[(int) entry] == 0) {
                // This throws for an index that the dictionary lacks.
                reader.read(at, cell, 0);
                if (!cell.has(0)) {
                    coded.addNone();
                    return;
                }
                codes[(int) entry] = coded.codeOf(cell.<Object>get(0));
            }
            coded.addCode(codes[(int) entry]);
        };
    }
}
