package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Epochs;
import dev.mochiquery.io.text.TextPrinter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.DateDayVector;
import org.apache.arrow.vector.Decimal256Vector;
import org.apache.arrow.vector.DecimalVector;
import org.apache.arrow.vector.DurationVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FixedSizeBinaryVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.TimeMicroVector;
import org.apache.arrow.vector.TimeNanoVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Puts rows into the vectors of {@link ArrowTypes#schemaOf}, which start empty, so that none needs no writing. */
final class VectorWriters {
    @FunctionalInterface
    private interface VectorWriter {
        void write(Values from, int index, int at);
    }

    private record Part(VectorWriter writer, boolean isRequired, String path) {
        void write(Values from, int index, int at) {
            if (from.has(index)) {
                writer.write(from, index, at);
            } else if (isRequired) {
                throw new BadRow(path, "there is no value, but one is required");
            }
        }
    }

    private static final int LONG_DIGITS = 18;

    private final Part[] columns;
    private long size;

    VectorWriters(DataType rows, List<FieldVector> vectors) {
        columns = parts(rows, vectors, "");
    }

    /** Returns roughly how many bytes the row takes. */
    long write(Values row, int at) {
        size = 0;
        writeFields(columns, row, 0, at);
        return size;
    }

    private void writeFields(Part[] fields, Values from, int first, int at) {
        size += (long) fields.length * Long.BYTES;
        for (int i = 0; i < fields.length; i++) {
            fields[i].write(from, first + i, at);
        }
    }

    private Part[] parts(DataType owner, List<FieldVector> vectors, String path) {
        Part[] parts = new Part[vectors.size()];
        for (int i = 0; i < parts.length; i++) {
            Field field = owner.fields().get(i);
            String inner =
                    path.isEmpty() ? field.name() : owner.kind() == Kind.RECORD ? path + "." + field.name() : path;
            parts[i] = new Part(
                    of(field.type(), vectors.get(i), inner), field.type().isRequired(), inner);
        }
        return parts;
    }

    private VectorWriter of(DataType type, FieldVector vector, String path) {
        if (vector instanceof BaseVariableWidthVector sliced) {
            return sliced(type, sliced, path);
        }
        return switch (type.kind()) {
            case BOOLEAN -> (from, index, at) -> ((BitVector) vector).setSafe(at, from.getBoolean(index) ? 1 : 0);
            case BYTE, SHORT, INT ->
                (from, index, at) -> ((BaseIntVector) vector).setWithPossibleTruncate(at, from.getLong(index));
            case LONG -> (from, index, at) -> ((BigIntVector) vector).setSafe(at, from.getLong(index));
            case FLOAT -> (from, index, at) -> ((Float4Vector) vector).setSafe(at, (float) from.getDouble(index));
            case DOUBLE -> (from, index, at) -> ((Float8Vector) vector).setSafe(at, from.getDouble(index));
            case DECIMAL, BIG_INTEGER -> decimal(vector);
            case UUID ->
                (from, index, at) -> ((FixedSizeBinaryVector) vector).setSafe(at, Binary.bytesOf(from.get(index)));
            case LOCAL_DATE ->
                (from, index, at) -> ((DateDayVector) vector).setSafe(at, Epochs.days(from.get(index), path));
            case LOCAL_TIME -> time(vector, path);
            case LOCAL_DATE_TIME, INSTANT -> timestamp(type.kind(), (TimeStampVector) vector, path);
            case DURATION -> (from, index, at) -> ((DurationVector) vector).setSafe(at, nanos(from.get(index), path));
            case RECORD -> record(type, (StructVector) vector, path);
            default -> list(type, (ListVector) vector, path);
        };
    }

    private VectorWriter sliced(DataType type, BaseVariableWidthVector vector, String path) {
        if (type.kind() == Kind.BYTES) {
            return (from, index, at) -> set(vector, at, from.get(index), path);
        } else if (type.kind() == Kind.STRING) {
            return (from, index, at) -> set(vector, at, Binary.utf8(from.get(index), path), path);
        }
        TextPrinter printer = TextPrinter.of(type, new Options());
        return (from, index, at) -> set(vector, at, Binary.utf8(printer.print(from, index), path), path);
    }

    private void set(BaseVariableWidthVector vector, int at, byte[] bytes, String path) {
        size += Binary.checkedSize(bytes.length, path);
        vector.setSafe(at, bytes);
    }

    private static VectorWriter decimal(FieldVector vector) {
        if (vector instanceof Decimal256Vector wide) {
            return (from, index, at) ->
                    wide.setSafe(at, from.<BigDecimal>get(index).setScale(wide.getScale()));
        }
        DecimalVector decimals = (DecimalVector) vector;
        int scale = decimals.getScale();
        if (decimals.getPrecision() <= LONG_DIGITS) {
            return (from, index, at) -> decimals.setSafe(
                    at, from.<BigDecimal>get(index).scaleByPowerOfTen(scale).longValue());
        }
        return (from, index, at) ->
                decimals.setSafe(at, from.<BigDecimal>get(index).setScale(scale));
    }

    private static VectorWriter time(FieldVector vector, String path) {
        if (vector instanceof TimeMicroVector micros) {
            return (from, index, at) -> micros.setSafe(at, Epochs.MICROSECONDS.count(from.<LocalTime>get(index), path));
        }
        return (from, index, at) ->
                ((TimeNanoVector) vector).setSafe(at, from.<LocalTime>get(index).toNanoOfDay());
    }

    private static VectorWriter timestamp(Kind kind, TimeStampVector vector, String path) {
        Epochs unit =
                ArrowTypes.epochsOf(((ArrowType.Timestamp) vector.getField().getType()).getUnit());
        if (kind == Kind.INSTANT) {
            return (from, index, at) -> vector.setSafe(at, unit.count(from.<Instant>get(index), path));
        }
        return (from, index, at) -> vector.setSafe(at, unit.count(from.<LocalDateTime>get(index), path));
    }

    private static long nanos(Duration duration, String path) {
        try {
            return duration.toNanos();
        } catch (ArithmeticException tooLong) {
            throw new BadRow(path, BadRow.quoted(duration) + " is longer than the 292 years that the file can hold");
        }
    }

    private VectorWriter record(DataType type, StructVector vector, String path) {
        Part[] fields = parts(type, vector.getChildrenFromFields(), path);
        return (from, index, at) -> {
            vector.setIndexDefined(at);
            writeFields(fields, from.get(index), 0, at);
        };
    }

    private VectorWriter list(DataType type, ListVector vector, String path) {
        FieldVector child = vector.getDataVector();
        boolean isMap = type.kind() == Kind.MAP;
        Part[] parts = parts(type, isMap ? child.getChildrenFromFields() : List.of(child), path);
        return (from, index, at) -> {
            Values items = from.get(index);
            int count = items.size() / parts.length;
            int start = vector.startNewValue(at);
            for (int i = 0; i < count; i++) {
                if (isMap) {
                    ((StructVector) child).setIndexDefined(start + i);
                }
                writeFields(parts, items, i * parts.length, start + i);
            }
            vector.endValue(at, count);
        };
    }
}
