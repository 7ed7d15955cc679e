package dev.mochiquery.arrow;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.ExtensionTypeVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.complex.BaseListVector;
import org.apache.arrow.vector.complex.LargeListVector;
import org.apache.arrow.vector.complex.LargeListViewVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/**
 * Pairs vectors with the columns that a query wants, and makes the readers of values that hold others. A vector's own
 * field is what {@link ArrowTypes#stored} makes of the field that comes with it.
 */
final class VectorReaders {
    /** The used fields of a record. */
    static final class Fields {
        private final VectorReader[] readers;
        private final int[] places;

        Fields() {
            this(List.of(), List.of());
        }

        private Fields(List<VectorReader> readers, List<Integer> places) {
            this.readers = readers.toArray(VectorReader[]::new);
            this.places = places.stream().mapToInt(Integer::intValue).toArray();
        }

        void read(int at, Values into) {
            for (int i = 0; i < readers.length; i++) {
                readers[i].read(at, into, places[i]);
            }
        }
    }

    private final LongFunction<NavigableMap<Long, FieldVector>> dictionaries;

    /** {@code dictionaries} gives the parts of each, by the index at which they start. */
    VectorReaders(LongFunction<NavigableMap<Long, FieldVector>> dictionaries) {
        this.dictionaries = dictionaries;
    }

    Fields fields(List<Field> fields, List<FieldVector> vectors, Column record) {
        int[] positions = Projection.positions(fields, record);
        List<VectorReader> readers = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            Column part = record.parts().get(i);
            if (part.isUsed()) {
                readers.add(of(fields.get(positions[i]), vectors.get(positions[i]), part));
                places.add(i);
            }
        }
        return new Fields(readers, places);
    }

    VectorReader of(Field field, FieldVector vector, Column column) {
        if (vector instanceof ExtensionTypeVector<?> extension) {
            return of(field, extension.getUnderlyingVector(), column);
        }
        if (vector instanceof RunEndEncodedVector runs) {
            VectorReader values = of(field.getChildren().get(1), runs.getValuesVector(), column);
            return (at, into, index) -> values.read(runs.getPhysicalIndex(at), into, index);
        }
        int nones = vector.getNullCount();
        if (nones == vector.getValueCount()) {
            return (at, into, index) -> column.putNone(into, index);
        }
        VectorReader present = present(field, vector, column);
        if (nones == 0) {
            return present;
        }
        ArrowBuf validity = vector.getValidityBuffer();
        return (at, into, index) -> {
            if (!ScalarReaders.bitAt(validity, at)) {
                column.putNone(into, index);
            } else {
                present.read(at, into, index);
            }
        };
    }

    private VectorReader present(Field field, FieldVector vector, Column column) {
        ArrowType type = ArrowTypes.plain(field.getType());
        if (field.getDictionary() != null) {
            Field values = ArrowTypes.decoded(field);
            return new DictionaryReader(
                    (BaseIntVector) vector,
                    dictionaries.apply(field.getDictionary().getId()),
                    part -> of(values, part, column),
                    column);
        } else if (type instanceof ArrowType.Struct) {
            return column.type().kind() == Kind.RECORD ? record(field, vector, column) : refusing(column, "a record");
        } else if (ArrowTypes.isList(type)) {
            return list(field, vector, column);
        }
        return ScalarReaders.of(field, vector, column);
    }

    private static VectorReader refusing(Column column, String found) {
        return (at, into, index) -> {
            throw column.wrongKind(found);
        };
    }

    private VectorReader record(Field field, FieldVector vector, Column column) {
        Fields fields = fields(field.getChildren(), vector.getChildrenFromFields(), column);
        int size = column.parts().size();
        return (at, into, index) -> {
            Values record = new Values(size);
            fields.read(at, record);
            into.set(index, record);
        };
    }

    private VectorReader list(Field field, FieldVector vector, Column column) {
        Field item = field.getChildren().get(0);
        FieldVector items = vector.getChildrenFromFields().get(0);
        boolean isMap = field.getType() instanceof ArrowType.Map;
        if (column.type().kind() == Kind.LIST) {
            return items(vector, of(item, items, column.parts().get(0)));
        } else if (column.type().kind() == Kind.MAP && (isMap || isEntry(item))) {
            List<FieldVector> parts = items.getChildrenFromFields();
            VectorReader key =
                    of(item.getChildren().get(0), parts.get(0), column.parts().get(0));
            VectorReader none = refusing(column, "a list of more than keys and values");
            return items(
                    vector,
                    (at, into, index) -> (items.isNull(at) ? none : key).read(at, into, index),
                    of(item.getChildren().get(1), parts.get(1), column.parts().get(1)));
        }
        return refusing(column, isMap ? "a map" : "a list");
    }

    /** Polars has no maps, and writes a list of these. */
    private static boolean isEntry(Field item) {
        return item.getDictionary() == null
                && item.getChildren().stream().map(Field::getName).toList().equals(List.of("key", "value"));
    }

    private static VectorReader items(FieldVector vector, VectorReader... parts) {
        IntToLongFunction starts;
        IntToLongFunction ends;
        if (vector instanceof LargeListViewVector views) {
            starts = at -> views.getOffsetBuffer().getLong((long) at * Long.BYTES);
            ends = at -> starts.applyAsLong(at) + views.getSizeBuffer().getLong((long) at * Long.BYTES);
        } else if (vector instanceof LargeListVector large) {
            starts = large::getElementStartIndex;
            ends = large::getElementEndIndex;
        } else {
            starts = ((BaseListVector) vector)::getElementStartIndex;
            ends = ((BaseListVector) vector)::getElementEndIndex;
        }
        long available = vector.getChildrenFromFields().get(0).getValueCount();
        return (at, into, index) -> {
            long start = starts.applyAsLong(at);
            long end = ends.applyAsLong(at);
            Objects.checkFromToIndex(start, end, available);
            Values items = new Values(Math.toIntExact((end - start) * parts.length));
            for (int item = (int) start, place = 0; item < end; item++) {
                for (VectorReader part : parts) {
                    part.read(item, items, place++);
                }
            }
            into.set(index, items);
        };
    }
}
