package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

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
            Mirrors.partsOf(wildcard).forEach(bound -> infer(bound, argument));
        } else if (parameter instanceof TypeVariable variable
                && variables.stream().anyMatch(own -> own.asElement().equals(variable.asElement()))) {
            found.merge(variable.asElement(), argument, this::wider);
        } else if (parameter instanceof ArrayType array
                && argument instanceof ArrayType actual
                && !actual.getComponentType().getKind().isPrimitive()) {
            infer(array.getComponentType(), actual.getComponentType());
        } else if (parameter instanceof DeclaredType declared) {
            for (DeclaredType supertype : javaTypes.hierarchy.supertypesOf(argument)) {
                if (supertype.asElement().equals(declared.asElement())) {
                    inferEach(declared.getTypeArguments(), supertype.getTypeArguments());
                }
            }
        }
    }

    /** A raw type has no arguments to read anything off. */
    private void inferEach(List<? extends TypeMirror> parameters, List<? extends TypeMirror> given) {
        for (int i = 0; i < Math.min(parameters.size(), given.size()); i++) {
            infer(parameters.get(i), given.get(i));
        }
    }

    private TypeMirror wider(TypeMirror a, TypeMirror b) {
        if (types.isSubtype(a, b) || types.isSubtype(b, a)) {
            return types.isSubtype(a, b) ? b : a;
        }
        boolean areIntegers =
                Stream.of(a, b).map(TypeName::get).allMatch(Set.of(TypeName.INT.box(), TypeName.LONG.box())::contains);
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
        return Mirrors.substitute(types, type, found);
    }
}
