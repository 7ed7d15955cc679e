package dev.mochiquery.avro;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Epochs;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** Makes the readers of values that hold no others. A property that names a Java class is ignored. */
final class ScalarReaders {

    private ScalarReaders() {}

    static ValueReader of(Schema schema, Column column) {
        return switch (schema.getType()) {
            case NULL -> (in, into, index) -> column.putNone(into, index);
            case BOOLEAN ->
                (in, into, index) -> column.putBoolean(into, index, in.decoder().readBoolean());
            case FLOAT ->
                (in, into, index) -> column.putFloat(into, index, in.decoder().readFloat());
            case DOUBLE ->
                (in, into, index) -> column.putDouble(into, index, in.decoder().readDouble());
            case INT, LONG -> integer(schema, column);
            case STRING -> text(column);
            case ENUM -> symbol(schema.getEnumSymbols(), column);
            default -> binary(schema, column);
        };
    }

    static ValueReader text(Column column) {
        return (in, into, index) -> {
            int length = in.length();
            column.putText(into, index, Binary.text(in.bytes(), in.take(length), length, column.path()));
        };
    }

    private static ValueReader symbol(List<String> symbols, Column column) {
        if (column.type().kind() != Kind.ENUM) {
            return (in, into, index) -> column.putText(into, index, symbols.get(in.choice(symbols.size())));
        }
        Values constants = new Values(symbols.size());
        return (in, into, index) -> {
            int symbol = in.choice(constants.size());
            if (!constants.has(symbol)) {
                column.putText(constants, symbol, symbols.get(symbol));
            }
            into.set(index, constants.get(symbol));
        };
    }

    private static ValueReader integer(Schema schema, Column column) {
        String path = column.path();
        return switch (logicalTypeOf(schema)) {
            case "date" ->
                (in, into, index) -> column.putObject(
                        into, index, LocalDate.ofEpochDay(in.decoder().readInt()));
            case "time-millis", "time-micros" -> {
                Epochs unit = unitOf(schema);
                yield (in, into, index) ->
                        column.putObject(into, index, unit.time(in.decoder().readLong(), path));
            }
            case "timestamp-millis", "timestamp-micros", "timestamp-nanos" -> {
                Epochs unit = unitOf(schema);
                yield (in, into, index) ->
                        column.putObject(into, index, unit.instant(in.decoder().readLong(), path));
            }
            case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" -> {
                Epochs unit = unitOf(schema);
                yield (in, into, index) ->
                        column.putObject(into, index, unit.dateTime(in.decoder().readLong(), path));
            }
            default ->
                (in, into, index) -> column.putLong(into, index, in.decoder().readLong());
        };
    }

    static Epochs unitOf(Schema time) {
        String name = logicalTypeOf(time);
        return name.endsWith("millis")
                ? Epochs.MILLISECONDS
                : name.endsWith("micros") ? Epochs.MICROSECONDS : Epochs.NANOSECONDS;
    }

    private static String logicalTypeOf(Schema schema) {
        LogicalType type = schema.getLogicalType();
        return type == null ? "" : type.getName();
    }

    private static ValueReader binary(Schema schema, Column column) {
        int size = schema.getType() == Schema.Type.FIXED ? schema.getFixedSize() : -1;
        String name = logicalTypeOf(schema);
        String path = column.path();
        if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            int scale = decimal.getScale();
            return (in, into, index) -> {
                int length = size < 0 ? in.length() : size;
                column.putDecimal(into, index, Binary.decimal(in.bytes(), in.take(length), length, scale, path));
            };
        } else if (name.equals("big-decimal")) {
            return (in, into, index) -> bigDecimal(in, column, into, index);
        } else if (name.equals("duration") && size == Binary.INTERVAL_SIZE) {
            return (in, into, index) -> column.putObject(into, index, Binary.interval(in.bytes(), in.take(size), path));
        } else if (name.equals("uuid") && size == Binary.UUID_SIZE) {
            return (in, into, index) -> column.putObject(into, index, Binary.uuid(in.bytes(), in.take(size)));
        }
        return (in, into, index) -> {
            int length = size < 0 ? in.length() : size;
            column.putObject(into, index, Binary.copy(in.bytes(), in.take(length), length, path));
        };
    }

    /** Bytes that hold the digits, as bytes again, and then the scale. */
    private static void bigDecimal(Cursor in, Column column, Values into, int index) throws IOException {
        in.length();
        int length = in.length();
        int offset = in.take(length);
        int scale = in.decoder().readInt();
        column.putDecimal(into, index, Binary.decimal(in.bytes(), offset, length, scale, column.path()));
    }
}
