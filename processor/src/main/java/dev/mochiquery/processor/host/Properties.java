package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What {@code a.x} can read on one type: {@code x()}, {@code getX()}, {@code isX()}, {@code getXList()} or a field. */
final class Properties {
    private static final Set<String> NOT_PROPERTIES = Set.of("hashCode()", "toString()", "getClass()", "clone()");

    private record Accessor(Element element, DeclaredType owner) {}

    private final JavaTypes javaTypes;
    private final List<DeclaredType> supertypes;

    /** By the Java that follows the dot. */
    private final Map<String, Accessor> accessors = new LinkedHashMap<>();

    private final Map<String, Member> members = new HashMap<>();

    Properties(JavaTypes javaTypes, TypeMirror type) {
        this.javaTypes = javaTypes;
        supertypes = javaTypes.supertypesOf(type);
        for (DeclaredType owner : supertypes) {
            for (Element member : owner.asElement().getEnclosedElements()) {
                String access = accessOf(member);
                if (access != null && !NOT_PROPERTIES.contains(access)) {
                    accessors.putIfAbsent(access, new Accessor(member, owner));
                }
            }
        }
    }

    private @Nullable String accessOf(Element member) {
        if (member.getModifiers().contains(Modifier.STATIC) || !javaTypes.isAccessible(member)) {
            return null;
        }
        return switch (member.getKind()) {
            case FIELD -> member.getSimpleName().toString();
            case METHOD -> isGetter((ExecutableElement) member) ? member.getSimpleName() + "()" : null;
            default -> null;
        };
    }

    private boolean isGetter(ExecutableElement method) {
        return method.getParameters().isEmpty()
                && method.getTypeParameters().isEmpty()
                && method.getReturnType().getKind() != TypeKind.VOID
                && method.getThrownTypes().stream().noneMatch(javaTypes::isChecked);
    }

    List<Member> components() {
        return componentNames().stream().map(name -> member(name, name + "()")).toList();
    }

    private List<String> componentNames() {
        return supertypes.isEmpty()
                ? List.of()
                : ((TypeElement) supertypes.get(0).asElement())
                        .getRecordComponents().stream()
                                .map(component -> component.getSimpleName().toString())
                                .toList();
    }

    Optional<Member> find(String name) {
        for (String spelling : List.of(name, Names.toJava(name))) {
            String capitalised = Names.capitalised(spelling);
            for (String access : List.of(
                    spelling + "()",
                    "get" + capitalised + "()",
                    "is" + capitalised + "()",
                    "get" + capitalised + "List()",
                    spelling)) {
                if (accessors.containsKey(access)) {
                    return Optional.of(member(spelling, access));
                }
            }
        }
        return Optional.empty();
    }

    List<String> names() {
        Set<String> names = new LinkedHashSet<>(componentNames());
        for (String access : accessors.keySet()) {
            String name = access.replace("()", "");
            names.add(
                    name.matches("(get|is)\\p{Lu}.*") && !names.contains(name)
                            ? Names.decapitalised(name.replaceFirst("get|is", ""))
                            : name);
        }
        return List.copyOf(names);
    }

    private Member member(String name, String access) {
        return members.computeIfAbsent(access, unused -> {
            JavaType type = typeOf(Objects.requireNonNull(accessors.get(access), access));
            String test = "has" + Names.capitalised(name);
            return isProtobuf(supertypes) && accessors.containsKey(test + "()")
                    ? new Member(name, access, type, test)
                    : new Member(name, access, type, null);
        });
    }

    private JavaType typeOf(Accessor accessor) {
        TypeMirror type = javaTypes.types.asMemberOf(accessor.owner(), accessor.element());
        return accessor.element() instanceof ExecutableElement method
                ? javaTypes.declared(((ExecutableType) type).getReturnType(), method.getReturnType(), method)
                : javaTypes.declared(type, accessor.element().asType(), accessor.element());
    }

    static boolean isProtobuf(List<DeclaredType> supertypes) {
        return supertypes.stream()
                .anyMatch(type -> ((TypeElement) type.asElement())
                        .getQualifiedName()
                        .contentEquals("com.google.protobuf.MessageLiteOrBuilder"));
    }
}
