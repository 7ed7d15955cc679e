package dev.mochiquery.avro;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Epochs;
import dev.mochiquery.io.format.Limits;
import dev.mochiquery.io.text.TextPrinter;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryEncoder;

/** Encodes rows as the schema that {@link Schemas} made for them says. */
final class ValueWriters {
    @FunctionalInterface
    private interface ValueWriter {
        void write(Values from, int index) throws IOException;
    }

    private final BinaryEncoder out;
    private final IdentityHashMap<Schema, ValueWriter[]> enclosing = new IdentityHashMap<>();
    private final ValueWriter[] columns;
    private int depth;

    ValueWriters(BinaryEncoder out, DataType rows, Schema schema) {
        this.out = out;
        columns = fields(rows, schema, "");
    }

    void write(Values row) throws IOException {
        depth = 0;
        writeAll(columns, row, "");
    }

    /** The writers take the values by turns. */
    private void writeAll(ValueWriter[] writers, Values values, String path) throws IOException {
        if (++depth > Limits.DEPTH) {
            throw new BadRow(path, Limits.TOO_DEEP);
        }
        for (int index = 0; index < values.size(); ) {
            for (ValueWriter writer : writers) {
                writer.write(values, index++);
            }
        }
        depth--;
    }

    private ValueWriter[] fields(DataType type, Schema schema, String path) {
        ValueWriter[] known = enclosing.get(schema);
        if (known != null) {
            return known;
        }
        List<Field> fields = type.fields();
        ValueWriter[] writers = new ValueWriter[fields.size()];
        enclosing.put(schema, writers);
        for (int i = 0; i < writers.length; i++) {
            String name = fields.get(i).name();
            writers[i] = of(fields.get(i).type(), schema.getFields().get(i).schema(), type.pathOf(path, name));
        }
        enclosing.remove(schema);
        return writers;
    }

    private ValueWriter of(DataType type, Schema schema, String path) {
        boolean allowsNone = schema.isUnion();
        ValueWriter present = present(type, allowsNone ? schema.getTypes().get(1) : schema, path);
        return (from, index) -> {
            boolean isThere = from.has(index);
            if (allowsNone) {
                out.writeIndex(isThere ? 1 : 0);
            } else if (!isThere) {
                throw BadRow.missingValue(path);
            }
            if (isThere) {
                present.write(from, index);
            }
        };
    }

    @SuppressWarnings("EnumOrdinal") // The schema lists the constants in their order.
    private ValueWriter present(DataType type, Schema schema, String path) {
        return switch (schema.getType()) {
            case BOOLEAN -> (from, index) -> out.writeBoolean(from.getBoolean(index));
            case FLOAT -> (from, index) -> out.writeFloat((float) from.getDouble(index));
            case DOUBLE -> (from, index) -> out.writeDouble(from.getDouble(index));
            case INT, LONG -> integer(type.kind(), schema, path);
            case ENUM -> (from, index) -> out.writeEnum(from.<Enum<?>>get(index).ordinal());
            case BYTES -> bytes(schema, path);
            case RECORD -> {
                ValueWriter[] fields = fields(type, schema, path);
                yield (from, index) -> writeAll(fields, from.get(index), path);
            }
            case ARRAY ->
                type.kind() == Kind.MAP
                        ? items(path, fields(type, schema.getElementType(), path))
                        : items(path, of(type.fields().get(0).type(), schema.getElementType(), path));
            case MAP ->
                items(
                        path,
                        of(type.fields().get(0).type(), Schema.create(Schema.Type.STRING), path),
                        of(type.fields().get(1).type(), schema.getValueType(), path));
            default -> text(type, path);
        };
    }

    private ValueWriter text(DataType type, String path) {
        if (type.kind() == Kind.STRING) {
            return (from, index) -> out.writeBytes(Binary.utf8(from.get(index), path));
        }
        TextPrinter printer = TextPrinter.of(type, new Options());
        return (from, index) -> out.writeBytes(Binary.utf8(printer.print(from, index), path));
    }

    private ValueWriter integer(Kind kind, Schema schema, String path) {
        Epochs unit = ScalarReaders.unitOf(schema);
        return switch (kind) {
            case LOCAL_DATE -> (from, index) -> out.writeInt(Epochs.days(from.get(index), path));
            case LOCAL_TIME -> (from, index) -> out.writeLong(unit.count(from.<LocalTime>get(index), path));
            case LOCAL_DATE_TIME -> (from, index) -> out.writeLong(unit.count(from.<LocalDateTime>get(index), path));
            case INSTANT -> (from, index) -> out.writeLong(unit.count(from.<Instant>get(index), path));
            default -> (from, index) -> out.writeLong(from.getLong(index));
        };
    }

    private ValueWriter bytes(Schema schema, String path) {
        if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            int scale = decimal.getScale();
            return (from, index) -> out.writeBytes(
                    from.<BigDecimal>get(index).setScale(scale).unscaledValue().toByteArray());
        }
        return (from, index) -> {
            byte[] bytes = from.get(index);
            out.writeBytes(bytes, 0, Binary.checkedSize(bytes.length, path));
        };
    }

    private ValueWriter items(String path, ValueWriter... parts) {
        return (from, index) -> {
            Values items = from.get(index);
            out.writeArrayStart();
            out.setItemCount(items.size() / parts.length);
            writeAll(parts, items, path);
            out.writeArrayEnd();
        };
    }
}
