package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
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
    private final Nullness ownNullness;
    private @Nullable NullnessReader nullness;
    private @Nullable Properties properties;

    /** Empty for none. */
    private @Nullable String hiddenPart;

    MirrorClass(JavaTypes javaTypes, TypeMirror mirror, Nullness ownNullness) {
        this.ownNullness = ownNullness;
        this.javaTypes = javaTypes;
        this.mirror = mirror;
        types = javaTypes.types;
        name = javaTypes.names.of(mirror);
        element = mirror instanceof DeclaredType declared ? (TypeElement) declared.asElement() : null;
    }

    TypeMirror mirror() {
        return mirror;
    }

    /** The type to look members up on. */
    TypeMirror withDeclaredBounds() {
        return new WildcardBounds(javaTypes).addedTo(mirror);
    }

    Nullness ownNullness() {
        return ownNullness;
    }

    /** Of its members. */
    NullnessReader nullness() {
        if (nullness == null) {
            nullness = new NullnessReader(javaTypes.round, mirror, ownNullness);
        }
        return nullness;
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
    public Optional<JavaType> argumentOf(ClassName supertype) {
        return javaTypes
                .round
                .optionalLibrary(supertype)
                .flatMap(generic -> javaTypes
                        .hierarchy
                        .argumentsOf(mirror, generic)
                        .map(arguments ->
                                javaTypes.of(arguments.get(0), nullness().argumentOf(generic, 0))));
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
    public boolean isPublic() {
        return element != null && element.getModifiers().contains(Modifier.PUBLIC);
    }

    @Override
    public boolean isInJdk() {
        return element != null && Round.isInJdk(element);
    }

    @Override
    public boolean isRecord() {
        return element != null && element.getKind() == ElementKind.RECORD;
    }

    @Override
    public boolean isPlainRecord() {
        return element != null && isRecord() && PlainRecords.isPlain(javaTypes.round, element);
    }

    @Override
    public Optional<List<String>> tableIndexes() {
        return Optional.ofNullable(element)
                .flatMap(type -> Annotations.find(type, Annotations.TABLE))
                .map(table -> Annotations.strings(table, "index"));
    }

    @Override
    public boolean isMessage() {
        return element != null && Properties.isProtobuf(javaTypes.hierarchy.supertypesOf(mirror));
    }

    @Override
    public boolean isEnum() {
        return element != null && element.getKind() == ElementKind.ENUM;
    }

    @Override
    public boolean isSubclassOf(Class<?> javaClass) {
        return javaTypes.hierarchy.argumentsOf(mirror, javaClass).isPresent();
    }

    @Override
    public boolean isComparable() {
        return javaTypes
                .hierarchy
                .argumentsOf(mirror, Comparable.class)
                .map(arguments -> arguments.get(0))
                .map(other -> other instanceof WildcardType wildcard ? wildcard.getSuperBound() : other)
                .filter(other -> types.isSubtype(mirror, other))
                .isPresent();
    }

    @Override
    public boolean overridesEquals() {
        return element != null && RecordEquality.isCustom(javaTypes.round, element);
    }

    @Override
    public Optional<String> hiddenPart() {
        if (hiddenPart == null) {
            List<TypeMirror> parts = new ArrayList<>(List.of(mirror));
            for (Class<?> container : List.of(Iterable.class, Map.class)) {
                javaTypes.hierarchy.argumentsOf(mirror, container).ifPresent(parts::addAll);
            }
            hiddenPart = parts.stream()
                    .flatMap(part -> javaTypes.access.hiddenPartOf(part).stream())
                    .map(type -> type.getQualifiedName().toString())
                    .findFirst()
                    .orElse("");
        }
        return Optional.of(hiddenPart).filter(found -> !found.isEmpty());
    }

    @Override
    public List<Member> components() {
        return properties().components();
    }

    @Override
    public List<String> constants() {
        List<String> names = new ArrayList<>();
        for (Element member : element == null ? List.<Element>of() : javaTypes.round.membersOf(element)) {
            if (member.getKind() == ElementKind.ENUM_CONSTANT) {
                javaTypes.lints.noteIfDeprecated(member);
                names.add(member.getSimpleName().toString());
            }
        }
        return names;
    }

    @Override
    public Optional<Member> member(String memberName) {
        Optional<Member> member = properties().find(memberName);
        // A field with an error has the type Object, and after a worse error there are no fields.
        if (element != null
                && javaTypes.round.isInBrokenRow(element)
                && member.map(found -> found.type().type().is(Object.class))
                        .orElseGet(() -> components().isEmpty())) {
            throw new BrokenRow();
        }
        return member;
    }

    @Override
    public Optional<String> throwingAccessor(String memberName) {
        return properties().findThrowing(memberName);
    }

    @Override
    public List<String> memberNames() {
        return properties().names();
    }

    @Override
    public List<Factory> factories() {
        return element == null ? List.of() : new Factories(javaTypes, this).all();
    }

    @Override
    public boolean hasPrivateMethod(String name) {
        return element != null
                && ElementFilter.methodsIn(element.getEnclosedElements()).stream()
                        .anyMatch(method -> method.getSimpleName().contentEquals(name)
                                && method.getModifiers().contains(Modifier.PRIVATE));
    }

    @Override
    public boolean hasField(String name) {
        return javaTypes.hierarchy.fieldNamesIn(mirror).contains(name);
    }

    @Override
    public List<Factory.Input> setters() {
        return element == null
                ? List.of()
                : new Builders(javaTypes, this, (DeclaredType) mirror()).bean().inputs();
    }

    @Override
    public Optional<Container> elements() {
        return Optional.ofNullable(javaTypes.containerOf(this));
    }

    private Properties properties() {
        if (properties == null) {
            properties = new Properties(javaTypes, this);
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
