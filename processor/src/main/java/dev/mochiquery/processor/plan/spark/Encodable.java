package dev.mochiquery.processor.plan.spark;

import com.palantir.javapoet.ParameterizedTypeName;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;

/** What Spark can do with the values of each type. */
public final class Encodable {
    private static final List<Class<?>> TIMES =
            List.of(LocalDate.class, LocalDateTime.class, Instant.class, Duration.class);
    private static final List<Class<?>> COLLECTIONS = List.of(List.class, Set.class, Collection.class);

    private Encodable() {}

    /** The part of a type that no column can hold, and why, if there is one. */
    public static Optional<String> obstacleIn(Type type) {
        return obstacleIn(type.shape(), new HashSet<>());
    }

    private static Optional<String> obstacleIn(Shape shape, Set<Shape> enclosing) {
        Type type = Type.of(shape);
        if (isLeaf(type) || type.is(Shape.Basic.NONE)) {
            return isPublic(type) ? Optional.empty() : Optional.of(shape + ", which is not public");
        } else if (!hasParts(type)) {
            return Optional.of(shape + ", which it has no type for");
        } else if (!isPublic(type)) {
            return Optional.of(shape + ", which is not public");
        } else if (hasNamesAlike(type)) {
            return Optional.of(shape + ", which has fields whose names differ only in case");
        } else if (!enclosing.add(shape)) {
            return Optional.of(shape + ", which holds itself");
        }
        Optional<String> found = partsOf(type).stream()
                .flatMap(part -> obstacleIn(part.shape(), enclosing).stream())
                .findFirst();
        enclosing.remove(shape);
        return found;
    }

    private static boolean hasNamesAlike(Type type) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return !fieldsOf(type).stream().allMatch(field -> names.add(field.name()));
    }

    /** The code that Spark generates is in another package. */
    private static boolean isPublic(Type type) {
        return !(type.shape() instanceof Shape.Instance instance)
                || instance.javaClass().isPublic();
    }

    private static boolean hasParts(Type type) {
        if (type.shape() instanceof Shape.ListOf list) {
            Container container = list.container();
            return container == null
                    ? type.isOwnList()
                    : COLLECTIONS.stream().anyMatch(container::is)
                            || (list.kind() == Container.Kind.ARRAY
                                    && !(container.element().name() instanceof ParameterizedTypeName));
        }
        if (type.shape() instanceof Shape.Fields record && Representation.isWide(record)) {
            return false;
        }
        return type.shape() instanceof Shape.MapOf map
                ? map.javaClass().is(Map.class)
                : !fieldsOf(type).isEmpty();
    }

    static boolean allows(Type type) {
        return obstacleIn(type).isEmpty();
    }

    /** Whether it is a single value, which a literal can be. */
    public static boolean isLeaf(Type type) {
        return isOrdered(type) || isEnum(type) || type.is(UUID.class);
    }

    /** Whether Spark orders it as the language does. */
    static boolean isOrdered(Type type) {
        return type.isNumber() || type.is(Shape.Basic.STRING) || type.is(Shape.Basic.BOOL) || isTime(type);
    }

    static boolean isTime(Type type) {
        return TIMES.stream().anyMatch(type::is);
    }

    static boolean hasNanoseconds(Type type) {
        return !type.is(LocalDate.class) && isTime(type);
    }

    static boolean isEnum(Type type) {
        return type.shape() instanceof Shape.Instance instance
                && instance.javaClass().isEnum();
    }

    /** Whether two values are equal to Spark just when they are to the language. */
    static boolean hasSameEquality(Type type) {
        return allows(type) && equalsByParts(type);
    }

    private static boolean equalsByParts(Type type) {
        boolean hasOwn = type.shape() instanceof Shape.MapOf
                || type.isHeldIn(Container.Kind.SET)
                || (type.shape() instanceof Shape.Instance instance
                        && instance.javaClass().isRecord()
                        && instance.javaClass().overridesEquals());
        return !hasOwn && partsOf(type).stream().allMatch(Encodable::equalsByParts);
    }

    private static List<Type> partsOf(Type type) {
        if (type.shape() instanceof Shape.MapOf map) {
            return List.of(map.key().type(), map.value().type());
        }
        return type.isList() ? List.of(type.element()) : Terms.each(fieldsOf(type), Shape.Field::type);
    }

    /** A record's or a record literal's, named as its struct's are. */
    public static List<Shape.Field> fieldsOf(Type type) {
        if (type.shape() instanceof Shape.Fields record) {
            List<String> names = Representation.componentNames(record.names());
            return IntStream.range(0, names.size())
                    .mapToObj(i ->
                            new Shape.Field(names.get(i), record.fields().get(i).type()))
                    .toList();
        }
        return type.shape() instanceof Shape.Instance instance
                        && instance.javaClass().isRecord()
                ? Terms.each(
                        instance.javaClass().components(),
                        member -> new Shape.Field(member.name(), member.type().type()))
                : List.of();
    }

    /** The name in the struct. Empty for what a method computes. */
    static Optional<String> nameOf(Term.Field field) {
        Type owner = field.target().type();
        if (owner.shape() instanceof Shape.Fields record) {
            return Optional.of(
                    fieldsOf(owner).get(record.names().indexOf(field.name())).name());
        }
        return fieldsOf(owner).stream()
                .map(Shape.Field::name)
                .filter(name ->
                        field.member() != null && field.member().access().equals(name + "()"))
                .findFirst();
    }
}
