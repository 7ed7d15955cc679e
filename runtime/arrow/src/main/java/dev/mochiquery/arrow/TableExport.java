package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.DigitCount;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.runtime.CodedColumn;
import dev.mochiquery.runtime.Column;
import dev.mochiquery.runtime.DateColumn;
import dev.mochiquery.runtime.DecimalColumn;
import dev.mochiquery.runtime.DoubleColumn;
import dev.mochiquery.runtime.IntColumn;
import dev.mochiquery.runtime.LongColumn;
import dev.mochiquery.runtime.ObjectColumn;
import dev.mochiquery.runtime.Table;
import dev.mochiquery.runtime.TableSchema;
import dev.mochiquery.runtime.TableSchema.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Field;

/** Copies a table into new vectors. Each column is treated as rows of one field, so only one is on the heap at a time. */
final class TableExport {
    private final Table<?> table;
    private final TableSchema schema;
    private final TableFailures failures;
    private final Values cell = new Values(1);

    TableExport(Table<?> table) {
        this.table = table;
        schema = table.schema();
        failures = new TableFailures("toArrow", schema);
    }

    VectorSchemaRoot toRoot(BufferAllocator allocator) {
        List<Field> fields = new ArrayList<>();
        List<FieldVector> vectors = new ArrayList<>();
        try {
            for (int i = 0; i < schema.components().size(); i++) {
                Component component = schema.components().get(i);
                ComponentType type =
                        new ComponentType(component, place -> place.type().isPrimitive(), failures);
                Source source = new Source(component.name(), table.columns().get(i), type);
                DataType rows = DataType.record(schema.name(), new dev.mochiquery.io.Field(source.name, type.type()));
                fields.addAll(ArrowTypes.schemaOf(rows, digitsOf(rows, source)).getFields());
                vectors.add(fields.get(i).createVector(allocator));
                VectorBuilders builder = new VectorBuilders(rows, List.of(vectors.get(i)));
                source.forEach(builder::add);
                builder.flush();
            }
            return new VectorSchemaRoot(fields, vectors, table.size());
        } catch (RuntimeException | Error failure) {
            vectors.forEach(FieldVector::close);
            throw failure;
        }
    }

    private static Map<DataType, Digits> digitsOf(DataType rows, Source source) {
        DigitCount count = new DigitCount(rows);
        if (!count.hasNothingToCount()) {
            source.forEach(value -> {
                if (!count.count(value)) {
                    count.allow().values().forEach(digits -> requireDecimal(digits, source.name));
                }
            });
        }
        return count.allow();
    }

    /** A file would hold such a column as text, which code that is handed a vector of decimals does not expect. */
    private static void requireDecimal(Digits digits, String column) {
        if (digits.precision() > ArrowTypes.MAX_DECIMAL_DIGITS) {
            throw new BadRow(
                    column,
                    "with this value the column needs " + digits.precision()
                            + " digits, but Arrow's decimals have at most " + ArrowTypes.MAX_DECIMAL_DIGITS);
        }
    }

    /** One column's values. */
    private final class Source {
        final String name;

        private final Column column;
        private final IntConsumer putPresent;

        Source(String name, Column column, ComponentType type) {
            this.name = name;
            this.column = column;
            putPresent = putterOf(column, type);
        }

        void forEach(Consumer<Values> action) {
            int row = 0;
            try {
                for (; row < column.size(); row++) {
                    if (column.isNone(row)) {
                        cell.setNone(0);
                    } else {
                        putPresent.accept(row);
                    }
                    action.accept(cell);
                }
            } catch (BadRow bad) {
                throw failures.ofValue(row, name, bad);
            } catch (ArithmeticException tooLarge) {
                throw failures.ofValue(
                        row, name, new BadRow(name, "the column is larger than the 2 GB that a vector can hold"));
            }
        }
    }

    private IntConsumer putterOf(Column column, ComponentType type) {
        if (column instanceof IntColumn ints) {
            return type.type().kind() == Kind.BOOLEAN
                    ? row -> cell.setBoolean(0, ints.get(row) != 0)
                    : row -> cell.setLong(0, ints.get(row));
        } else if (column instanceof LongColumn longs) {
            return row -> cell.setLong(0, longs.get(row));
        } else if (column instanceof DoubleColumn doubles) {
            return row -> cell.setDouble(0, doubles.get(row));
        } else if (column instanceof DateColumn dates) {
            return row -> cell.set(0, dates.get(row));
        } else if (column instanceof DecimalColumn decimals) {
            return row -> cell.set(0, decimals.get(row));
        } else if (column instanceof CodedColumn<?> coded) {
            return row -> cell.set(0, coded.get(row));
        }
        ObjectColumn<?> objects = (ObjectColumn<?>) column;
        return row -> type.put(objects.get(row), cell, 0);
    }
}
