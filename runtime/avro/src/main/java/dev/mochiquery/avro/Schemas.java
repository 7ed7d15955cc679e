package dev.mochiquery.avro;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Field;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Epochs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** The schema under which rows are saved. What Avro has no exact type for is text. */
final class Schemas {
    /** The property that keeps a field's name where Avro does not allow it. */
    private static final String LABEL = "label.mochiquery";

    private static final Pattern VALID_NAME = Pattern.compile("[A-Za-z_]\\w*");

    private final Map<DataType, Digits> digits;
    private final IdentityHashMap<List<Field>, Schema> records = new IdentityHashMap<>();
    private final Map<List<Enum<?>>, Schema> enums = new HashMap<>();
    private final Set<String> typeNames = new HashSet<>();

    private Schemas(Map<DataType, Digits> digits) {
        this.digits = digits;
        for (Schema.Type type : Schema.Type.values()) {
            typeNames.add(type.getName());
        }
    }

    static Schema of(DataType rows, Map<DataType, Digits> digits) {
        return new Schemas(digits).record(rows);
    }

    static String labelOf(Schema.Field field) {
        return Objects.requireNonNullElse(field.getProp(LABEL), field.name());
    }

    private Schema orNull(DataType type) {
        Schema present = present(type);
        return type.isRequired() ? present : Schema.createUnion(Schema.create(Schema.Type.NULL), present);
    }

    private Schema present(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
            case BYTE, SHORT, INT -> Schema.create(Schema.Type.INT);
            case LONG -> Schema.create(Schema.Type.LONG);
            case FLOAT -> Schema.create(Schema.Type.FLOAT);
            case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
            case BYTES -> Schema.create(Schema.Type.BYTES);
            case DECIMAL, BIG_INTEGER ->
                logical(
                        LogicalTypes.decimal(
                                digitsOf(type).precision(), digitsOf(type).scale()),
                        Schema.Type.BYTES);
            case UUID -> logical(LogicalTypes.uuid(), Schema.Type.STRING);
            case LOCAL_DATE -> logical(LogicalTypes.date(), Schema.Type.INT);
            case LOCAL_TIME ->
                hasNanos(type)
                        ? Schema.create(Schema.Type.STRING)
                        : logical(LogicalTypes.timeMicros(), Schema.Type.LONG);
            case LOCAL_DATE_TIME ->
                logical(
                        hasNanos(type) ? LogicalTypes.localTimestampNanos() : LogicalTypes.localTimestampMicros(),
                        Schema.Type.LONG);
            case INSTANT ->
                logical(
                        hasNanos(type) ? LogicalTypes.timestampNanos() : LogicalTypes.timestampMicros(),
                        Schema.Type.LONG);
            case ENUM -> enums.computeIfAbsent(type.constants(), constants -> enumeration(type));
            case LIST -> Schema.createArray(orNull(type.fields().get(0).type()));
            case MAP ->
                type.fields().get(0).type().kind() == Kind.STRING
                        ? Schema.createMap(orNull(type.fields().get(1).type()))
                        : Schema.createArray(record(type));
            case RECORD -> record(type);
            default -> Schema.create(Schema.Type.STRING);
        };
    }

    private static Schema logical(LogicalType meaning, Schema.Type type) {
        return meaning.addToSchema(Schema.create(type));
    }

    private Digits digitsOf(DataType type) {
        return Objects.requireNonNull(digits.get(type));
    }

    private boolean hasNanos(DataType type) {
        return Epochs.of(digitsOf(type)) == Epochs.NANOSECONDS;
    }

    private Schema enumeration(DataType type) {
        List<String> symbols = type.constants().stream().map(Enum::name).toList();
        return !symbols.isEmpty() && symbols.stream().allMatch(VALID_NAME.asMatchPredicate())
                ? Schema.createEnum(unusedName(type.name(), typeNames), null, null, symbols)
                : Schema.create(Schema.Type.STRING);
    }

    /** Of a record, or of a map's entry. */
    private Schema record(DataType type) {
        Schema known = records.get(type.fields());
        if (known != null) {
            return known;
        }
        String name = type.kind() == Kind.MAP ? "Entry" : type.name().isEmpty() ? "Row" : type.name();
        Schema record = Schema.createRecord(unusedName(name, typeNames), null, null, false);
        records.put(type.fields(), record);
        Set<String> taken = new HashSet<>();
        type.fields().forEach(field -> taken.add(field.name()));
        List<Schema.Field> fields = new ArrayList<>();
        for (Field field : type.fields()) {
            boolean isValid = VALID_NAME.matcher(field.name()).matches();
            Schema.Field made = new Schema.Field(
                    isValid ? field.name() : unusedName(field.name(), taken),
                    orNull(field.type()),
                    null,
                    field.type().isRequired() ? null : JsonProperties.NULL_VALUE);
            if (!isValid) {
                made.addProp(LABEL, field.name());
            }
            fields.add(made);
        }
        record.setFields(fields);
        return record;
    }

    private static String unusedName(String wanted, Set<String> taken) {
        String letters = wanted.replaceAll("\\W+", "_");
        String stem = VALID_NAME.matcher(letters).matches() ? letters : "_" + letters;
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + number;
        }
        return name;
    }
}
