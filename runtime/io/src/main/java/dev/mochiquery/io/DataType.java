package dev.mochiquery.io;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The type of a file's rows, or of a value in them. It is immutable, and allows none unless it is {@link #required}. */
public final class DataType {
    private final Kind kind;
    private final boolean isRequired;
    private final String name;
    private final Supplier<List<Field>> fields;
    private final List<Enum<?>> constants;
    private final @Nullable MessageCodec<?> codec;

    private DataType(
            Kind kind,
            boolean isRequired,
            String name,
            Supplier<List<Field>> fields,
            List<Enum<?>> constants,
            @Nullable MessageCodec<?> codec) {
        this.kind = kind;
        this.isRequired = isRequired;
        this.name = name;
        this.fields = fields;
        this.constants = constants;
        this.codec = codec;
    }

    private static DataType holding(Kind kind, String name, List<Field> parts) {
        return new DataType(kind, false, name, () -> parts, List.of(), null);
    }

    /** For a kind that says all there is to say. */
    public static DataType of(Kind kind) {
        return holding(kind, "", List.of());
    }

    public static DataType enumeration(String name, Enum<?>[] constants) {
        return new DataType(Kind.ENUM, false, name, List::of, List.of(constants), null);
    }

    public static DataType list(DataType element) {
        return holding(Kind.LIST, "", List.of(new Field("element", element)));
    }

    public static DataType map(DataType key, DataType value) {
        return holding(Kind.MAP, "", List.of(new Field("key", key.required()), new Field("value", value)));
    }

    public static DataType record(String name, Field... fields) {
        return holding(Kind.RECORD, name, List.of(fields));
    }

    /** A record that holds records of its own type, at any depth. {@code definition} is given that type. */
    public static DataType recursive(String name, Function<DataType, DataType> definition) {
        DataType[] whole = new DataType[1];
        whole[0] = definition.apply(new DataType(Kind.RECORD, false, name, () -> whole[0].fields(), List.of(), null));
        return whole[0];
    }

    /** Rows that have the message as their one field. */
    public static <T> DataType messages(String name, MessageCodec.Parser<T> parser, Function<T, byte[]> writer) {
        MessageCodec<T> codec = new MessageCodec<>(parser, writer);
        return record(name, new Field("message", new DataType(Kind.MESSAGE, true, name, List::of, List.of(), codec)));
    }

    /** The same type without none. */
    public DataType required() {
        return new DataType(kind, true, name, fields, constants, codec);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isRequired() {
        return isRequired;
    }

    /** The simple name of a record or an enum. Two of them may share one. */
    public String name() {
        return name;
    }

    /** A record's fields, a list's "element", or a map's "key" and "value". One record always gives the same list. */
    public List<Field> fields() {
        return fields.get();
    }

    /**
     * How a message shows one of its {@link #fields}, such as {@code address.city}, given how it shows the whole. That is
     * empty for a row. The parts of a list or a map go by its name.
     */
    public String pathOf(String path, String field) {
        return path.isEmpty() ? field : kind == Kind.RECORD ? path + "." + field : path;
    }

    /** An enum's constants, in order. */
    public List<Enum<?>> constants() {
        return constants;
    }

    public MessageCodec<?> codec() {
        return Objects.requireNonNull(codec);
    }

    /** Whether these are rows that {@link #messages} made. */
    public boolean holdsMessages() {
        return fields().size() == 1 && fields().get(0).type().kind() == Kind.MESSAGE;
    }
}
