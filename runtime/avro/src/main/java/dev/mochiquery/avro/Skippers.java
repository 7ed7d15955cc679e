package dev.mochiquery.avro;

import java.util.IdentityHashMap;
import java.util.List;
import org.apache.avro.Schema;

/** Makes readers that pass a value and put nothing. */
final class Skippers {
    private static final ValueReader BYTES = (in, into, index) -> in.take(in.length());

    private final IdentityHashMap<Schema, ValueReader> records = new IdentityHashMap<>();

    ValueReader of(Schema schema) {
        return switch (schema.getType()) {
            case NULL -> (in, into, index) -> {};
            case INT, LONG, ENUM -> (in, into, index) -> in.decoder().readLong();
            case BOOLEAN -> fixed(1);
            case FLOAT -> fixed(Float.BYTES);
            case DOUBLE -> fixed(Double.BYTES);
            case FIXED -> fixed(schema.getFixedSize());
            case STRING, BYTES -> BYTES;
            case ARRAY -> items(of(schema.getElementType()));
            case MAP -> items(BYTES, of(schema.getValueType()));
            case UNION -> union(schema.getTypes().stream().map(this::of).toArray(ValueReader[]::new));
            case RECORD -> records.containsKey(schema) ? records.get(schema) : record(schema);
        };
    }

    private static ValueReader fixed(int size) {
        return (in, into, index) -> in.take(size);
    }

    static ValueReader union(ValueReader[] branches) {
        return (in, into, index) -> branches[in.choice(branches.length)].read(in, into, index);
    }

    private static ValueReader items(ValueReader... parts) {
        return (in, into, index) -> {
            in.enter();
            for (long count = in.items(); count > 0; count = in.items()) {
                for (long i = 0; i < count; i++) {
                    for (ValueReader part : parts) {
                        part.read(in, into, index);
                    }
                }
            }
            in.leave();
        };
    }

    private ValueReader record(Schema schema) {
        List<Schema.Field> fields = schema.getFields();
        ValueReader[] parts = new ValueReader[fields.size()];
        ValueReader whole = (in, into, index) -> {
            in.enter();
            for (ValueReader part : parts) {
                part.read(in, into, index);
            }
            in.leave();
        };
        records.put(schema, whole);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = of(fields.get(i).schema());
        }
        return whole;
    }
}
