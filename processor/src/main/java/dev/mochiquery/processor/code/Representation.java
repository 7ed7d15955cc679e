package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Reactive;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the Java type for a value that the query holds for itself. */
public final class Representation {
    /** The names that a record's components cannot have. */
    public static final Set<String> OBJECT_METHODS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    /** The most that a Java constructor takes, if all are longs. */
    private static final int MAX_COMPONENTS = 127;

    private final Unit unit;
    private final Map<Shape.Fields, TypeName> carriers = new HashMap<>();

    Representation(Unit unit) {
        this.unit = unit;
    }

    /** The type of an expression that is evaluated only when the value is present. */
    public TypeName nameOf(Shape shape) {
        if (shape instanceof Shape.Int range) {
            return range.fitsIn(Shape.Int.INT) ? TypeName.INT : TypeName.LONG;
        }
        if (shape instanceof Shape.Real) {
            return shape == Shape.Real.SINGLE ? TypeName.FLOAT : TypeName.DOUBLE;
        }
        if (shape instanceof Shape.Fields fields) {
            return carrier(fields);
        }
        if (shape instanceof Shape.ListOf list) {
            return list.container() != null
                    ? list.container().name()
                    : ParameterizedTypeName.get(
                            list.ownKind() == Container.Kind.PUBLISHER
                                    ? Reactive.FLUX.className()
                                    : ClassName.get(
                                            list.ownKind() == Container.Kind.ITERATOR ? Iterator.class : List.class),
                            elementOf(list).name());
        }
        if (shape instanceof Shape.MapOf map) {
            return map.javaClass().name();
        }
        if (shape instanceof Shape.Instance instance) {
            return instance.javaClass().name();
        }
        return switch ((Shape.Basic) shape) {
            case BOOL -> TypeName.BOOLEAN;
            case STRING -> ClassName.get(String.class);
            case DECIMAL -> ClassName.get(BigDecimal.class);
            case NONE, ERROR -> ClassName.OBJECT;
        };
    }

    /** A place that can hold any value of the type, none included. */
    public JavaType placeFor(Type type) {
        TypeName name = nameOf(type.shape());
        return new JavaType(type.canBeNone() ? name.box() : name, type);
    }

    public JavaType elementOf(Shape.ListOf list) {
        return list.container() != null
                ? list.container().element()
                : new JavaType(nameOf(list.element().shape()).box(), list.element());
    }

    public Value none(Shape shape) {
        if (shape instanceof Shape.Fields record) {
            Map<String, Value> fields = new LinkedHashMap<>();
            record.fields()
                    .forEach(field -> fields.put(field.name(), none(field.type().shape())));
            return new Value.Struct(fields, Condition.FALSE);
        }
        TypeName name = nameOf(shape);
        // With the cast, code that can never run but still calls a method on this compiles.
        return new Scalar(name.isPrimitive() ? Scalar.zeroOf(name) : Code.NULL.castTo(name), name, Condition.FALSE);
    }

    /** The names of a record literal's fields in the record that carries it. */
    public static List<String> componentNames(List<String> labels) {
        Set<String> names = new LinkedHashSet<>();
        for (String label : labels) {
            String name = Names.toJava(label);
            while (names.contains(name) || OBJECT_METHODS.contains(name)) {
                name += "_";
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    /** A private record, for a record literal that has to be an object because it is an element of a list. */
    private TypeName carrier(Shape.Fields record) {
        TypeName known = carriers.get(record);
        if (known != null) {
            return known;
        }
        List<Shape.Field> fields = isWide(record) ? sections(record).fields() : record.fields();
        List<String> names =
                componentNames(fields.stream().map(Shape.Field::name).toList());
        List<Local> components = new ArrayList<>();
        fields.forEach(field -> components.add(new Local(placeFor(field.type()).name(), names.get(components.size()))));
        TypeName type = unit.addRecord("row", components);
        carriers.put(record, type);
        return type;
    }

    /** Whether it has too many fields for a Java record, and so is carried in its {@link #sections}. */
    public static boolean isWide(Shape.Fields record) {
        return record.fields().size() > MAX_COMPONENTS;
    }

    /** A record of records, which between them have a wide record's fields. */
    static Shape.Fields sections(Shape.Fields record) {
        List<Shape.Field> sections = new ArrayList<>();
        inRecords(record.fields())
                .forEach(fields -> sections.add(
                        new Shape.Field("section" + (sections.size() + 1), Type.of(new Shape.Fields(fields)))));
        return new Shape.Fields(sections);
    }

    /** Cuts a list into as many as each fit in a Java record. */
    static <T> List<List<T>> inRecords(List<T> components) {
        List<List<T>> parts = new ArrayList<>();
        for (int start = 0; start < components.size(); start += MAX_COMPONENTS) {
            parts.add(List.copyOf(components.subList(start, Math.min(components.size(), start + MAX_COMPONENTS))));
        }
        return parts;
    }

    /** How many of a method's 255 slots for parameters these take. */
    public static int slotsOf(List<TypeName> types) {
        int slots = 0;
        for (TypeName type : types) {
            slots += type.isPrimitive() && (type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE)) ? 2 : 1;
        }
        return slots;
    }
}
