package dev.mochiquery.arrow;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Cuts a file's fields down to those that a query uses, at any depth. */
final class Projection {
    private Projection() {}

    /** In the file's order. */
    static List<Field> of(List<Field> fields, Column record) {
        int[] positions = positions(fields, record);
        Map<Integer, Field> used = new TreeMap<>();
        for (int i = 0; i < positions.length; i++) {
            Column part = record.parts().get(i);
            if (part.isUsed()) {
                used.put(positions[i], of(fields.get(positions[i]), part));
            }
        }
        return new ArrayList<>(used.values());
    }

    static int[] positions(List<Field> fields, Column record) {
        return record.names().positionsIn(namesOf(fields));
    }

    static List<String> namesOf(List<Field> fields) {
        return fields.stream()
                .map(field -> Objects.requireNonNullElse(field.getName(), ""))
                .toList();
    }

    private static Field of(Field field, Column column) {
        ArrowType type = ArrowTypes.plain(field.getType());
        Kind kind = column.type().kind();
        List<Field> children = field.getChildren();
        // Columns may share a dictionary, so it is kept whole.
        boolean isOwn = field.getDictionary() == null;
        if (isOwn && type instanceof ArrowType.Struct && kind == Kind.RECORD) {
            children = of(children, column);
        } else if (isOwn && ArrowTypes.isList(type) && kind == Kind.LIST) {
            children = List.of(of(children.get(0), column.parts().get(0)));
        } else {
            requireReadable(field, column);
        }
        return new Field(field.getName(), field.getFieldType(), children);
    }

    static void requireReadable(Field field, Column column) {
        ArrowType type = ArrowTypes.plain(field.getType());
        if (type instanceof ArrowType.Union || type instanceof ArrowType.Interval) {
            throw new BadFile("the column '" + column.path() + "' holds Arrow's type " + type.getTypeID()
                    + ", which cannot be loaded. A query that does not use it can load the others");
        }
        field.getChildren().forEach(child -> requireReadable(child, column));
    }
}
