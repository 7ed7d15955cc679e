package dev.mochiquery.processor.host;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Takes the compiler's types apart, and makes changed copies of them. */
final class Mirrors {
    private Mirrors() {}

    /** The types directly inside a type: its arguments, its component or its bound. */
    static Stream<? extends TypeMirror> partsOf(TypeMirror type) {
        if (type instanceof DeclaredType declared) {
            return declared.getTypeArguments().stream();
        } else if (type instanceof WildcardType wildcard) {
            return Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                    .filter(Objects::nonNull);
        }
        return type instanceof ArrayType array ? Stream.of(array.getComponentType()) : Stream.empty();
    }

    /** Pairs type variables with their arguments, as far as there are both. */
    static Map<Element, TypeMirror> bind(List<? extends Element> variables, List<? extends TypeMirror> arguments) {
        Map<Element, TypeMirror> bound = new HashMap<>();
        for (int i = 0; i < Math.min(variables.size(), arguments.size()); i++) {
            bound.put(variables.get(i), arguments.get(i));
        }
        return bound;
    }

    static TypeMirror substitute(Types types, TypeMirror type, Map<Element, TypeMirror> arguments) {
        if (arguments.isEmpty()) {
            return type;
        }
        UnaryOperator<@Nullable TypeMirror> inner = part -> part == null ? null : substitute(types, part, arguments);
        if (type instanceof TypeVariable variable) {
            return arguments.getOrDefault(variable.asElement(), type);
        } else if (type instanceof ArrayType array) {
            return types.getArrayType(inner.apply(array.getComponentType()));
        } else if (type instanceof WildcardType wildcard) {
            return types.getWildcardType(
                    inner.apply(wildcard.getExtendsBound()), inner.apply(wildcard.getSuperBound()));
        } else if (type instanceof DeclaredType declared && isGeneric(declared)) {
            List<TypeMirror> filled = declared.getTypeArguments().stream()
                    .map(part -> substitute(types, part, arguments))
                    .toList();
            return rebuilt(types, declared, substitute(types, declared.getEnclosingType(), arguments), filled);
        }
        return type;
    }

    /** The same class with other type arguments, inside {@code enclosing} if it is an inner class of a generic one. */
    static DeclaredType rebuilt(Types types, DeclaredType type, TypeMirror enclosing, List<TypeMirror> arguments) {
        TypeElement element = (TypeElement) type.asElement();
        TypeMirror[] all = arguments.toArray(TypeMirror[]::new);
        return isInsideGeneric(type)
                ? types.getDeclaredType((DeclaredType) enclosing, element, all)
                : types.getDeclaredType(element, all);
    }

    private static boolean isGeneric(DeclaredType type) {
        return !type.getTypeArguments().isEmpty() || isInsideGeneric(type);
    }

    /** ECJ gives a static class an enclosing type too. */
    private static boolean isInsideGeneric(DeclaredType type) {
        return !type.asElement().getModifiers().contains(Modifier.STATIC)
                && type.getEnclosingType() instanceof DeclaredType outer
                && isGeneric(outer);
    }
}
