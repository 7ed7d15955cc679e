package dev.mochiquery.processor.type;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in Java that a query reads or fills: a parameter, a component, an element, a result.
 *
 * @param type what a query sees when it reads the place
 * @param wrapped the content of an {@code Optional}, {@code OptionalInt} and so on
 * @param rejectsNone whether the place is primitive or declared non-null
 */
public record JavaType(TypeName name, Type type, @Nullable JavaType wrapped, boolean rejectsNone) {
    private static final Pattern QUALIFIER = Pattern.compile("(?U)(\\p{javaJavaIdentifierPart}+\\.(?!\\.))+");

    public JavaType(TypeName name, Type type) {
        this(name, type, null, name.isPrimitive());
    }

    public Shape shape() {
        return type.shape();
    }

    /** The same place, for a value whose being none is dealt with before it gets there. */
    public JavaType allowingNone() {
        return new JavaType(name, type, wrapped, false);
    }

    /** The same place where null cannot be, as in a reactive stream. An {@code Optional} there may still be empty. */
    public JavaType neverNull() {
        return wrapped != null || type.isError() ? this : new JavaType(name, type.with(Presence.ALWAYS), null, true);
    }

    /** The primitive for a box, and any other name as it is. */
    public TypeName unboxed() {
        return name.isBoxedPrimitive() ? name.unbox() : name;
    }

    /** As a Java programmer writes it, without packages. */
    @Override
    public String toString() {
        return simple(name);
    }

    public static String simple(TypeName name) {
        return name instanceof ClassName type && !type.isAnnotated() ? type.simpleName() : simple(name.toString());
    }

    /** Java source without the packages and outer classes in its type names. */
    public static String simple(String java) {
        return QUALIFIER.matcher(java).replaceAll("");
    }

    /** A generic class by its plain name, and any other type as it is. */
    public static TypeName raw(TypeName type) {
        return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    }

    /** The types directly inside a type: its arguments, its component or its bounds. */
    public static Stream<TypeName> partsOf(TypeName type) {
        if (type instanceof ParameterizedTypeName generic) {
            return generic.typeArguments().stream();
        }
        if (type instanceof WildcardTypeName wildcard) {
            return Stream.concat(wildcard.upperBounds().stream(), wildcard.lowerBounds().stream());
        }
        return type instanceof ArrayTypeName array ? Stream.of(array.componentType()) : Stream.empty();
    }
}
