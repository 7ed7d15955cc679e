package dev.mochiquery.arrow;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.Epochs;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Objects;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BaseVariableWidthViewVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FixedSizeBinaryVector;
import org.apache.arrow.vector.Float2Vector;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Makes the readers of values that are present and hold no others. Most read the buffers, as a getter checks for none again. */
final class ScalarReaders {
    /** Where the less significant half of a decimal of 128 bits is. */
    private static final int LOW_HALF = ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder()) ? 0 : Long.BYTES;

    private static final int HIGH_HALF = Long.BYTES - LOW_HALF;

    private ScalarReaders() {}

    static VectorReader of(Field field, FieldVector vector, Column column) {
        ArrowType type = ArrowTypes.plain(field.getType());
        ArrowBuf data = vector.getDataBuffer();
        return switch (type.getTypeID()) {
            case Bool -> new Primitives(Kind.BOOLEAN, data, column);
            case Int -> integer((ArrowType.Int) type, (BaseIntVector) vector, column);
            case FloatingPoint ->
                switch (((ArrowType.FloatingPoint) type).getPrecision()) {
                    case HALF ->
                        (at, into, index) -> column.putFloat(into, index, ((Float2Vector) vector).getValueAsFloat(at));
                    case SINGLE -> new Primitives(Kind.FLOAT, data, column);
                    case DOUBLE -> new Primitives(Kind.DOUBLE, data, column);
                };
            case Decimal -> decimal((ArrowType.Decimal) type, vector, column);
            case Date -> date((ArrowType.Date) type, data, column);
            case Time -> time((ArrowType.Time) type, data, column);
            case Timestamp -> timestamp((ArrowType.Timestamp) type, data, column);
            case Duration -> {
                Epochs unit = ArrowTypes.epochsOf(((ArrowType.Duration) type).getUnit());
                yield (at, into, index) -> column.putObject(into, index, unit.duration(longAt(data, at)));
            }
            case Utf8, LargeUtf8 -> new Sliced(vector, type instanceof ArrowType.LargeUtf8, true, column);
            case Binary, LargeBinary -> new Sliced(vector, type instanceof ArrowType.LargeBinary, false, column);
            case Utf8View, BinaryView ->
                view((BaseVariableWidthViewVector) vector, type instanceof ArrowType.Utf8View, column);
            case FixedSizeBinary -> fixed((FixedSizeBinaryVector) vector, ArrowTypes.isUuid(field), column);
            default -> throw new BadFile("the column '" + column.path() + "' has the type " + type);
        };
    }

    static boolean bitAt(ArrowBuf bits, int at) {
        return (bits.getByte(at / Byte.SIZE) >> (at % Byte.SIZE) & 1) != 0;
    }

    private static long longAt(ArrowBuf data, int at) {
        return data.getLong((long) at * Long.BYTES);
    }

    private static int intAt(ArrowBuf data, int at) {
        return data.getInt((long) at * Integer.BYTES);
    }

    private static VectorReader integer(ArrowType.Int type, BaseIntVector vector, Column column) {
        ArrowBuf data = vector.getDataBuffer();
        if (type.getBitWidth() == Long.SIZE && type.getIsSigned()) {
            return new Primitives(Kind.LONG, data, column);
        } else if (type.getBitWidth() == Integer.SIZE && type.getIsSigned()) {
            return new Primitives(Kind.INT, data, column);
        }
        return type.getIsSigned()
                ? (at, into, index) -> column.putLong(into, index, vector.getValueAsLong(at))
                : (at, into, index) -> column.putUnsigned(into, index, vector.getValueAsLong(at));
    }

    private static VectorReader decimal(ArrowType.Decimal type, FieldVector vector, Column column) {
        int scale = type.getScale();
        if (type.getBitWidth() != ArrowTypes.DECIMAL_BITS) {
            return (at, into, index) -> column.putDecimal(into, index, (BigDecimal) vector.getObject(at));
        }
        ArrowBuf data = vector.getDataBuffer();
        return (at, into, index) -> {
            long start = 2L * Long.BYTES * at;
            long low = data.getLong(start + LOW_HALF);
            boolean fitsLong = data.getLong(start + HIGH_HALF) == low >> (Long.SIZE - 1);
            column.putDecimal(
                    into, index, fitsLong ? BigDecimal.valueOf(low, scale) : (BigDecimal) vector.getObject(at));
        };
    }

    private static VectorReader date(ArrowType.Date type, ArrowBuf data, Column column) {
        if (type.getUnit() == DateUnit.DAY) {
            return (at, into, index) -> column.putObject(into, index, LocalDate.ofEpochDay(intAt(data, at)));
        }
        return (at, into, index) -> {
            LocalDateTime time = Epochs.MILLISECONDS.dateTime(longAt(data, at), column.path());
            column.putObject(into, index, time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time);
        };
    }

    private static VectorReader time(ArrowType.Time type, ArrowBuf data, Column column) {
        Epochs unit = ArrowTypes.epochsOf(type.getUnit());
        boolean isLong = type.getBitWidth() == Long.SIZE;
        return (at, into, index) ->
                column.putObject(into, index, unit.time(isLong ? longAt(data, at) : intAt(data, at), column.path()));
    }

    private static VectorReader timestamp(ArrowType.Timestamp type, ArrowBuf data, Column column) {
        Epochs unit = ArrowTypes.epochsOf(type.getUnit());
        String name = Objects.requireNonNullElse(type.getTimezone(), "");
        String path = column.path();
        Kind kind = column.type().kind();
        if (name.isEmpty()) {
            return (at, into, index) -> column.putObject(into, index, unit.dateTime(longAt(data, at), path));
        } else if (kind != Kind.OFFSET_DATE_TIME && kind != Kind.ZONED_DATE_TIME) {
            return (at, into, index) -> column.putObject(into, index, unit.instant(longAt(data, at), path));
        }
        ZoneId zone = zone(name, path);
        return (at, into, index) -> {
            try {
                column.putObject(
                        into, index, unit.instant(longAt(data, at), path).atZone(zone));
            } catch (DateTimeException tooFar) {
                throw column.wrong(unit.instant(longAt(data, at), path));
            }
        };
    }

    private static ZoneId zone(String name, String path) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw new BadFile("the column '" + path + "' is in the time zone " + BadRow.quoted(name)
                    + ", which Java does not know. It can be loaded as an Instant");
        }
    }

    private static VectorReader view(BaseVariableWidthViewVector vector, boolean isText, Column column) {
        return (at, into, index) -> {
            int length = Binary.checkedSize(vector.getValueLength(at), column.path());
            put(vector.get(at), 0, length, isText, column, into, index);
        };
    }

    private static VectorReader fixed(FixedSizeBinaryVector vector, boolean isMarkedUuid, Column column) {
        int size = vector.getByteWidth();
        boolean isUuid =
                isMarkedUuid && size == Binary.UUID_SIZE && column.type().kind() != Kind.BYTES;
        return (at, into, index) -> {
            Binary.checkedSize(size, column.path());
            byte[] bytes = vector.get(at);
            column.putObject(into, index, isUuid ? Binary.uuid(bytes, 0) : bytes);
        };
    }

    private static void put(
            byte[] bytes, int offset, int length, boolean isText, Column column, Values into, int index) {
        if (isText) {
            column.putText(into, index, Binary.text(bytes, offset, length, column.path()));
        } else {
            column.putObject(into, index, Binary.copy(bytes, offset, length, column.path()));
        }
    }

    /** One class and not a lambda each: with {@link Sliced}, most rows then need only two, whose calls the JIT inlines. */
    private record Primitives(Kind stored, ArrowBuf data, Column column) implements VectorReader {
        @Override
        public void read(int at, Values into, int index) {
            switch (stored) {
                case BOOLEAN -> column.putBoolean(into, index, bitAt(data, at));
                case INT -> column.putLong(into, index, intAt(data, at));
                case LONG -> column.putLong(into, index, longAt(data, at));
                case FLOAT -> column.putFloat(into, index, data.getFloat((long) at * Float.BYTES));
                default -> column.putDouble(into, index, data.getDouble((long) at * Double.BYTES));
            }
        }
    }

    /** Text or bytes that lie between two offsets. They are copied to the heap many values at a time. */
    private static final class Sliced implements VectorReader {
        private static final int WINDOW_SIZE = 1 << 12;

        private final ArrowBuf offsets;
        private final ArrowBuf data;
        private final boolean isLarge;
        private final boolean isText;
        private final Column column;
        private byte[] window = new byte[0];
        private long windowStart;
        private long windowEnd;

        Sliced(FieldVector vector, boolean isLarge, boolean isText, Column column) {
            offsets = vector.getOffsetBuffer();
            data = vector.getDataBuffer();
            this.isLarge = isLarge;
            this.isText = isText;
            this.column = column;
        }

        @Override
        public void read(int at, Values into, int index) {
            long start = isLarge ? longAt(offsets, at) : intAt(offsets, at);
            long end = isLarge ? longAt(offsets, at + 1) : intAt(offsets, at + 1);
            Objects.checkFromToIndex(start, end, data.capacity());
            int length = Binary.checkedSize(end - start, column.path());
            if (start < windowStart || end > windowEnd) {
                int size = (int) Math.min(Math.max(length, WINDOW_SIZE), data.capacity() - start);
                window = size > window.length ? new byte[size] : window;
                data.getBytes(start, window, 0, size);
                windowStart = start;
                windowEnd = start + size;
            }
            put(window, (int) (start - windowStart), length, isText, column, into, index);
        }
    }
}
