package dev.mochiquery.processor.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.ReferenceType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** What a type inherits. */
final class Hierarchy {
    private final Round round;
    /** For each type, each of its methods with all the declarations that it stands for. */
    private final Map<Element, Map<ExecutableElement, List<ExecutableElement>>> methods = new HashMap<>();

    private final Map<Element, List<VariableElement>> fields = new HashMap<>();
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

    /** One of a type's supertypes, with the type arguments that the type gives it. */
    DeclaredType asSupertype(TypeMirror type, TypeElement supertype) {
        return supertypesOf(type).stream()
                .filter(each -> each.asElement().equals(supertype))
                .findFirst()
                .orElseThrow();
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

    /**
     * A type's methods, inherited ones included and overridden ones not, nearest first. Of those that unrelated parents
     * declare with one signature, it has the most specific.
     */
    List<ExecutableElement> methodsOf(DeclaredType type) {
        return List.copyOf(declarations(type).keySet());
    }

    /** One of {@link #methodsOf}, and the methods with its signature that the type inherits from other parents. */
    List<ExecutableElement> declarationsOf(DeclaredType type, ExecutableElement method) {
        return declarations(type).getOrDefault(method, List.of(method));
    }

    private Map<ExecutableElement, List<ExecutableElement>> declarations(DeclaredType type) {
        return methods.computeIfAbsent(type.asElement(), owner -> findMethods((TypeElement) owner));
    }

    /** Each of an interface's thousands of queries may call one, so this does not go through them all. */
    List<ExecutableElement> methodsNamed(DeclaredType type, String name) {
        return methodsByName
                .computeIfAbsent(
                        type.asElement(),
                        unused -> methodsOf(type).stream().collect(Collectors.groupingBy(Hierarchy::nameOf)))
                .getOrDefault(name, List.of());
    }

    private Map<ExecutableElement, List<ExecutableElement>> findMethods(TypeElement owner) {
        DeclaredType site = (DeclaredType) owner.asType();
        List<ExecutableElement> all = new ArrayList<>();
        for (DeclaredType supertype : supertypesOf(site)) {
            Element declaring = supertype.asElement();
            ElementFilter.methodsIn(round.membersOf(declaring)).stream()
                    .filter(method -> declaring.equals(owner)
                            || declaring.getKind().isClass()
                            || !method.getModifiers().contains(Modifier.STATIC))
                    .forEach(all::add);
        }
        Map<String, List<ExecutableElement>> byName = all.stream().collect(Collectors.groupingBy(Hierarchy::nameOf));
        Function<ExecutableElement, List<ExecutableElement>> namesakes =
                method -> byName.getOrDefault(nameOf(method), List.of());
        // ECJ's Elements.overrides can say of two methods that each overrides the other.
        Set<ExecutableElement> overridden = all.stream()
                .filter(method -> namesakes.apply(method).stream()
                        .anyMatch(other -> standsFor(site, other, method) && isBelow(other, method)))
                .collect(Collectors.toSet());
        all.removeIf(overridden::contains);
        Map<ExecutableElement, List<ExecutableElement>> merged = new LinkedHashMap<>();
        for (ExecutableElement method : all) {
            List<ExecutableElement> alike = namesakes.apply(method).stream()
                    .filter(other -> !overridden.contains(other))
                    .filter(other ->
                            other.equals(method) || standsFor(site, other, method) || standsFor(site, method, other))
                    .toList();
            merged.putIfAbsent(
                    alike.stream()
                            .reduce((best, other) -> isMoreSpecific(site, other, best) ? other : best)
                            .orElseThrow(),
                    alike);
        }
        return merged;
    }

    private static String nameOf(Element member) {
        return member.getSimpleName().toString();
    }

    /** The names of the fields that a type and its supertypes declare, even private ones. */
    Set<String> fieldNamesIn(TypeMirror type) {
        return supertypesOf(type).stream()
                .flatMap(each -> ElementFilter.fieldsIn(each.asElement().getEnclosedElements()).stream())
                .map(Hierarchy::nameOf)
                .collect(Collectors.toSet());
    }

    /** Whether a method has the signature of a namesake from another type, or its erasure. */
    private boolean standsFor(DeclaredType site, ExecutableElement method, ExecutableElement other) {
        return !Round.parentOf(method).equals(Round.parentOf(other))
                && round.types.isSubsignature(signatureOf(site, method), signatureOf(site, other));
    }

    private boolean isMoreSpecific(DeclaredType site, ExecutableElement method, ExecutableElement other) {
        return standsFor(site, method, other)
                && (!standsFor(site, other, method)
                        || isNarrower(
                                signatureOf(site, method).getReturnType(),
                                signatureOf(site, other).getReturnType()));
    }

    /** Asked of an heir, ECJ's {@code asMemberOf} answers for the first parent that has a method with these parameters. */
    ExecutableType signatureOf(DeclaredType site, ExecutableElement method) {
        TypeElement owner = Round.ownerOf(method);
        return (ExecutableType)
                round.types.asMemberOf(owner.equals(site.asElement()) ? site : asSupertype(site, owner), method);
    }

    /** Whether one method's result says more than another's. */
    boolean isNarrower(TypeMirror result, TypeMirror other) {
        if (!(result instanceof ReferenceType) || !(other instanceof ReferenceType)) {
            return false;
        }
        Types types = round.types;
        // Two generic methods each have their own type variables, so only their erasures compare.
        return types.isSameType(types.erasure(result), types.erasure(other))
                ? types.isSubtype(result, other) && !types.isSubtype(other, result)
                : types.isSubtype(types.erasure(result), types.erasure(other));
    }

    /** A type's fields, and those that it inherits. Even a private field hides its namesakes further up. */
    List<VariableElement> fieldsOf(DeclaredType type) {
        List<VariableElement> known = fields.get(type.asElement());
        if (known == null) {
            List<VariableElement> own = ElementFilter.fieldsIn(round.membersOf(type.asElement()));
            Set<String> hiding = own.stream().map(Hierarchy::nameOf).collect(Collectors.toSet());
            Stream<VariableElement> inherited = directSupertypesOf(type).stream()
                    .flatMap(parent -> fieldsOf((DeclaredType) parent).stream())
                    .filter(field -> !hiding.contains(nameOf(field)));
            known = Stream.concat(own.stream(), inherited).distinct().toList();
            fields.put(type.asElement(), known);
        }
        return known;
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
