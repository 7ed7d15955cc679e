package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One of the single values that a value compares by. A record compares as its leaves do, in order. Which leaves there
 * are depends only on the type, so two values of one type have matching leaves.
 *
 * @param type says whether the leaf can be none, through itself or through a record that it is in
 */
public record Leaf(Domain domain, Scalar value, Type type, String hint) {
    /** A record may bring its own {@code equals} or {@code compareTo} without the other. */
    public enum Purpose {
        EQUALITY,
        ORDER;

        boolean takesApart(JavaClass javaClass) {
            return javaClass.isRecord() && !(this == EQUALITY ? javaClass.overridesEquals() : javaClass.isComparable());
        }
    }

    public static List<Leaf> of(Block block, Value value, Type type, Purpose purpose, String hint) {
        List<Leaf> leaves = new ArrayList<>();
        List<Shape.Field> fields = fieldsOf(type.shape(), purpose);
        if (!isTakenApart(type.shape(), purpose)) {
            return List.of(new Leaf(Domain.of(type.shape()), value.scalar(), type, hint));
        }
        // A record that is none must differ from one whose fields all are. A first field that never is shows which.
        if (fields.isEmpty() || (type.canBeNone() && fields.get(0).type().canBeNone())) {
            Scalar isThere = new Scalar(Code.of("0"), TypeName.INT, value.present());
            leaves.add(new Leaf(Domain.INT, isThere, new Type(new Shape.Int(0, 0), type.presence()), hint));
        }
        for (int i = 0; i < fields.size(); i++) {
            Shape.Field field = fields.get(i);
            Value part = value instanceof Value.Struct struct
                    ? struct.field(field.name())
                    : Places.read(block, value.scalar(), component(type, i));
            leaves.addAll(of(block, part, field.type().orNoneIf(type.presence()), purpose, field.name()));
        }
        return leaves;
    }

    /** Whether comparing a value of this shape may read it more than once. */
    public static boolean isComposite(Shape shape) {
        return isTakenApart(shape, Purpose.EQUALITY) || isTakenApart(shape, Purpose.ORDER);
    }

    static boolean isTakenApart(Shape shape, Purpose purpose) {
        return shape instanceof Shape.Fields
                || (shape instanceof Shape.Instance instance && purpose.takesApart(instance.javaClass()));
    }

    static List<Shape.Field> fieldsOf(Shape shape, Purpose purpose) {
        if (shape instanceof Shape.Instance instance && isTakenApart(shape, purpose)) {
            return instance.javaClass().components().stream()
                    .map(member -> new Shape.Field(member.name(), member.type().type()))
                    .toList();
        }
        return shape instanceof Shape.Fields record ? record.fields() : List.of();
    }

    private static Member component(Type record, int index) {
        return ((Shape.Instance) record.shape()).javaClass().components().get(index);
    }

    /** Whether the shape has a fixed number of leaves. */
    public static boolean isFlat(Shape shape) {
        return isFlat(shape, new HashSet<>());
    }

    private static boolean isFlat(Shape shape, Set<Shape> enclosing) {
        if (shape instanceof Shape.ListOf || !enclosing.add(shape)) {
            return false;
        }
        boolean isFlat = fieldsOf(shape, Purpose.EQUALITY).stream()
                .allMatch(field -> isFlat(field.type().shape(), enclosing));
        enclosing.remove(shape);
        return isFlat;
    }
}
