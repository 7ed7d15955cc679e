package dev.mochiquery.processor.builtin;

import dev.mochiquery.processor.builtin.Leaf.Purpose;
import dev.mochiquery.processor.code.Block;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Condition;
import dev.mochiquery.processor.code.Value;
import dev.mochiquery.processor.code.Value.Scalar;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The comparisons, on two values of one type. */
public enum Comparison {
    /** None equals none. */
    EQUAL("=="),

    /** Equality of join keys: false if a side, or a field of a record literal there, is none. */
    MATCHES("=="),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">=");

    /** Each leaf of an ordered comparison nests the ones after it, so more than this are compared by halves. */
    private static final int MAX_NESTED_LEAVES = 16;

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    public boolean isEquality() {
        return this == EQUAL || this == MATCHES;
    }

    /** The comparison that says the same with its sides swapped. */
    public Comparison mirrored() {
        return switch (this) {
            case EQUAL, MATCHES -> this;
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
        };
    }

    /** Whether it puts a floor under its left side. */
    public boolean isLowerBound() {
        return this == GREATER || this == GREATER_OR_EQUAL;
    }

    public static boolean hasOrder(Shape shape) {
        return ComparedShapes.in(shape, Purpose.ORDER).stream().allMatch(Comparison::allowsOrder);
    }

    /** Whether it has an order, provided that its parts do. */
    private static boolean allowsOrder(Shape shape) {
        if (shape instanceof Shape.ListOf) {
            return Leaf.isSequence(shape);
        }
        if (Leaf.isTakenApart(shape, Purpose.ORDER)) {
            return true;
        }
        return shape instanceof Shape.Instance instance
                ? instance.javaClass().isComparable()
                : !(shape instanceof Shape.MapOf);
    }

    public Condition test(Block block, Value a, Value b, Type type) {
        return switch (this) {
            case EQUAL -> equal(block, a, b, type);
            case MATCHES -> isComplete(a).and(isComplete(b)).and(equal(block, a, b, type));
            case LESS -> bothPresent(a, b).and(ordered(block, a, b, type, false));
            case GREATER -> bothPresent(a, b).and(ordered(block, a, b, type, true));
            case LESS_OR_EQUAL ->
                bothPresent(a, b).and(ordered(block, a, b, type, true).not());
            case GREATER_OR_EQUAL ->
                bothPresent(a, b).and(ordered(block, a, b, type, false).not());
        };
    }

    /** Whether a join key can match anything. */
    public static Condition isComplete(Value key) {
        List<Condition> parts = new ArrayList<>(List.of(key.present()));
        if (key instanceof Value.Struct struct) {
            struct.fields().values().forEach(field -> parts.add(isComplete(field)));
        }
        return Condition.all(parts);
    }

    /** The type of a join key for which {@link #isComplete} holds. */
    public static Type completed(Type key) {
        if (key.shape() instanceof Shape.Fields record) {
            return Type.of(record.withTypes(field -> completed(field.type())));
        }
        return key.with(Presence.ALWAYS);
    }

    private static Condition bothPresent(Value a, Value b) {
        return a.present().and(b.present());
    }

    private static Condition equal(Block block, Value a, Value b, Type type) {
        List<Leaf> left = Leaf.of(block, a, type, Purpose.EQUALITY, "");
        List<Leaf> right = Leaf.of(block, b, type, Purpose.EQUALITY, "");
        List<Condition> parts = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            parts.add(equal(block, left.get(i), right.get(i)));
        }
        return Condition.all(parts);
    }

    private static Condition equal(Block block, Leaf left, Leaf right) {
        Scalar a = left.value();
        Scalar b = right.value();
        Condition bothNone = block.simplify(a.present().not().and(b.present().not()));
        if (!bothNone.isFalse()
                && (left.domain() == Domain.OBJECT || (left.domain() == Domain.DATE && !Domain.hasCode(a, b)))) {
            return Condition.of(Code.call(Objects.class, "equals", a.orNull(block), b.orNull(block)));
        }
        return bothPresent(a, b).and(left.domain().equal(a, b)).or(bothNone);
    }

    /** Whether {@code a} comes strictly before, or after, {@code b}. A field that is none comes after any value. */
    private static Condition ordered(Block block, Value a, Value b, Type type, boolean after) {
        Type present = type.with(Presence.ALWAYS);
        List<Leaf> left = Leaf.of(block, a.presentIf(Condition.TRUE), present, Purpose.ORDER, "");
        List<Leaf> right = Leaf.of(block, b.presentIf(Condition.TRUE), present, Purpose.ORDER, "");
        return ordered(left, right, after);
    }

    private static Condition ordered(List<Leaf> left, List<Leaf> right, boolean after) {
        int size = left.size();
        if (size > MAX_NESTED_LEAVES) {
            // The later half decides if no leaf of the earlier one has decided either way.
            int half = size / 2;
            List<Condition> later = new ArrayList<>();
            for (int i = 0; i < half; i++) {
                later.add(ordered(left.get(i), right.get(i), !after).not());
            }
            later.add(ordered(left.subList(half, size), right.subList(half, size), after));
            return ordered(left.subList(0, half), right.subList(0, half), after).or(Condition.all(later));
        }
        Condition result = Condition.FALSE;
        for (int i = size - 1; i >= 0; i--) {
            Condition decides = ordered(left.get(i), right.get(i), after);
            result = result.isFalse()
                    ? decides
                    : decides.or(
                            ordered(left.get(i), right.get(i), !after).not().and(result));
        }
        return result;
    }

    private static Condition ordered(Leaf left, Leaf right, boolean after) {
        Scalar a = left.value();
        Scalar b = right.value();
        return after
                ? b.present().and(a.present().not().or(left.domain().greater(a, b)))
                : a.present().and(b.present().not().or(left.domain().less(a, b)));
    }
}
