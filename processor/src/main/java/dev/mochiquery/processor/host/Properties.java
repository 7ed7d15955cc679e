package dev.mochiquery.processor.host;

import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** What {@code a.x} can read on one type: {@code x()}, {@code getX()}, {@code isX()}, {@code getXList()} or a field. */
final class Properties {
    private static final Set<String> NOT_PROPERTIES = Set.of("hashCode()", "toString()", "getClass()", "clone()");

    private static final Pattern PROTOBUF_VARIANT =
            Pattern.compile("(Bytes|Count|OrBuilder|OrDefault|OrThrow|Value)?(List|Map)?$");

    private record Accessor(Element element, DeclaredType owner) {}

    private record Match(String name, String access) {}

    private final JavaTypes javaTypes;
    private final MirrorClass javaClass;
    private final List<DeclaredType> supertypes;

    /** By the Java that follows the dot. */
    private final Map<String, Accessor> accessors = new LinkedHashMap<>();

    private final Map<String, Member> members = new HashMap<>();

    Properties(JavaTypes javaTypes, MirrorClass javaClass) {
        this.javaTypes = javaTypes;
        this.javaClass = javaClass;
        supertypes = javaTypes.hierarchy.supertypesOf(javaClass.withDeclaredBounds());
        Set<Element> fields =
                supertypes.isEmpty() ? Set.of() : Set.copyOf(javaTypes.hierarchy.fieldsOf(supertypes.get(0)));
        for (DeclaredType owner : supertypes) {
            for (Element member : javaTypes.round.membersOf(owner.asElement())) {
                String access = accessOf(member);
                boolean isHidden = member.getKind().isField() && !fields.contains(member);
                if (access != null && !isHidden && !NOT_PROPERTIES.contains(access)) {
                    accessors.merge(access, new Accessor(member, owner), this::moreSpecific);
                }
            }
        }
    }

    private Accessor moreSpecific(Accessor nearer, Accessor further) {
        return javaTypes.hierarchy.isNarrower(resultOf(further), resultOf(nearer)) ? further : nearer;
    }

    private @Nullable String accessOf(Element member) {
        if (member.getModifiers().contains(Modifier.STATIC) || !javaTypes.access.allows(member)) {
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
                && method.getReturnType().getKind() != TypeKind.VOID;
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
        return match(name)
                .filter(found -> !isThrowing(found.access()))
                .map(found -> member(found.name(), found.access()));
    }

    Optional<String> findThrowing(String name) {
        return match(name).map(Match::access).filter(this::isThrowing).map(access -> access.replace("()", ""));
    }

    private boolean isThrowing(String access) {
        return Objects.requireNonNull(accessors.get(access)).element() instanceof ExecutableElement method
                && !javaTypes.hierarchy.checkedAmong(method.getThrownTypes()).isEmpty();
    }

    private Optional<Match> match(String name) {
        for (String spelling : Names.spellings(name)) {
            String capitalised = Names.capitalised(spelling);
            for (String access : List.of(
                    spelling + "()",
                    "get" + capitalised + "()",
                    "is" + capitalised + "()",
                    "get" + capitalised + "List()",
                    spelling)) {
                if (accessors.containsKey(access)) {
                    return Optional.of(new Match(spelling, access));
                }
            }
        }
        return Optional.empty();
    }

    List<String> names() {
        Set<String> names = new LinkedHashSet<>(componentNames());
        for (String access : isProtobuf(supertypes) ? messageGetters() : accessors.keySet()) {
            String name = access.replace("()", "");
            names.add(
                    name.matches("(get|is)\\p{Lu}.*") && !names.contains(name)
                            ? Names.decapitalised(name.replaceFirst("get|is", ""))
                            : name);
        }
        return List.copyOf(names);
    }

    /** One for each field of a message, which has several more for each, and dozens of its own. */
    private List<String> messageGetters() {
        String getters = supertypes.get(0).asElement().getSimpleName() + "OrBuilder";
        List<String> all = supertypes.stream()
                .filter(type -> type.asElement().getSimpleName().contentEquals(getters))
                .flatMap(type -> ElementFilter.methodsIn(javaTypes.round.membersOf(type.asElement())).stream())
                .map(method -> method.getSimpleName().toString())
                .filter(name -> name.startsWith("get"))
                .distinct()
                .toList();
        return all.stream()
                .filter(name -> {
                    String field = PROTOBUF_VARIANT.matcher(name).replaceFirst("");
                    return field.equals(name) || !all.contains(field);
                })
                .toList();
    }

    private Member member(String name, String access) {
        return members.computeIfAbsent(access, unused -> {
            JavaType type = typeOf(Objects.requireNonNull(accessors.get(access), access));
            String test = "has" + Names.capitalised(name);
            if (!isProtobuf(supertypes)) {
                return new Member(name, access, type, null);
            }
            // A message's getter gives a default, never null.
            JavaType present = new JavaType(type.name(), type.type().with(Presence.ALWAYS));
            return new Member(name, access, present, accessors.containsKey(test + "()") ? test : null);
        });
    }

    private JavaType typeOf(Accessor accessor) {
        return javaTypes.declared(resultOf(accessor), accessor.element(), javaClass);
    }

    private TypeMirror resultOf(Accessor accessor) {
        TypeMirror type = javaTypes.types.asMemberOf(accessor.owner(), accessor.element());
        return type instanceof ExecutableType method ? method.getReturnType() : type;
    }

    static boolean isProtobuf(List<DeclaredType> supertypes) {
        return supertypes.stream()
                .anyMatch(type -> ((TypeElement) type.asElement())
                        .getQualifiedName()
                        .contentEquals("com.google.protobuf.MessageLiteOrBuilder"));
    }
}
