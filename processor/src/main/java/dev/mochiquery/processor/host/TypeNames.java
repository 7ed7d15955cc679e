package dev.mochiquery.processor.host;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/**
 * How types are written in the class that implements one interface. A method's type variable would hide one of the
 * interface's with the same name, which the method's signature may need, so the interface's gets another.
 */
final class TypeNames {
    private final Map<Element, String> renamed = new HashMap<>();

    TypeNames(Hierarchy hierarchy, TypeElement implemented) {
        if (implemented.getTypeParameters().isEmpty()) {
            return;
        }
        Set<String> ofMethods = hierarchy.methodsOf((DeclaredType) implemented.asType()).stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .flatMap(method -> method.getTypeParameters().stream())
                .map(this::nameOf)
                .collect(Collectors.toSet());
        Set<String> taken = new HashSet<>(ofMethods);
        implemented.getTypeParameters().forEach(variable -> taken.add(nameOf(variable)));
        for (TypeParameterElement variable : implemented.getTypeParameters()) {
            String name = nameOf(variable);
            if (ofMethods.contains(name)) {
                int number = 2;
                while (!taken.add(name + number)) {
                    number++;
                }
                renamed.put(variable, name + number);
            }
        }
    }

    private String nameOf(Element variable) {
        return renamed.getOrDefault(variable, variable.getSimpleName().toString());
    }

    TypeVariableName declaration(Element variable, List<? extends TypeMirror> bounds) {
        return TypeVariableName.get(
                nameOf(variable), bounds.stream().map(this::of).toArray(TypeName[]::new));
    }

    TypeName of(TypeMirror type) {
        TypeName plain = TypeName.get(type);
        if (renamed.isEmpty()) {
            return plain;
        }
        List<TypeName> parts = Mirrors.partsOf(type).map(this::of).toList();
        if (type instanceof TypeVariable variable) {
            return TypeVariableName.get(nameOf(variable.asElement()));
        } else if (type instanceof ArrayType) {
            return ArrayTypeName.of(parts.get(0));
        } else if (type instanceof WildcardType wildcard && !parts.isEmpty()) {
            return wildcard.getSuperBound() == null
                    ? WildcardTypeName.subtypeOf(parts.get(0))
                    : WildcardTypeName.supertypeOf(parts.get(0));
        } else if (type instanceof DeclaredType declared && plain instanceof ParameterizedTypeName generic) {
            return declared.getEnclosingType() instanceof DeclaredType outer
                            && !declared.asElement().getModifiers().contains(Modifier.STATIC)
                            && of(outer) instanceof ParameterizedTypeName enclosing
                    ? enclosing.nestedClass(generic.rawType().simpleName(), parts)
                    : ParameterizedTypeName.get(generic.rawType(), parts.toArray(TypeName[]::new));
        }
        return plain;
    }
}
