package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Options;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Epochs;
import dev.mochiquery.io.text.TextPrinter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.BaseVariableWidthVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Puts rows into the vectors of {@link ArrowTypes#schemaOf}. */
final class VectorBuilders {

    private final VectorBuilder[] columns;
    private long size;

    VectorBuilders(DataType rows, List<FieldVector> vectors) {
        columns = parts(rows, vectors, "");
    }

    void add(Values row) {
        addFields(columns, row, 0);
    }

    /** Roughly how many bytes were added since the last flush. */
    long size() {
        return size;
    }

    /** Gives the vectors the rows that were added, in place of those that they had. */
    void flush() {
        for (VectorBuilder column : columns) {
            column.flush();
        }
        size = 0;
    }

    private void addFields(VectorBuilder[] fields, Values from, int first) {
        size += (long) fields.length * Long.BYTES;
        for (int i = 0; i < fields.length; i++) {
            fields[i].add(from, first + i);
        }
    }

    private VectorBuilder[] parts(DataType owner, List<FieldVector> vectors, String path) {
        VectorBuilder[] parts = new VectorBuilder[vectors.size()];
        for (int i = 0; i < parts.length; i++) {
            Field field = owner.fields().get(i);
            parts[i] = of(field.type(), vectors.get(i), owner.pathOf(path, field.name()));
        }
        return parts;
    }

    private VectorBuilder of(DataType type, FieldVector vector, String path) {
        if (vector instanceof BaseVariableWidthVector) {
            return new Sliced(type, vector, path);
        }
        return switch (type.kind()) {
            case BOOLEAN -> new Bits(vector, path);
            case RECORD -> new Struct(type, vector, path);
            case LIST, MAP -> new Items(type, vector, path);
            default -> new Fixed(type.kind(), (BaseFixedWidthVector) vector, path);
        };
    }

    private static final class Bits extends VectorBuilder {
        Bits(FieldVector vector, String path) {
            super(vector, path);
        }

        @Override
        void addPresent(Values from, int index) {
            data.addBit(count(), from.getBoolean(index));
        }

        @Override
        void addFiller() {
            data.addBit(count(), false);
        }
    }

    private static final class Fixed extends VectorBuilder {
        private final Kind kind;
        private final int width;
        private final ArrowType type;
        private final Epochs unit;

        Fixed(Kind kind, BaseFixedWidthVector vector, String path) {
            super(vector, path);
            this.kind = kind;
            width = vector.getTypeWidth();
            type = vector.getField().getType();
            unit = type instanceof ArrowType.Timestamp stamp
                    ? ArrowTypes.epochsOf(stamp.getUnit())
                    : type instanceof ArrowType.Time time ? ArrowTypes.epochsOf(time.getUnit()) : Epochs.NANOSECONDS;
        }

        @Override
        void addPresent(Values from, int index) {
            switch (kind) {
                case INT -> data.addInt((int) from.getLong(index));
                case LONG -> data.addLong(from.getLong(index));
                case FLOAT -> data.addInt(Float.floatToRawIntBits((float) from.getDouble(index)));
                case DOUBLE -> data.addLong(Double.doubleToRawLongBits(from.getDouble(index)));
                case DECIMAL, BIG_INTEGER -> addDecimal(from.get(index), (ArrowType.Decimal) type);
                case UUID -> data.add(Binary.bytesOf(from.get(index)));
                case LOCAL_DATE -> data.addInt(Epochs.days(from.get(index), path));
                case LOCAL_TIME -> data.addLong(unit.count(from.<LocalTime>get(index), path));
                case LOCAL_DATE_TIME -> data.addLong(unit.count(from.<LocalDateTime>get(index), path));
                case INSTANT -> data.addLong(unit.count(from.<Instant>get(index), path));
                case DURATION -> data.addLong(nanos(from.get(index)));
                default -> data.add(from.getLong(index), width);
            }
        }

        private void addDecimal(BigDecimal value, ArrowType.Decimal digits) {
            BigDecimal whole = value.scaleByPowerOfTen(digits.getScale());
            if (digits.getPrecision() <= Digits.IN_LONG) {
                data.add(whole.longValue(), width);
            } else {
                data.add(whole.toBigInteger(), width);
            }
        }

        private long nanos(Duration duration) {
            try {
                return duration.toNanos();
            } catch (ArithmeticException tooLong) {
                throw new BadRow(
                        path, BadRow.quoted(duration) + " is longer than the 292 years that the file can hold");
            }
        }

        @Override
        void addFiller() {
            data.addZeros(width);
        }
    }

    /** Values that lie between two offsets, of which the first is zero. */
    private abstract static class Offsets extends VectorBuilder {
        final HeapBuffer offsets = new HeapBuffer();

        Offsets(FieldVector vector, String path) {
            super(vector, path);
            offsets.addInt(0);
        }

        @Override
        final void flush() {
            super.flush();
            offsets.addInt(0);
        }
    }

    private final class Sliced extends Offsets {
        private final Kind kind;
        private final TextPrinter printer;

        Sliced(DataType type, FieldVector vector, String path) {
            super(vector, path);
            kind = type.kind();
            printer = kind == Kind.STRING ? Values::get : TextPrinter.of(type, new Options());
        }

        @Override
        void addPresent(Values from, int index) {
            byte[] bytes = kind == Kind.BYTES ? from.get(index) : Binary.utf8(printer.print(from, index), path);
            size += Binary.checkedSize(bytes.length, path);
            data.add(bytes);
            addFiller();
        }

        @Override
        void addFiller() {
            offsets.addInt(data.size());
        }

        @Override
        List<HeapBuffer> buffers() {
            return List.of(offsets, data);
        }
    }

    private final class Items extends Offsets {
        private final VectorBuilder child;

        Items(DataType type, FieldVector vector, String path) {
            super(vector, path);
            List<FieldVector> children = vector.getChildrenFromFields();
            child = type.kind() == Kind.MAP ? new Struct(type, children.get(0), path) : parts(type, children, path)[0];
        }

        @Override
        void addPresent(Values from, int index) {
            Values items = from.get(index);
            size += (long) items.size() * Long.BYTES;
            int step = child instanceof Struct struct && struct.isEntry ? 2 : 1;
            for (int i = 0; i < items.size(); i += step) {
                child.add(items, i);
            }
            addFiller();
        }

        @Override
        void addFiller() {
            offsets.addInt(child.count());
        }

        @Override
        List<HeapBuffer> buffers() {
            return List.of(offsets);
        }

        @Override
        List<VectorBuilder> children() {
            return List.of(child);
        }
    }

    /** A record, or a map's entry, whose key and value lie side by side among those of the others. */
    private final class Struct extends VectorBuilder {
        final boolean isEntry;

        private final VectorBuilder[] fields;

        Struct(DataType type, FieldVector vector, String path) {
            super(vector, path);
            isEntry = type.kind() == Kind.MAP;
            fields = parts(type, vector.getChildrenFromFields(), path);
        }

        @Override
        void addPresent(Values from, int index) {
            addFields(fields, isEntry ? from : from.get(index), isEntry ? index : 0);
        }

        @Override
        void addFiller() {
            size += (long) fields.length * Long.BYTES;
            for (VectorBuilder field : fields) {
                field.addAbsent();
            }
        }

        @Override
        List<HeapBuffer> buffers() {
            return List.of();
        }

        @Override
        List<VectorBuilder> children() {
            return List.of(fields);
        }
    }
}
