package dev.mochiquery.processor.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;

/** What a type inherits. */
final class Hierarchy {
    private final Round round;
    private final Map<Element, List<ExecutableElement>> methods = new HashMap<>();
    private final Map<Element, Map<String, List<ExecutableElement>>> methodsByName = new HashMap<>();

    Hierarchy(Round round) {
        this.round = round;
    }

    /** Whether the class itself does not exist yet. ECJ also gives the error kind to a list of one that does not. */
    static boolean isMissing(TypeMirror type) {
        return type.getKind() == TypeKind.ERROR
                && !(type instanceof DeclaredType declared
                        && !declared.getTypeArguments().isEmpty()
                        && declared.asElement().asType().getKind() == TypeKind.DECLARED);
    }

    /** The classes and interfaces that a value of this type is, nearest first. */
    List<DeclaredType> supertypesOf(TypeMirror type) {
        Map<Element, DeclaredType> found = new LinkedHashMap<>();
        List<TypeMirror> pending = new ArrayList<>(List.of(type));
        for (int i = 0; i < pending.size(); i++) {
            TypeMirror next = pending.get(i);
            if (isMissing(next)) {
                throw new Unresolved(next);
            } else if (next.getKind() == TypeKind.TYPEVAR) {
                pending.add(((TypeVariable) next).getUpperBound());
            } else if (next.getKind() == TypeKind.INTERSECTION) {
                pending.addAll(((IntersectionType) next).getBounds());
            } else if (next instanceof DeclaredType declared
                    && found.putIfAbsent(declared.asElement(), declared) == null) {
                pending.addAll(directSupertypesOf(declared));
            }
        }
        return List.copyOf(found.values());
    }

    /** javac leaves out an interface that does not exist yet, and ECJ a superclass. */
    private List<? extends TypeMirror> directSupertypesOf(DeclaredType type) {
        TypeElement element = (TypeElement) type.asElement();
        List<TypeMirror> written = new ArrayList<>(element.getInterfaces());
        written.add(element.getSuperclass());
        for (TypeMirror supertype : written) {
            if (isMissing(supertype)) {
                throw new Unresolved(supertype);
            }
        }
        return round.types.directSupertypes(type);
    }

    /** The type arguments that a type gives to a generic supertype, if it has that one. A raw type gives Object. */
    Optional<List<TypeMirror>> argumentsOf(TypeMirror type, Class<?> supertype) {
        return argumentsOf(type, round.library(supertype));
    }

    Optional<List<TypeMirror>> argumentsOf(TypeMirror type, TypeElement wanted) {
        if (!round.types.isSubtype(round.types.erasure(type), round.types.erasure(wanted.asType()))
                && !(type instanceof TypeVariable)) {
            return Optional.empty();
        }
        for (DeclaredType candidate : supertypesOf(type)) {
            if (candidate.asElement().equals(wanted)) {
                return Optional.of(
                        candidate.getTypeArguments().isEmpty()
                                ? wanted.getTypeParameters().stream()
                                        .map(unused ->
                                                round.library(Object.class).asType())
                                        .toList()
                                : List.copyOf(candidate.getTypeArguments()));
            }
        }
        return Optional.empty();
    }

    /** A type's methods, inherited ones included and overridden ones not, nearest first. */
    List<ExecutableElement> methodsOf(DeclaredType type) {
        return methods.computeIfAbsent(type.asElement(), owner -> findMethods((TypeElement) owner));
    }

    /** Each of an interface's thousands of queries may call one, so this does not go through them all. */
    List<ExecutableElement> methodsNamed(DeclaredType type, String name) {
        return methodsByName
                .computeIfAbsent(
                        type.asElement(),
                        unused -> methodsOf(type).stream()
                                .collect(Collectors.groupingBy(
                                        method -> method.getSimpleName().toString())))
                .getOrDefault(name, List.of());
    }

    private List<ExecutableElement> findMethods(TypeElement owner) {
        Map<String, List<ExecutableElement>> byName = new HashMap<>();
        List<ExecutableElement> all = new ArrayList<>();
        for (DeclaredType supertype : supertypesOf(owner.asType())) {
            Element declaring = supertype.asElement();
            for (ExecutableElement method : ElementFilter.methodsIn(round.membersOf(declaring))) {
                boolean isInherited = declaring.equals(owner)
                        || declaring.getKind().isClass()
                        || !method.getModifiers().contains(Modifier.STATIC);
                if (isInherited) {
                    byName.computeIfAbsent(method.getSimpleName().toString(), unused -> new ArrayList<>())
                            .add(method);
                    all.add(method);
                }
            }
        }
        all.removeIf(method ->
                isHidden(method, byName.getOrDefault(method.getSimpleName().toString(), List.of()), owner));
        return List.copyOf(all);
    }

    /**
     * Whether another method with its signature is declared in a subtype of its own, or else is nearer. ECJ's {@code
     * Elements.overrides} can say of two methods that each overrides the other.
     */
    private boolean isHidden(ExecutableElement method, List<ExecutableElement> namesakes, TypeElement owner) {
        DeclaredType site = (DeclaredType) owner.asType();
        boolean isNearer = true;
        for (ExecutableElement other : namesakes) {
            if (other.equals(method)) {
                isNearer = false;
            } else if (!Round.parentOf(other).equals(Round.parentOf(method))
                    && (isBelow(other, method) || (isNearer && !isBelow(method, other)))
                    && round.types.isSubsignature((ExecutableType) round.types.asMemberOf(site, other), (ExecutableType)
                            round.types.asMemberOf(site, method))) {
                return true;
            }
        }
        return false;
    }

    private boolean isBelow(Element member, Element other) {
        return round.types.isSubtype(
                round.types.erasure(Round.parentOf(member).asType()),
                round.types.erasure(Round.parentOf(other).asType()));
    }

    /** Those of the exceptions that code must catch or declare. */
    List<TypeMirror> checkedAmong(List<? extends TypeMirror> exceptions) {
        return exceptions.stream()
                .filter(exception -> !round.types.isSubtype(
                                exception, round.library(RuntimeException.class).asType())
                        && !round.types.isSubtype(
                                exception, round.library(Error.class).asType()))
                .map(TypeMirror.class::cast)
                .toList();
    }
}
