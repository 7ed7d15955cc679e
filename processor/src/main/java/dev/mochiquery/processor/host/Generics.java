package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** As much of Java's type inference as a call from a query needs: type variables are read off the arguments. */
final class Generics {
    private final JavaTypes javaTypes;
    private final Types types;
    private final List<? extends TypeVariable> variables;
    private final Map<Element, TypeMirror> found = new HashMap<>();

    Generics(JavaTypes javaTypes, ExecutableType method) {
        this.javaTypes = javaTypes;
        types = javaTypes.types;
        variables = method.getTypeVariables();
    }

    void infer(TypeMirror parameter, TypeMirror given) {
        TypeMirror argument = given instanceof WildcardType wildcard ? wildcard.getExtendsBound() : given;
        if (argument == null || variables.isEmpty()) {
            return;
        }
        if (parameter instanceof WildcardType wildcard) {
            Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound())
                    .filter(Objects::nonNull)
                    .forEach(bound -> infer(bound, argument));
        } else if (parameter instanceof TypeVariable variable
                && variables.stream().anyMatch(own -> own.asElement().equals(variable.asElement()))) {
            found.merge(variable.asElement(), argument, this::wider);
        } else if (parameter instanceof ArrayType array
                && argument instanceof ArrayType actual
                && !actual.getComponentType().getKind().isPrimitive()) {
            infer(array.getComponentType(), actual.getComponentType());
        } else if (parameter instanceof DeclaredType declared) {
            for (DeclaredType supertype : javaTypes.hierarchy.supertypesOf(argument)) {
                for (int i = 0;
                        supertype.asElement().equals(declared.asElement())
                                && i
                                        < Math.min(
                                                declared.getTypeArguments().size(),
                                                supertype.getTypeArguments().size());
                        i++) {
                    infer(
                            declared.getTypeArguments().get(i),
                            supertype.getTypeArguments().get(i));
                }
            }
        }
    }

    private TypeMirror wider(TypeMirror a, TypeMirror b) {
        boolean areIntegers = Stream.of(a, b)
                .allMatch(type -> Set.of("java.lang.Integer", "java.lang.Long").contains(type.toString()));
        if (types.isSubtype(a, b) || types.isSubtype(b, a)) {
            return types.isSubtype(a, b) ? b : a;
        }
        return javaTypes.round.library(areIntegers ? Long.class : Object.class).asType();
    }

    /** The type arguments, unless one is outside its bound. */
    Optional<List<TypeName>> typeArguments() {
        variables.forEach(variable -> found.putIfAbsent(variable.asElement(), types.erasure(variable)));
        for (TypeVariable variable : variables) {
            TypeMirror bound = variable.getUpperBound();
            List<? extends TypeMirror> bounds =
                    bound instanceof IntersectionType all ? all.getBounds() : List.of(bound);
            if (!bounds.stream().allMatch(each -> types.isSubtype(fill(variable), fill(each)))) {
                return Optional.empty();
            }
        }
        return Optional.of(variables.stream()
                .map(variable -> javaTypes.names.of(fill(variable)))
                .toList());
    }

    TypeMirror fill(TypeMirror type) {
        return substitute(types, type, found);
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
        } else if (type instanceof DeclaredType declared
                && !declared.getTypeArguments().isEmpty()) {
            return types.getDeclaredType(
                    (TypeElement) declared.asElement(),
                    declared.getTypeArguments().stream().map(inner).toArray(TypeMirror[]::new));
        }
        return type;
    }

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
}
