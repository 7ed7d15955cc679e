package dev.mochiquery.spark;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.Codec;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.classic.ExpressionUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.ObjectType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * Encoders for the types that a query knows. Spark has no public way to encode a record, or to give a Java function
 * encoders, so this class uses its internal API. Only {@link Misfits} does too.
 */
@SuppressWarnings("unchecked") // Generated code puts these together to match the types that it has checked.
public final class Encodings {
    private static final Map<Class<?>, Encoder<?>> SPARKS_OWN = Map.ofEntries(
            Map.entry(boolean.class, Encoders.scalaBoolean()),
            Map.entry(byte.class, Encoders.scalaByte()),
            Map.entry(short.class, Encoders.scalaShort()),
            Map.entry(int.class, Encoders.scalaInt()),
            Map.entry(long.class, Encoders.scalaLong()),
            Map.entry(float.class, Encoders.scalaFloat()),
            Map.entry(double.class, Encoders.scalaDouble()),
            Map.entry(Boolean.class, Encoders.BOOLEAN()),
            Map.entry(Byte.class, Encoders.BYTE()),
            Map.entry(Short.class, Encoders.SHORT()),
            Map.entry(Integer.class, Encoders.INT()),
            Map.entry(Long.class, Encoders.LONG()),
            Map.entry(Float.class, Encoders.FLOAT()),
            Map.entry(Double.class, Encoders.DOUBLE()),
            Map.entry(String.class, Encoders.STRING()),
            Map.entry(BigDecimal.class, Encoders.DECIMAL()),
            Map.entry(LocalDate.class, Encoders.LOCALDATE()),
            Map.entry(LocalDateTime.class, Encoders.LOCALDATETIME()),
            Map.entry(Instant.class, Encoders.INSTANT()),
            Map.entry(Duration.class, Encoders.DURATION()));

    /** A component of a record. */
    public record Field(String name, Encoder<?> encoder) {}

    private Encodings() {}

    /** For a primitive, an enum, or a class of the JDK that holds one value. */
    public static <T> Encoder<T> of(Class<T> type) {
        if (type.isEnum()) {
            return new AgnosticEncoders.JavaEnumEncoder<>(tagOf(type));
        }
        return (Encoder<T>) Conversion.of(type)
                .<Encoder<?>>map(conversion -> converting(type, SPARKS_OWN.get(conversion.held()), conversion))
                .orElseGet(() -> Objects.requireNonNull(SPARKS_OWN.get(type), type.getName()));
    }

    /** For a value that is always none. */
    public static <T> Encoder<T> none() {
        return (Encoder<T>) AgnosticEncoders.NullEncoder$.MODULE$;
    }

    public static Field field(String name, Encoder<?> encoder) {
        return new Field(name, encoder);
    }

    public static <T> Encoder<T> record(Class<?> type, Field... fields) {
        Seq<AgnosticEncoders.EncoderField> all = seqOf(Stream.of(fields)
                .map(field -> new AgnosticEncoders.EncoderField(
                        field.name(),
                        agnostic(field.encoder()),
                        true,
                        Metadata.empty(),
                        Option.empty(),
                        Option.empty())));
        return new AgnosticEncoders.ProductEncoder<>(tagOf(type), all, Option.empty());
    }

    /** For an array, or for a {@code List}, a {@code Set} or a {@code Collection}. */
    public static <T> Encoder<T> elements(Class<?> type, Encoder<?> element) {
        if (type.isArray()) {
            return (Encoder<T>) new AgnosticEncoders.ArrayEncoder<>(agnostic(element), true);
        }
        Encoder<?> list = new AgnosticEncoders.IterableEncoder<>(tagOf(List.class), agnostic(element), true, false);
        return (Encoder<T>) (type == List.class ? list : converting(type, list, Conversion.ofCollection(type)));
    }

    public static <T> Encoder<T> map(Encoder<?> key, Encoder<?> value) {
        return new AgnosticEncoders.MapEncoder<>(tagOf(Map.class), agnostic(key), agnostic(value), true);
    }

    /** For an {@code Optional}, an {@code OptionalInt} and so on. Its content is not a primitive. */
    public static <T> Encoder<T> optional(Class<?> type, Encoder<?> content) {
        // Spark calls no codec for null, but does for Scala's empty option.
        return converting(type, new AgnosticEncoders.OptionEncoder<>(agnostic(content)), Conversion.ofOptional(type));
    }

    private static <T> Encoder<T> converting(Class<?> type, @Nullable Encoder<?> held, Conversion conversion) {
        return new AgnosticEncoders.TransformingEncoder<>(
                tagOf(type),
                (AgnosticEncoder<Object>) Objects.requireNonNull(held),
                (Function0<Codec<? super T, Object>> & Serializable) () -> new Converter(conversion),
                !type.isPrimitive());
    }

    /** It is public because the code that Spark generates calls it. */
    public record Converter(Conversion conversion) implements Codec<Object, Object> {
        @Override
        public @Nullable Object encode(@Nullable Object value) {
            return conversion.toSpark(value);
        }

        @Override
        public @Nullable Object decode(@Nullable Object held) {
            return conversion.fromSpark(held);
        }
    }

    static DataType typeOf(Encoder<?> encoder) {
        return agnostic(encoder).dataType();
    }

    static boolean isRecord(Encoder<?> encoder) {
        return typeOf(encoder) instanceof StructType;
    }

    /** Of a record's components, or else of the one value. */
    static List<Encoder<?>> partsOf(Encoder<?> encoder) {
        return encoder instanceof AgnosticEncoders.StructEncoder<?> record
                ? CollectionConverters.asJava(record.fields()).stream()
                        .<Encoder<?>>map(AgnosticEncoders.EncoderField::enc)
                        .toList()
                : List.of(encoder);
    }

    static Column call(JavaFunction function, Column argument, DataType result) {
        DataType own = new ObjectType(JavaFunction.class);
        // Spark would call a function of constants as it plans, even if no row needs it. It folds no call that gives an
        // object.
        Expression target = invoke(new Literal(function, own), "itself", own);
        return ExpressionUtils.column(invoke(target, "apply", result, ExpressionUtils.expression(argument)));
    }

    private static Expression invoke(Expression target, String method, DataType result, Expression... arguments) {
        return new Invoke(target, method, result, seqOf(Stream.of(arguments)), seqOf(Stream.of()), false, true, true);
    }

    /** Turns a value into what a column holds, which is serializable. */
    static <T> Function<@Nullable T, @Nullable Object> writer(Encoder<T> encoder) {
        ExpressionEncoder<T> expressions = ExpressionEncoder.apply(agnostic(encoder));
        ExpressionEncoder.Serializer<T> serializer = expressions.createSerializer();
        DataType type = typeOf(encoder);
        return expressions.isSerializedAsStructForTopLevel()
                ? value -> value == null ? null : serializer.apply(value).copy()
                : value -> serializer.apply(value).copy().get(0, type);
    }

    static <T> Function<@Nullable Object, T> reader(Encoder<T> encoder) {
        ExpressionEncoder<T> unbound = ExpressionEncoder.apply(agnostic(encoder));
        ExpressionEncoder.Deserializer<T> deserializer = unbound.resolveAndBind(
                        unbound.resolveAndBind$default$1(), unbound.resolveAndBind$default$2())
                .createDeserializer();
        return unbound.isSerializedAsStructForTopLevel()
                ? held -> deserializer.apply((InternalRow) held)
                : held -> deserializer.apply(new GenericInternalRow(new Object[] {held}));
    }

    static byte[] serialized(Serializable value) {
        return Utils.serialize(value);
    }

    static Object deserialized(byte[] bytes, ClassLoader loader) {
        return Utils.deserialize(bytes, loader);
    }

    private static <T> AgnosticEncoder<T> agnostic(Encoder<T> encoder) {
        return (AgnosticEncoder<T>) encoder;
    }

    private static <T> ClassTag<T> tagOf(Class<?> type) {
        return ClassTag.apply(type);
    }

    static <T> Seq<T> seqOf(Stream<T> items) {
        return CollectionConverters.asScala(items.toList()).toList();
    }
}
