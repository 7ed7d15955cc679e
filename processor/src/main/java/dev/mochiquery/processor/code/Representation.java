package dev.mochiquery.processor.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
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
                            ClassName.get(list.isOwnIterator() ? Iterator.class : List.class),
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
    static List<String> componentNames(Shape.Fields record) {
        List<String> names = new ArrayList<>();
        for (String label : record.names()) {
            String name = Names.toJava(label);
            while (names.contains(name) || OBJECT_METHODS.contains(name)) {
                name += "_";
            }
            names.add(name);
        }
        return names;
    }

    /** A private record, for a record literal that has to be an object because it is an element of a list. */
    private TypeName carrier(Shape.Fields record) {
        TypeName known = carriers.get(record);
        if (known != null) {
            return known;
        }
        if (record.fields().size() > MAX_COMPONENTS) {
            throw new Unit.TooLarge();
        }
        MethodSpec.Builder components = MethodSpec.constructorBuilder();
        List<String> names = componentNames(record);
        for (int i = 0; i < names.size(); i++) {
            components.addParameter(placeFor(record.fields().get(i).type()).name(), names.get(i));
        }
        ClassName name = unit.newClassName("row");
        unit.addType(() -> TypeSpec.recordBuilder(name).recordConstructor(components.build()));
        carriers.put(record, unit.typeOf(name));
        return unit.typeOf(name);
    }
}
