package dev.mochiquery.avro;

import dev.mochiquery.io.Kind;
import dev.mochiquery.io.Values;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.BadRow;
import dev.mochiquery.io.format.Column;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.Schema;

/** Pairs a file's schema with the columns that a query wants, and makes the readers of values that hold others. */
final class ValueReaders {
    private record Enclosing(Schema schema, Column column, ValueReader reader) {}

    private final Skippers skippers;
    private final Deque<Enclosing> enclosing = new ArrayDeque<>();

    ValueReaders(Skippers skippers) {
        this.skippers = skippers;
    }

    /** The reader puts each field in its own place, and so ignores its index. */
    ValueReader ofRows(Schema schema, Column rows) {
        if (schema.getType() == Schema.Type.RECORD) {
            Fields fields = new Fields(schema);
            bind(fields, schema, rows);
            return (in, row, index) -> fields.read(in, row);
        } else if (schema.isUnion() && schema.getTypes().stream().anyMatch(ValueReaders::isRecord)) {
            return union(schema, branch -> isRecord(branch) ? ofRows(branch, rows) : refusing(branch, rows));
        }
        throw new BadFile("its rows are not records, but of the type " + schema.getName());
    }

    private static boolean isRecord(Schema schema) {
        return schema.getType() == Schema.Type.RECORD;
    }

    private ValueReader of(Schema schema, Column column) {
        Kind kind = column.type().kind();
        return switch (schema.getType()) {
            case UNION -> union(schema, branch -> of(branch, column));
            case RECORD -> kind == Kind.RECORD ? record(schema, column) : refusing(schema, column);
            case ARRAY -> array(schema, column);
            case MAP ->
                kind == Kind.MAP
                        ? items(
                                ScalarReaders.text(column.parts().get(0)),
                                of(schema.getValueType(), column.parts().get(1)))
                        : refusing(schema, column);
            default -> ScalarReaders.of(schema, column);
        };
    }

    private static ValueReader refusing(Schema schema, Column column) {
        String found = switch (schema.getType()) {
            case RECORD -> "a record";
            case ARRAY -> "a list";
            case MAP -> "a map";
            default -> "a value of the type " + schema.getName();
        };
        return (in, into, index) -> {
            throw column.wrongKind(found);
        };
    }

    private static ValueReader union(Schema schema, Function<Schema, ValueReader> readerOf) {
        List<Schema> types = schema.getTypes();
        boolean hasAlternatives = types.size() > (schema.isNullable() ? 2 : 1);
        ValueReader[] branches = new ValueReader[types.size()];
        for (int i = 0; i < branches.length; i++) {
            try {
                branches[i] = readerOf.apply(types.get(i));
            } catch (BadFile lacksAField) {
                if (!hasAlternatives) {
                    throw lacksAField;
                }
                // Only the rows that take this branch are wrong.
                branches[i] = (in, into, index) -> {
                    throw new BadRow("", String.valueOf(lacksAField.getMessage()));
                };
            }
        }
        return Skippers.union(branches);
    }

    private ValueReader array(Schema schema, Column column) {
        Schema item = schema.getElementType();
        if (column.type().kind() == Kind.LIST) {
            return items(of(item, column.parts().get(0)));
        }
        return column.type().kind() == Kind.MAP ? items(entry(item, column)) : refusing(schema, column);
    }

    /** Puts a key at its index, and adds the value after it. */
    private ValueReader entry(Schema schema, Column map) {
        if (schema.isUnion()) {
            return union(schema, branch -> entry(branch, map));
        } else if (!isRecord(schema) || !names(schema).equals(List.of("key", "value"))) {
            return (in, into, index) -> {
                throw map.wrongKind("a list of more than keys and values");
            };
        }
        ValueReader key = of(schema.getFields().get(0).schema(), map.parts().get(0));
        ValueReader value = of(schema.getFields().get(1).schema(), map.parts().get(1));
        return (in, into, index) -> {
            key.read(in, into, index);
            value.read(in, into, into.add());
        };
    }

    private static ValueReader items(ValueReader... parts) {
        return (in, into, index) -> {
            Values items = new Values(0);
            in.enter();
            for (long count = in.items(); count > 0; count = in.items()) {
                for (long i = 0; i < count; i++) {
                    for (ValueReader part : parts) {
                        part.read(in, items, items.add());
                    }
                }
            }
            in.leave();
            into.set(index, items);
        };
    }

    @SuppressWarnings("ReferenceEquality") // A schema and a list of fields are the same object wherever they recur.
    private ValueReader record(Schema schema, Column column) {
        for (Enclosing outer : enclosing) {
            if (outer.schema() == schema
                    && outer.column().type().fields() == column.type().fields()) {
                return outer.reader();
            }
        }
        Fields fields = new Fields(schema);
        int size = column.parts().size();
        ValueReader reader = (in, into, index) -> {
            Values record = new Values(size);
            fields.read(in, record);
            into.set(index, record);
        };
        enclosing.push(new Enclosing(schema, column, reader));
        try {
            bind(fields, schema, column);
        } finally {
            enclosing.pop();
        }
        return reader;
    }

    private void bind(Fields fields, Schema schema, Column column) {
        List<Schema.Field> inFile = schema.getFields();
        Arrays.setAll(fields.readers, i -> skippers.of(inFile.get(i).schema()));
        int[] positions = column.names().positionsIn(names(schema));
        for (int i = 0; i < positions.length; i++) {
            Column part = column.parts().get(i);
            if (part.isUsed()) {
                fields.readers[positions[i]] = of(inFile.get(positions[i]).schema(), part);
                fields.places[positions[i]] = i;
            }
        }
    }

    private static List<String> names(Schema record) {
        return record.getFields().stream().map(Schemas::labelOf).toList();
    }

    /** A record's fields in the file's order. It is made before they are bound, since one may hold the record. */
    private static final class Fields {
        final ValueReader[] readers;
        final int[] places;

        Fields(Schema record) {
            readers = new ValueReader[record.getFields().size()];
            places = new int[readers.length];
        }

        void read(Cursor in, Values into) throws IOException {
            in.enter();
            for (int i = 0; i < readers.length; i++) {
                readers[i].read(in, into, places[i]);
            }
            in.leave();
        }
    }
}
