package dev.mochiquery.processor.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** A method to implement, which unrelated parents of the interface may each declare. */
final class AbstractMethod {
    private final Hierarchy hierarchy;
    private final Types types;
    private final DeclaredType site;
    private final List<ExecutableElement> declarations;

    /** The declaration whose signature suits all the others. */
    final ExecutableElement mostSpecific;

    final ExecutableType signature;

    AbstractMethod(Round round, TypeElement implemented, ExecutableElement mostSpecific) {
        this.mostSpecific = mostSpecific;
        hierarchy = round.hierarchy;
        types = round.types;
        site = (DeclaredType) implemented.asType();
        declarations = hierarchy.declarationsOf(site, mostSpecific);
        signature = hierarchy.signatureOf(site, mostSpecific);
    }

    /** The declarations that have a query. */
    List<ExecutableElement> queries() {
        return declarations.stream()
                .filter(method -> Annotations.find(method, Annotations.QUERY).isPresent())
                .toList();
    }

    /** The checked exceptions that every declaration allows. */
    List<TypeMirror> checkedExceptions() {
        List<List<TypeMirror>> clauses =
                declarations.stream().map(this::thrownBy).toList();
        List<TypeMirror> allowed = new ArrayList<>();
        clauses.stream()
                .flatMap(List::stream)
                .filter(thrown -> clauses.stream().allMatch(clause -> covers(clause, thrown)))
                .forEachOrdered(thrown -> {
                    if (!covers(allowed, thrown)) {
                        allowed.add(thrown);
                    }
                });
        return allowed;
    }

    private boolean covers(List<TypeMirror> clause, TypeMirror thrown) {
        return clause.stream().anyMatch(declared -> types.isSubtype(thrown, declared));
    }

    /** In terms of the type variables of {@link #signature}. */
    private List<TypeMirror> thrownBy(ExecutableElement declaration) {
        ExecutableType own = declaration.equals(mostSpecific) ? signature : hierarchy.signatureOf(site, declaration);
        Map<Element, TypeMirror> variables =
                Mirrors.bind(declaration.getTypeParameters(), signature.getTypeVariables());
        return hierarchy.checkedAmong(own.getThrownTypes()).stream()
                .map(thrown -> signature.getTypeVariables().size()
                                < own.getTypeVariables().size()
                        ? types.erasure(thrown)
                        : Mirrors.substitute(types, thrown, variables))
                .toList();
    }

    /** Each of its type variables with its bounds, in which the parent's type variables are filled in. */
    Map<Element, List<TypeMirror>> typeVariables() {
        Map<Element, List<TypeMirror>> variables = new LinkedHashMap<>();
        if (!signature.getTypeVariables().isEmpty()) {
            TypeElement owner = Round.ownerOf(mostSpecific);
            Map<Element, TypeMirror> arguments = Mirrors.bind(
                    owner.getTypeParameters(),
                    hierarchy.asSupertype(site, owner).getTypeArguments());
            for (TypeParameterElement variable : mostSpecific.getTypeParameters()) {
                variables.put(
                        variable,
                        variable.getBounds().stream()
                                .map(bound -> Mirrors.substitute(types, bound, arguments))
                                .toList());
            }
        }
        return variables;
    }
}
