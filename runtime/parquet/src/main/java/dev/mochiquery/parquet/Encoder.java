package dev.mochiquery.parquet;

import static org.apache.parquet.io.api.Binary.fromConstantByteArray;
import static org.apache.parquet.schema.LogicalTypeAnnotation.dateType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.decimalType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.intType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timeType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timestampType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.uuidType;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BOOLEAN;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.DOUBLE;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FLOAT;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Epochs;
import dev.mochiquery.io.text.TextPrinter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** How the values of one type are stored: the column's type in the file, and each value in that type. */
final class Encoder {

    private final Kind kind;
    private final String path;
    private final Digits digits;
    private final Epochs unit;
    private final TextPrinter printer;

    /** The bytes of a decimal that is too wide for a long. */
    private final int width;

    /** {@code digits} matter only for a decimal or a time. */
    Encoder(DataType type, Digits digits, String path) {
        this.path = path;
        this.digits = digits;
        kind = type.kind();
        unit = Epochs.of(digits);
        printer = TextPrinter.of(type, new Options());
        width = BigInteger.TEN.pow(digits.precision()).bitLength() / Byte.SIZE + 1;
    }

    PrimitiveType type(String name, Repetition how) {
        TimeUnit time = unit == Epochs.NANOSECONDS ? TimeUnit.NANOS : TimeUnit.MICROS;
        Types.PrimitiveBuilder<PrimitiveType> type = switch (kind) {
            case BOOLEAN -> Types.primitive(BOOLEAN, how);
            case BYTE -> Types.primitive(INT32, how).as(intType(Byte.SIZE));
            case SHORT -> Types.primitive(INT32, how).as(intType(Short.SIZE));
            case INT -> Types.primitive(INT32, how);
            case LONG -> Types.primitive(INT64, how);
            case FLOAT -> Types.primitive(FLOAT, how);
            case DOUBLE -> Types.primitive(DOUBLE, how);
            case DECIMAL, BIG_INTEGER ->
                (digits.precision() <= Digits.IN_LONG
                                ? Types.primitive(INT64, how)
                                : Types.primitive(FIXED_LEN_BYTE_ARRAY, how).length(width))
                        .as(decimalType(digits.scale(), digits.precision()));
            case BYTES -> Types.primitive(BINARY, how);
            case UUID ->
                Types.primitive(FIXED_LEN_BYTE_ARRAY, how)
                        .length(Binary.UUID_SIZE)
                        .as(uuidType());
            case LOCAL_DATE -> Types.primitive(INT32, how).as(dateType());
            case LOCAL_TIME -> Types.primitive(INT64, how).as(timeType(false, time));
            case LOCAL_DATE_TIME -> Types.primitive(INT64, how).as(timestampType(false, time));
            case INSTANT -> Types.primitive(INT64, how).as(timestampType(true, time));
            // No type of Parquet's holds an offset, a zone, a month, or every duration.
            default -> Types.primitive(BINARY, how).as(stringType());
        };
        return type.named(name);
    }

    /** Writes a value that is present with these levels, and gives about how many bytes it takes. */
    int write(Values values, int index, ColumnWriter out, int repetition, int definition) {
        switch (kind) {
            case BOOLEAN -> out.write(values.getBoolean(index), repetition, definition);
            case BYTE, SHORT, INT -> out.write((int) values.getLong(index), repetition, definition);
            case LONG -> out.write(values.getLong(index), repetition, definition);
            case FLOAT -> out.write((float) values.getDouble(index), repetition, definition);
            case DOUBLE -> out.write(values.getDouble(index), repetition, definition);
            case LOCAL_DATE -> out.write(Epochs.days(values.get(index), path), repetition, definition);
            case LOCAL_TIME -> out.write(unit.count(values.<LocalTime>get(index), path), repetition, definition);
            case LOCAL_DATE_TIME ->
                out.write(unit.count(values.<LocalDateTime>get(index), path), repetition, definition);
            case INSTANT -> out.write(unit.count(values.<Instant>get(index), path), repetition, definition);
            case DECIMAL, BIG_INTEGER -> {
                BigDecimal unscaled = values.<BigDecimal>get(index).scaleByPowerOfTen(digits.scale());
                if (digits.precision() > Digits.IN_LONG) {
                    return write(padded(unscaled.toBigIntegerExact()), out, repetition, definition);
                }
                out.write(unscaled.longValueExact(), repetition, definition);
            }
            default -> {
                return write(bytes(values, index), out, repetition, definition);
            }
        }
        return Long.BYTES;
    }

    private static int write(byte[] bytes, ColumnWriter out, int repetition, int definition) {
        out.write(fromConstantByteArray(bytes), repetition, definition);
        return Integer.BYTES + bytes.length;
    }

    private byte[] bytes(Values values, int index) {
        return switch (kind) {
            // A dictionary keeps the array, and its owner may fill it again for the next row.
            case BYTES -> Binary.copy(values.get(index), 0, values.<byte[]>get(index).length, path);
            case UUID -> Binary.bytesOf(values.get(index));
            case STRING -> Binary.utf8(values.get(index), path);
            default -> Binary.utf8(printer.print(values, index), path);
        };
    }

    private byte[] padded(BigInteger number) {
        byte[] shortest = number.toByteArray();
        byte[] bytes = new byte[width];
        Arrays.fill(bytes, (byte) (number.signum() < 0 ? -1 : 0));
        System.arraycopy(shortest, 0, bytes, width - shortest.length, shortest.length);
        return bytes;
    }
}
