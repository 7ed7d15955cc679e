package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** A reference type that the compiler knows. */
final class MirrorClass implements JavaClass {
    private final JavaTypes javaTypes;
    private final Types types;
    private final TypeMirror mirror;
    private final TypeName name;
    private final @Nullable TypeElement element;
    private @Nullable Properties properties;

    MirrorClass(JavaTypes javaTypes, TypeMirror mirror) {
        this.javaTypes = javaTypes;
        this.mirror = mirror;
        types = javaTypes.types;
        name = TypeName.get(mirror);
        element = mirror.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) mirror).asElement() : null;
    }

    TypeMirror mirror() {
        return mirror;
    }

    @Override
    public TypeName name() {
        return name;
    }

    @Override
    public boolean is(Class<?> javaClass) {
        return element != null && element.getQualifiedName().contentEquals(javaClass.getCanonicalName());
    }

    @Override
    public boolean isAssignableTo(JavaClass other) {
        return other instanceof MirrorClass target && types.isSubtype(mirror, target.mirror);
    }

    @Override
    public boolean overlaps(JavaClass other) {
        if (!(other instanceof MirrorClass that)) {
            return false;
        }
        TypeMirror mine = types.erasure(mirror);
        TypeMirror theirs = types.erasure(that.mirror);
        return types.isSubtype(mine, theirs)
                || types.isSubtype(theirs, mine)
                || (isInterface() && that.isOpen())
                || (that.isInterface() && isOpen());
    }

    private boolean isInterface() {
        return element != null && element.getKind().isInterface();
    }

    private boolean isOpen() {
        return element != null && !isEnum() && !element.getModifiers().contains(Modifier.FINAL);
    }

    @Override
    public boolean isRecord() {
        return element != null && element.getKind() == ElementKind.RECORD;
    }

    @Override
    public boolean isEnum() {
        return element != null && element.getKind() == ElementKind.ENUM;
    }

    @Override
    public boolean isComparable() {
        return javaTypes
                .argumentsOf(mirror, Comparable.class)
                .map(arguments -> arguments.get(0))
                .map(other -> other instanceof WildcardType wildcard ? wildcard.getSuperBound() : other)
                .filter(other -> types.isSubtype(mirror, other))
                .isPresent();
    }

    @Override
    public boolean overridesEquals() {
        return element != null
                && ElementFilter.methodsIn(element.getEnclosedElements()).stream()
                        .filter(method -> method.getSimpleName().contentEquals("equals")
                                && method.getParameters().size() == 1
                                && method.getParameters()
                                        .get(0)
                                        .asType()
                                        .toString()
                                        .endsWith("java.lang.Object"))
                        .anyMatch(this::isWrittenByHand);
    }

    /** The {@code equals} that Java supplies is final and has no source. No compiler marks it in any other way. */
    private boolean isWrittenByHand(ExecutableElement equals) {
        return !equals.getModifiers().contains(Modifier.FINAL)
                || !equals.getAnnotationMirrors().isEmpty()
                || SourceTrees.of(javaTypes.environment)
                        .filter(trees -> trees.getTree(equals) != null)
                        .isPresent();
    }

    @Override
    public List<Member> components() {
        return properties().components();
    }

    @Override
    public List<String> constants() {
        return element == null
                ? List.of()
                : element.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(constant -> constant.getSimpleName().toString())
                        .toList();
    }

    @Override
    public Optional<Member> member(String memberName) {
        return properties().find(memberName);
    }

    @Override
    public List<String> memberNames() {
        return properties().names();
    }

    @Override
    public List<Factory> factories() {
        return element == null ? List.of() : new Factories(javaTypes, this, (DeclaredType) mirror).all();
    }

    @Override
    public Optional<Container> elements() {
        return Optional.ofNullable(javaTypes.containerOf(this, false));
    }

    private Properties properties() {
        if (properties == null) {
            properties = new Properties(javaTypes, mirror);
        }
        return properties;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MirrorClass that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return JavaType.simple(name);
    }
}
