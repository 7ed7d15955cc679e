package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A Java type that is a list to a query.
 *
 * @param javaClass null for a type that only generated code uses
 */
public record Container(
        Kind kind,
        JavaType element,
        TypeName name,
        @Nullable JavaClass javaClass) {
    /** A {@code List}, an {@code Iterator} or the like, of the given elements. */
    public static Container of(Kind kind, Class<?> raw, JavaType element) {
        JavaType boxed = new JavaType(element.name().box(), element.type(), element.wrapped(), false);
        return new Container(kind, boxed, ParameterizedTypeName.get(ClassName.get(raw), boxed.name()), null);
    }

    public Container asList() {
        return of(Kind.COLLECTION, List.class, element);
    }

    /** The {@code List<T>} that Java infers when this is a {@code Collection<T>}: a wildcard stays one. */
    public Container asInferredList() {
        Container exact = asList();
        boolean hasWildcard = name instanceof ParameterizedTypeName generic
                && generic.typeArguments().stream().anyMatch(WildcardTypeName.class::isInstance);
        TypeName open =
                ParameterizedTypeName.get(ClassName.get(List.class), WildcardTypeName.subtypeOf(exact.element.name()));
        return hasWildcard ? new Container(Kind.COLLECTION, exact.element, open, null) : exact;
    }

    public boolean is(Class<?> raw) {
        return JavaType.raw(name).equals(ClassName.get(raw));
    }

    /** Whether it is one of the types that a {@code TreeSet} has and a {@code LinkedHashSet} does not. */
    public boolean isSorted() {
        return is(SortedSet.class) || is(NavigableSet.class) || is(TreeSet.class);
    }

    public Type type() {
        return Type.of(new Shape.ListOf(element.type(), this));
    }

    public enum Kind {
        ARRAY,
        SET,
        COLLECTION,
        ITERABLE,
        ITERATOR,

        /** {@code Stream} and its primitive forms. */
        STREAM,
        /** A reactive stream, which pushes its elements. */
        PUBLISHER;

        /** Whether it may be read only once, and has no size to ask for. */
        public boolean isOneShot() {
            return this == ITERABLE || this == ITERATOR || this == STREAM || this == PUBLISHER;
        }
    }
}
