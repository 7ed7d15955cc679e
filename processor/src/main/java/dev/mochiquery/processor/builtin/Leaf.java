package dev.mochiquery.processor.builtin;

import static dev.mochiquery.processor.code.RuntimeClass.TUPLE;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Places;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.code.Source;
import dev.mochiquery.processor.code.Unit;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One of the single values that a value compares by. A record compares as its leaves do, in order. Which leaves there
 * are depends only on the type, so two values of one type have matching leaves.
 *
 * @param type says whether the leaf can be none, through itself or through a record that it is in
 */
public record Leaf(Domain domain, Scalar value, Type type, String hint) {
    private static final Shape ONLY_ZERO = new Shape.Int(0, 0);

    /** A record may bring its own {@code equals} or {@code compareTo} without the other. */
    public enum Purpose {
        EQUALITY,
        ORDER;

        boolean takesApart(JavaClass javaClass) {
            return javaClass.isRecord()
                    && !(this == EQUALITY ? javaClass.overridesEquals() : javaClass.isComparable())
                    && javaClass.components().stream()
                            .allMatch(part -> part.type().type().hiddenPart().isEmpty());
        }
    }

    public static List<Leaf> of(Block block, Value value, Type type, Purpose purpose, String hint) {
        return of(block, value, type, purpose, hint, Set.of());
    }

    private static List<Leaf> of(
            Block block, Value value, Type type, Purpose purpose, String hint, Set<Shape> enclosing) {
        Shape shape = type.shape();
        if (isSequence(shape) || leadsBack(shape, purpose, enclosing)) {
            Scalar tuple = new Scalar(tuple(block, value.scalar(), shape, purpose), TUPLE);
            // A list that is none is empty.
            return List.of(
                    isSequence(shape)
                            ? new Leaf(Domain.OBJECT, tuple, Type.of(shape), hint)
                            : new Leaf(Domain.OBJECT, tuple.presentIf(value.present()), type, hint));
        }
        if (shape == Shape.Basic.NONE && purpose == Purpose.ORDER) {
            // Such a value, an element of [] for one, is held as an Object, which has no order.
            return List.of(presence(value, type, hint));
        }
        if (!isTakenApart(shape, purpose)) {
            return List.of(new Leaf(Domain.of(shape), value.scalar(), type, hint));
        }
        List<Leaf> leaves = new ArrayList<>();
        List<Shape.Field> fields = fieldsOf(shape, purpose);
        // A record that is none must differ from one whose fields all are. A first field that never is shows which.
        if (fields.isEmpty()
                || (type.canBeNone()
                        && (fields.get(0).type().canBeNone()
                                || fields.get(0).type().isList()))) {
            leaves.add(presence(value, type, hint));
        }
        Set<Shape> inside = new HashSet<>(enclosing);
        inside.add(shape);
        for (int i = 0; i < fields.size(); i++) {
            Shape.Field field = fields.get(i);
            Value part = value instanceof Value.Struct struct
                    ? struct.field(field.name())
                    : Places.read(block, value.scalar(), component(type, i));
            leaves.addAll(of(block, part, field.type().orNoneIf(type.presence()), purpose, field.name(), inside));
        }
        return leaves;
    }

    /** Whether it is a record that is, or holds, one of those around it. */
    private static boolean leadsBack(Shape shape, Purpose purpose, Set<Shape> enclosing) {
        return shape instanceof Shape.Instance && !Collections.disjoint(ComparedShapes.in(shape, purpose), enclosing);
    }

    /** A leaf that tells only whether the value is none. */
    private static Leaf presence(Value value, Type type, String hint) {
        Scalar isThere = new Scalar(Code.of("0"), TypeName.INT, value.present());
        return new Leaf(Domain.INT, isThere, new Type(ONLY_ZERO, type.presence()), hint);
    }

    public boolean isPresenceOnly() {
        return type.shape().equals(ONLY_ZERO);
    }

    /** A list, or a record on a cycle, has no fixed number of leaves. A method collects them into one object. */
    private static Code tuple(Block block, Scalar value, Shape shape, Purpose purpose) {
        Representation representation = block.unit().representation();
        TypeName type = representation.nameOf(shape);
        BiConsumer<Block, List<Code>> method = (body, parameters) -> {
            Code parameter = parameters.get(0);
            Code tuple = body.declare(TUPLE, "key", Code.of("new $T($L)", TUPLE, purpose == Purpose.ORDER));
            if (shape instanceof Shape.ListOf list) {
                JavaType element = representation.elementOf(list);
                Source.Loop loop = Source.over(Scalar.nullable(parameter, type), list, element, "element")
                        .loop(body);
                addLeaves(loop.body(), tuple, Places.read(loop.body(), loop.item(), element), element.type(), purpose);
            } else {
                addLeaves(body, tuple, new Scalar(parameter, type), Type.of(shape), purpose);
            }
            body.jump("return $L", tuple);
        };
        return block.unit()
                .helper(
                        List.of(shape, purpose),
                        "key",
                        List.of(new Unit.Argument(
                                type, "value", isSequence(shape) ? value.orNull(block) : value.code())),
                        TUPLE,
                        method);
    }

    private static void addLeaves(Block block, Code tuple, Value value, Type type, Purpose purpose) {
        for (Leaf leaf : of(block, value, type, purpose, "")) {
            Scalar key = purpose == Purpose.ORDER
                    ? leaf.domain().sortKey(leaf.value())
                    : leaf.domain().hashKey(leaf.value());
            block.add(tuple.invoke("add", key.orNull(block)));
        }
    }

    /** A Java set keeps its own equality. */
    static boolean isSequence(Shape shape) {
        return shape instanceof Shape.ListOf && !Type.of(shape).isHeldIn(Container.Kind.SET);
    }

    /** Whether a value of this shape is anything but its one leaf, so that comparing it may read it more than once. */
    public static boolean isComposite(Shape shape) {
        return isSequence(shape) || isTakenApart(shape, Purpose.EQUALITY) || isTakenApart(shape, Purpose.ORDER);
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
}
