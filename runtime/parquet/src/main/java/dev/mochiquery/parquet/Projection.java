package dev.mochiquery.parquet;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Column;
import dev.mochiquery.io.format.ColumnNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;

/** Matches the fields that a query uses to a file's schema, and makes readers for those alone. */
final class Projection {
    private final List<LeafReader> leaves = new ArrayList<>();
    private final List<Integer> used;
    private final List<FieldReader> readers;

    Projection(MessageType schema, Column rows) {
        used = IntStream.range(0, rows.parts().size())
                .filter(field -> rows.parts().get(field).isUsed())
                .boxed()
                .toList();
        readers = fields(schema, rows, Place.ROOT);
    }

    /** The positions of the row's fields that are used. */
    List<Integer> used() {
        return used;
    }

    /** One for each of {@link #used}. */
    List<FieldReader> readers() {
        return readers;
    }

    /** The columns under them. */
    List<LeafReader> leaves() {
        return leaves;
    }

    private List<FieldReader> fields(GroupType group, Column record, Place place) {
        int[] positions = record.names()
                .positionsIn(group.getFields().stream().map(Type::getName).toList());
        return IntStream.range(0, positions.length)
                .filter(i -> positions[i] != ColumnNames.ABSENT)
                .mapToObj(i -> field(group.getType(positions[i]), record.parts().get(i), place))
                .toList();
    }

    private FieldReader field(Type type, Column column, Place parent) {
        Place place = enter(parent, type);
        if (!type.isRepetition(Repetition.REPEATED)) {
            return value(type, column, place);
        }
        // A repeated field with no list around it is a list itself, as in Protocol Buffers.
        expect(column, Kind.LIST);
        return repeated(column, place, List.of(value(type, column.parts().get(0), place)));
    }

    /** One value of the type, whether or not it is repeated. */
    private FieldReader value(Type type, Column column, Place place) {
        if (type.isPrimitive()) {
            LeafReader leaf = new LeafReader(place.describe(type.asPrimitiveType()), column);
            leaves.add(leaf);
            return leaf;
        }
        GroupType group = type.asGroupType();
        LogicalTypeAnnotation logical = group.getLogicalTypeAnnotation();
        boolean wrapsRepeated = group.getFieldCount() == 1 && group.getType(0).isRepetition(Repetition.REPEATED);
        if (wrapsRepeated && logical instanceof ListLogicalTypeAnnotation) {
            return list(group, column, place);
        } else if (wrapsRepeated
                && (logical instanceof MapLogicalTypeAnnotation || logical instanceof MapKeyValueTypeAnnotation)) {
            return map(group, column, place);
        }
        expect(column, Kind.RECORD);
        List<FieldReader> fields = fields(group, column, place);
        return new FieldReader.OfRecord(
                column, place.definition(), fields, fields.get(0).witness());
    }

    private FieldReader list(GroupType list, Column column, Place parent) {
        expect(column, Kind.LIST);
        Type repeated = list.getType(0);
        Place place = enter(parent, repeated);
        Column element = column.parts().get(0);
        return repeated(
                column,
                place,
                List.of(
                        isElement(repeated, list)
                                ? value(repeated, element, place)
                                : field(repeated.asGroupType().getType(0), element, place)));
    }

    /** The format's rules for the older lists of two levels, whose repeated field is no wrapper. */
    private static boolean isElement(Type repeated, GroupType list) {
        return repeated.isPrimitive()
                || repeated.asGroupType().getFieldCount() != 1
                || repeated.asGroupType().getType(0).isRepetition(Repetition.REPEATED)
                || repeated.getName().equals("array")
                || repeated.getName().equals(list.getName() + "_tuple");
    }

    private FieldReader map(GroupType map, Column column, Place parent) {
        Type entry = map.getType(0);
        if (entry.isPrimitive() || entry.asGroupType().getFieldCount() != 2) {
            // A map without values is a list of its keys.
            return list(map, column, parent);
        }
        expect(column, Kind.MAP);
        Place place = enter(parent, entry);
        List<FieldReader> parts = IntStream.range(0, 2)
                .mapToObj(i ->
                        field(entry.asGroupType().getType(i), column.parts().get(i), place))
                .toList();
        return repeated(column, place, parts);
    }

    private static FieldReader repeated(Column column, Place entries, List<FieldReader> parts) {
        return new FieldReader.OfRepeated(
                column,
                entries.definition() - 1,
                entries.repetition(),
                parts,
                parts.get(0).witness());
    }

    private static Place enter(Place parent, Type type) {
        return parent.enter(type.getName(), type.getRepetition());
    }

    private static void expect(Column column, Kind found) {
        if (column.type().kind() != found) {
            throw new BadFile("in the column '" + column.path() + "', "
                    + column.wrongKind(found.description()).getMessage());
        }
    }
}
