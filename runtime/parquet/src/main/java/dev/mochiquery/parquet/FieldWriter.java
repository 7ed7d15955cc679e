package dev.mochiquery.parquet;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Digits;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** Takes one field's values apart into the columns under it, with the levels that {@link FieldReader} explains. */
abstract class FieldWriter {
    private static final Digits NO_DIGITS = new Digits(0, 0);

    final String name;
    final Repetition how;
    final Place place;
    private final String path;

    private FieldWriter(Field field, String path, Place parent) {
        this.path = path;
        name = field.name();
        how = field.type().isRequired() ? Repetition.REQUIRED : Repetition.OPTIONAL;
        place = parent.enter(name, how);
    }

    /** {@code path} is the field's name in a message. */
    static FieldWriter of(Field field, String path, Place parent, Map<DataType, Digits> digits) {
        return field.type().kind().isNested()
                ? new Group(field, path, parent, digits)
                : new Leaf(field, path, parent, digits.getOrDefault(field.type(), NO_DIGITS));
    }

    /** The field in the file's schema. */
    abstract Type type();

    /** Sends what follows to a new row group. */
    abstract void start(ColumnWriteStore columns);

    /** Gives about how many bytes the value takes. */
    final long write(Values values, int index, int repetition) {
        if (values.has(index)) {
            return writePresent(values, index, repetition);
        } else if (how == Repetition.REQUIRED) {
            throw BadRow.missingValue(path);
        }
        writeMissing(repetition, place.definition() - 1);
        return 1;
    }

    abstract long writePresent(Values values, int index, int repetition);

    /** Gives each column an entry that says how much of its path is there. */
    abstract void writeMissing(int repetition, int definition);

    private static final class Leaf extends FieldWriter {
        private final Encoder encoder;
        private final PrimitiveType type;

        @SuppressWarnings("NullAway.Init") // Set for each row group.
        private ColumnWriter out;

        Leaf(Field field, String path, Place parent, Digits digits) {
            super(field, path, parent);
            encoder = new Encoder(field.type(), digits, path);
            type = encoder.type(name, how);
        }

        @Override
        Type type() {
            return type;
        }

        @Override
        void start(ColumnWriteStore columns) {
            out = columns.getColumnWriter(place.describe(type));
        }

        @Override
        long writePresent(Values values, int index, int repetition) {
            return encoder.write(values, index, out, repetition, place.definition());
        }

        @Override
        void writeMissing(int repetition, int definition) {
            out.writeNull(repetition, definition);
        }
    }

    /** A record, or a list or a map, whose parts are in a repeated group. */
    private static final class Group extends FieldWriter {
        private final Kind kind;
        private final String entryName;
        private final Place inside;
        private final List<FieldWriter> parts;

        Group(Field field, String path, Place parent, Map<DataType, Digits> digits) {
            super(field, path, parent);
            kind = field.type().kind();
            entryName = kind == Kind.LIST ? "list" : "key_value";
            inside = kind == Kind.RECORD ? place : place.enter(entryName, Repetition.REPEATED);
            parts = field.type().fields().stream()
                    .map(part -> of(part, field.type().pathOf(path, part.name()), inside, digits))
                    .toList();
        }

        @Override
        Type type() {
            List<Type> types = parts.stream().map(FieldWriter::type).toList();
            if (kind == Kind.RECORD) {
                return new GroupType(how, name, types);
            }
            return Types.buildGroup(how)
                    .as(kind == Kind.LIST ? LogicalTypeAnnotation.listType() : LogicalTypeAnnotation.mapType())
                    .addField(new GroupType(Repetition.REPEATED, entryName, types))
                    .named(name);
        }

        @Override
        void start(ColumnWriteStore columns) {
            parts.forEach(part -> part.start(columns));
        }

        @Override
        long writePresent(Values values, int index, int repetition) {
            Values items = values.get(index);
            if (items.size() == 0) {
                writeMissing(repetition, place.definition());
            }
            long size = 1;
            for (int i = 0; i < items.size(); i++) {
                size += parts.get(i % parts.size())
                        .write(items, i, i < parts.size() ? repetition : inside.repetition());
            }
            return size;
        }

        @Override
        void writeMissing(int repetition, int definition) {
            parts.forEach(part -> part.writeMissing(repetition, definition));
        }
    }
}
