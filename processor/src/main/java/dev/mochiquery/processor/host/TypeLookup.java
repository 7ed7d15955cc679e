package dev.mochiquery.processor.host;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the types that one query can name. */
final class TypeLookup {
    private static final List<String> OPEN_PACKAGES =
            List.of("java.lang", "java.math", "java.time", "java.time.temporal");

    private final JavaTypes javaTypes;
    private final TypeElement owner;
    private final ExecutableType signature;
    private @Nullable Map<String, TypeElement> nearby;

    TypeLookup(JavaTypes javaTypes, TypeElement owner, ExecutableType signature) {
        this.javaTypes = javaTypes;
        this.owner = owner;
        this.signature = signature;
    }

    /** A type by its simple name, or a top-level one by its qualified name. */
    Optional<TypeElement> find(String name) {
        String home = Round.packageOf(owner).getQualifiedName().toString();
        Stream<String> candidates = name.contains(".")
                ? Stream.of(name)
                : Stream.concat(Stream.of(home), OPEN_PACKAGES.stream())
                        .map(prefix -> prefix.isEmpty() ? name : prefix + "." + name);
        return Optional.ofNullable(nearby().get(name))
                .or(() -> candidates
                        .map(javaTypes.round.elements::getTypeElement)
                        .filter(Objects::nonNull)
                        .findFirst())
                .filter(javaTypes.access::allows);
    }

    Set<String> names() {
        return nearby().keySet();
    }

    /** Those nested in or beside the interface, those that it imports, and those that the signature leads to. */
    private Map<String, TypeElement> nearby() {
        if (nearby == null) {
            Map<String, TypeElement> found = new LinkedHashMap<>();
            Consumer<TypeElement> add =
                    type -> found.putIfAbsent(type.getSimpleName().toString(), type);
            for (Element scope = owner; scope instanceof TypeElement type; scope = scope.getEnclosingElement()) {
                ElementFilter.typesIn(javaTypes.round.elements.getAllMembers(type))
                        .forEach(add);
                add.accept(type);
            }
            imports().forEach(add);
            Set<Element> visited = new HashSet<>();
            signature.getParameterTypes().forEach(type -> reach(type, visited, add));
            reach(signature.getReturnType(), visited, add);
            nearby = found;
        }
        return nearby;
    }

    private List<TypeElement> imports() {
        return javaTypes.hierarchy.supertypesOf(owner.asType()).stream()
                .flatMap(type -> Annotations.find(type.asElement(), Annotations.QUERIES).stream())
                .flatMap(options -> Annotations.values(options, "imports").stream())
                .filter(DeclaredType.class::isInstance)
                .map(type -> (TypeElement) ((DeclaredType) type).asElement())
                .toList();
    }

    private void reach(@Nullable TypeMirror type, Set<Element> visited, Consumer<TypeElement> add) {
        if (type instanceof ArrayType array) {
            reach(array.getComponentType(), visited, add);
        } else if (type instanceof WildcardType wildcard) {
            reach(wildcard.getExtendsBound(), visited, add);
        } else if (type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED) {
            declared.getTypeArguments().forEach(argument -> reach(argument, visited, add));
            TypeElement element = (TypeElement) declared.asElement();
            add.accept(element);
            // Through the JDK's own classes, nearly everything is reachable.
            if (visited.add(element) && !Round.isInJdk(element)) {
                reach(element.getSuperclass(), visited, add);
                element.getPermittedSubclasses().forEach(subclass -> reach(subclass, visited, add));
                for (Element member : javaTypes.round.membersOf(element)) {
                    if (javaTypes.access.allows(member) && !(member instanceof TypeElement)) {
                        reach(
                                member instanceof ExecutableElement method ? method.getReturnType() : member.asType(),
                                visited,
                                add);
                    }
                }
            }
        }
    }
}
