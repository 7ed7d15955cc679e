package dev.mochiquery.arrow;

import dev.mochiquery.io.DataType;
import dev.mochiquery.io.Kind;
import dev.mochiquery.io.format.BadFile;
import dev.mochiquery.io.format.Binary;
import dev.mochiquery.io.format.Digits;
import dev.mochiquery.io.format.Epochs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.arrow.vector.complex.MapVector;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.ArrowType.ExtensionType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** Arrow's type for each of ours, and the vectors in which Arrow's types are held. What it has no exact type for is text. */
final class ArrowTypes {
    static final int DECIMAL_BITS = 128;

    private static final String UUID = "arrow.uuid";
    private static final int DECIMAL_DIGITS = 38;

    static final int MAX_DECIMAL_DIGITS = 2 * DECIMAL_DIGITS;

    private final Map<DataType, Digits> digits;
    private final List<List<dev.mochiquery.io.Field>> enclosing = new ArrayList<>();

    private ArrowTypes(Map<DataType, Digits> digits) {
        this.digits = digits;
    }

    static Schema schemaOf(DataType rows, Map<DataType, Digits> digits) {
        return new Schema(new ArrowTypes(digits).parts(rows));
    }

    @SuppressWarnings("ReferenceEquality") // A record gives the same list wherever it recurs.
    private List<Field> parts(DataType type) {
        if (type.kind() == Kind.RECORD && enclosing.stream().anyMatch(fields -> fields == type.fields())) {
            throw new BadFile(type.name() + " holds itself, which Arrow cannot. Avro and JSON can");
        }
        enclosing.add(type.fields());
        List<Field> parts = type.fields().stream()
                .map(field -> field(field.name(), field.type()))
                .toList();
        enclosing.remove(enclosing.size() - 1);
        return parts;
    }

    private Field field(String name, DataType type) {
        List<Field> children = parts(type);
        if (type.kind() == Kind.MAP) {
            children = List.of(
                    new Field(MapVector.DATA_VECTOR_NAME, FieldType.notNullable(ArrowType.Struct.INSTANCE), children));
        }
        Map<String, String> metadata = type.kind() == Kind.UUID
                ? Map.of(
                        ExtensionType.EXTENSION_METADATA_KEY_NAME,
                        UUID,
                        ExtensionType.EXTENSION_METADATA_KEY_METADATA,
                        "")
                : Map.of();
        return new Field(name, new FieldType(!type.isRequired(), typeOf(type), null, metadata), children);
    }

    private ArrowType typeOf(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> ArrowType.Bool.INSTANCE;
            case BYTE -> new ArrowType.Int(Byte.SIZE, true);
            case SHORT -> new ArrowType.Int(Short.SIZE, true);
            case INT -> new ArrowType.Int(Integer.SIZE, true);
            case LONG -> new ArrowType.Int(Long.SIZE, true);
            case FLOAT -> new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE);
            case DOUBLE -> new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
            case DECIMAL, BIG_INTEGER -> decimal(Objects.requireNonNull(digits.get(type)));
            case BYTES -> ArrowType.Binary.INSTANCE;
            case UUID -> new ArrowType.FixedSizeBinary(Binary.UUID_SIZE);
            case LOCAL_DATE -> new ArrowType.Date(DateUnit.DAY);
            case LOCAL_TIME -> new ArrowType.Time(unitOf(type), Long.SIZE);
            case LOCAL_DATE_TIME -> new ArrowType.Timestamp(unitOf(type), null);
            case INSTANT -> new ArrowType.Timestamp(unitOf(type), "UTC");
            case DURATION -> new ArrowType.Duration(TimeUnit.NANOSECOND);
            case LIST -> ArrowType.List.INSTANCE;
            case MAP -> new ArrowType.Map(false);
            case RECORD -> ArrowType.Struct.INSTANCE;
            default -> ArrowType.Utf8.INSTANCE;
        };
    }

    private static ArrowType decimal(Digits digits) {
        int precision = digits.precision();
        return precision > MAX_DECIMAL_DIGITS
                ? ArrowType.Utf8.INSTANCE
                : new ArrowType.Decimal(
                        precision, digits.scale(), precision > DECIMAL_DIGITS ? 2 * DECIMAL_BITS : DECIMAL_BITS);
    }

    private TimeUnit unitOf(DataType time) {
        return Epochs.of(Objects.requireNonNull(digits.get(time))) == Epochs.NANOSECONDS
                ? TimeUnit.NANOSECOND
                : TimeUnit.MICROSECOND;
    }

    static Epochs epochsOf(TimeUnit unit) {
        return switch (unit) {
            case SECOND -> Epochs.SECONDS;
            case MILLISECOND -> Epochs.MILLISECONDS;
            case MICROSECOND -> Epochs.MICROSECONDS;
            case NANOSECOND -> Epochs.NANOSECONDS;
        };
    }

    /** The field of the vector that holds a file's field: a dictionary's indices, and no extension. */
    static Field stored(Field field) {
        DictionaryEncoding encoding = field.getDictionary();
        if (encoding != null) {
            return new Field(
                    field.getName(), new FieldType(field.isNullable(), encoding.getIndexType(), null), List.of());
        }
        return new Field(
                field.getName(),
                new FieldType(field.isNullable(), plain(field.getType()), null),
                field.getChildren().stream().map(ArrowTypes::stored).toList());
    }

    /** The field of the values in a field's dictionary. */
    static Field decoded(Field field) {
        return new Field(
                field.getName(), new FieldType(true, field.getType(), null, field.getMetadata()), field.getChildren());
    }

    static ArrowType plain(ArrowType type) {
        return type instanceof ExtensionType extension ? extension.storageType() : type;
    }

    static boolean isUuid(Field field) {
        return UUID.equals(field.getMetadata().get(ExtensionType.EXTENSION_METADATA_KEY_NAME));
    }

    static boolean isList(ArrowType type) {
        return switch (type.getTypeID()) {
            case List, LargeList, ListView, LargeListView, FixedSizeList, Map -> true;
            default -> false;
        };
    }
}
