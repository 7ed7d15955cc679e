package dev.mochiquery.processor.type;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What kind of value something is, and whether it can be none. */
public record Type(Shape shape, Presence presence) {
    public static final Type LONG = of(Shape.Int.LONG);
    public static final Type COUNT = of(new Shape.Int(0, Long.MAX_VALUE));
    public static final Type FLOAT = of(Shape.Real.DOUBLE);
    public static final Type DECIMAL = of(Shape.Basic.DECIMAL);
    public static final Type BOOL = of(Shape.Basic.BOOL);
    public static final Type STRING = of(Shape.Basic.STRING);
    public static final Type NONE = new Type(Shape.Basic.NONE, Presence.OPTIONAL);
    public static final Type ERROR = of(Shape.Basic.ERROR);

    public static Type of(Shape shape) {
        return new Type(shape, Presence.ALWAYS);
    }

    /** A list that the query itself makes. */
    public static Type listOf(Type element) {
        return of(new Shape.ListOf(element, null));
    }

    /** A stream that the query itself makes. None of its elements is none. */
    public static Type streamOf(Type element) {
        return of(new Shape.ListOf(of(element.shape()), null, Container.Kind.PUBLISHER));
    }

    public Type with(Presence presence) {
        return new Type(shape, presence);
    }

    /** This type, for a value that is also none whenever one with the given presence is. */
    public Type orNoneIf(Presence other) {
        return with(presence.or(other));
    }

    public boolean canBeNone() {
        return presence != Presence.ALWAYS;
    }

    public boolean isOptional() {
        return presence == Presence.OPTIONAL;
    }

    public boolean is(Shape.Basic basic) {
        return shape == basic;
    }

    public boolean is(Class<?> javaClass) {
        return shape instanceof Shape.Instance instance && instance.javaClass().is(javaClass);
    }

    public boolean isInt() {
        return shape instanceof Shape.Int;
    }

    public boolean isFloat() {
        return shape instanceof Shape.Real;
    }

    public boolean isNumber() {
        return isInt() || isFloat() || is(Shape.Basic.DECIMAL);
    }

    public boolean isList() {
        return shape instanceof Shape.ListOf;
    }

    /** Whether this is a list that is held in one of these kinds of Java type. */
    public boolean isHeldIn(Container.Kind... kinds) {
        return shape instanceof Shape.ListOf list && List.of(kinds).contains(list.kind());
    }

    /** Whether it is a set or a map that a query makes as a {@code TreeSet} or a {@code TreeMap}. */
    public boolean isSorted() {
        return shape instanceof Shape.MapOf map
                ? map.isSorted()
                : shape instanceof Shape.ListOf list
                        && list.container() != null
                        && list.container().isSorted();
    }

    /** Whether this is a list that can be read only once. */
    public boolean isOneShot() {
        return shape instanceof Shape.ListOf list && list.kind().isOneShot();
    }

    /** Whether this is a list that the query makes, and holds in a {@code List} of the generator's choice. */
    public boolean isOwnList() {
        return shape instanceof Shape.ListOf list
                && list.container() == null
                && list.ownKind() == Container.Kind.COLLECTION;
    }

    /** The Java class of a value that comes from Java, other than a number or a string. */
    public @Nullable JavaClass javaClass() {
        if (shape instanceof Shape.ListOf list) {
            return list.container() == null ? null : list.container().javaClass();
        }
        return shape instanceof Shape.Instance instance
                ? instance.javaClass()
                : shape instanceof Shape.MapOf map ? map.javaClass() : null;
    }

    public boolean isError() {
        return is(Shape.Basic.ERROR);
    }

    /** The type of a list's elements. */
    public Type element() {
        return ((Shape.ListOf) shape).element();
    }

    @Override
    public String toString() {
        return shape + (isOptional() && !is(Shape.Basic.NONE) ? "?" : "");
    }

    /** The qualified name of a Java class in it that generated code may not name, if there is one. */
    public Optional<String> hiddenPart() {
        JavaClass javaClass = javaClass();
        return javaClass != null ? javaClass.hiddenPart() : isList() ? element().hiddenPart() : Optional.empty();
    }
}
