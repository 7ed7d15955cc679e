package dev.mochiquery.processor.host;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What one query can name in Java. */
public final class JavaWorld {
    /**
     * A static field.
     *
     * @param constant its value, if the compiler knows that
     * @param declarers the types that declare a field of this name, which is ambiguous if there are several
     */
    public record StaticField(
            TypeName owner,
            String name,
            JavaType type,
            @Nullable Object constant,
            List<String> declarers) {}

    private final JavaTypes javaTypes;
    private final TypeElement implemented;
    private final TypeElement declaring;
    private final TypeLookup typeLookup;
    private final MethodLookup methodLookup;

    JavaWorld(JavaTypes javaTypes, TypeElement implemented, ExecutableElement method, ExecutableType signature) {
        this.javaTypes = javaTypes;
        this.implemented = implemented;
        declaring = Round.ownerOf(method);
        typeLookup = new TypeLookup(javaTypes, declaring, signature);
        methodLookup = new MethodLookup(javaTypes, implemented, declaring);
    }

    /** The interface that declares the query, with the type arguments that the implemented one gives it. */
    public JavaClass self() {
        return javaTypes.classOf(javaTypes.hierarchy.asSupertype(implemented.asType(), declaring));
    }

    /** The names of the types in the interface's package that would hide another class of that name. */
    public Set<String> hidingNames() {
        return javaTypes.round.hidingNamesIn(Round.packageOf(implemented));
    }

    public Lints lints() {
        return javaTypes.lints;
    }

    GradleNotes gradleNotes() {
        return new GradleNotes(javaTypes.round);
    }

    /** A class of the JDK, with these type arguments. */
    public JavaType library(Class<?> type, Class<?>... arguments) {
        return javaTypes.of(
                declared(type, Arrays.stream(arguments).map(this::declared).toArray(TypeMirror[]::new)));
    }

    private TypeMirror declared(Class<?> type, TypeMirror... arguments) {
        return javaTypes.types.getDeclaredType(javaTypes.round.library(type), arguments);
    }

    public JavaType typeOf(JavaClass javaClass) {
        return javaTypes.of(
                mirror(javaClass), ((MirrorClass) javaClass).ownNullness().with(Nullness.Mark.UNKNOWN));
    }

    /** The class that a value of the type has once it is a Java object. */
    public JavaClass classOf(Type type) {
        return type.javaClass() != null ? type.javaClass() : javaTypes.classOf(mirrorOf(type));
    }

    private TypeMirror mirrorOf(Type type) {
        Shape shape = type.shape();
        if (type.javaClass() != null) {
            return mirror(type.javaClass());
        } else if (type.isList()) {
            return declared(List.class, mirrorOf(type.element()));
        } else if (shape instanceof Shape.Fields) {
            return declared(Map.class, declared(String.class), declared(Object.class));
        }
        Map<Shape, Class<?>> classes = Map.of(
                Shape.Int.BYTE, Byte.class,
                Shape.Int.SHORT, Short.class,
                Shape.Int.INT, Integer.class,
                Shape.Real.SINGLE, Float.class,
                Shape.Real.DOUBLE, Double.class,
                Shape.Basic.DECIMAL, BigDecimal.class,
                Shape.Basic.STRING, String.class,
                Shape.Basic.BOOL, Boolean.class);
        return declared(classes.getOrDefault(shape, type.isInt() ? Long.class : Object.class));
    }

    private static TypeMirror mirror(JavaClass javaClass) {
        return ((MirrorClass) javaClass).mirror();
    }

    /** A type by any name that a query may use for it, which may go on to nested types. */
    public Optional<JavaClass> findType(String name) {
        int dot = name.lastIndexOf('.');
        Optional<TypeElement> nested = dot < 0
                ? Optional.empty()
                : findType(name.substring(0, dot))
                        .flatMap(outer -> members(outer).stream()
                                .filter(member -> member instanceof TypeElement
                                        && member.getSimpleName().contentEquals(name.substring(dot + 1)))
                                .map(TypeElement.class::cast)
                                .findFirst());
        return nested.or(() -> typeLookup.find(name)).map(element -> javaTypes.classOf(element.asType()));
    }

    /** Whether the build has a class, even one that generated code may not use. */
    public boolean hasClass(String canonicalName) {
        return javaTypes.round.findType(canonicalName).isPresent();
    }

    public boolean isConsumerOf(JavaClass consumer, JavaClass value) {
        TypeMirror wanted = declared(Consumer.class, javaTypes.types.getWildcardType(null, mirror(value)));
        return javaTypes.types.isSubtype(mirror(consumer), wanted);
    }

    public Set<String> typeNames() {
        return typeLookup.names();
    }

    private List<Element> members(JavaClass owner) {
        return javaTypes.hierarchy.supertypesOf(mirror(owner)).stream()
                .<Element>flatMap(type -> javaTypes.round.membersOf(type.asElement()).stream())
                .filter(javaTypes.access::allows)
                .toList();
    }

    private Stream<VariableElement> staticFields(JavaClass owner) {
        return javaTypes.hierarchy.supertypesOf(mirror(owner)).stream()
                .limit(1)
                .flatMap(type -> javaTypes.hierarchy.fieldsOf(type).stream())
                .filter(javaTypes.access::allows)
                .filter(field -> field.getModifiers().contains(Modifier.STATIC));
    }

    public Optional<StaticField> staticField(JavaClass owner, String name) {
        List<VariableElement> fields = staticFields(owner)
                .filter(field -> field.getSimpleName().contentEquals(name))
                .toList();
        return fields.stream()
                .findFirst()
                .map(field -> new StaticField(
                        TypeName.get(javaTypes.types.erasure(mirror(owner))),
                        name,
                        javaTypes.declared(field.asType(), field, (MirrorClass) owner),
                        field.getConstantValue(),
                        fields.stream()
                                .map(each ->
                                        Round.parentOf(each).getSimpleName().toString())
                                .toList()));
    }

    public List<String> staticFieldNames(JavaClass owner) {
        return staticFields(owner)
                .map(field -> field.getSimpleName().toString())
                .toList();
    }

    public List<JavaMethod> methods(JavaClass owner, String name, List<Type> arguments) {
        List<@Nullable TypeMirror> mirrors = new ArrayList<>();
        arguments.forEach(type -> mirrors.add(type.is(Shape.Basic.NONE) ? null : mirrorOf(type)));
        return methodLookup.find((MirrorClass) owner, name, mirrors);
    }

    public List<String> methodNames(JavaClass owner) {
        return methodLookup.methodsOf(mirror(owner)).keySet().stream()
                .map(method -> method.getSimpleName().toString())
                .distinct()
                .toList();
    }

    /** The signatures of the methods with this name, as a user would read them. */
    public List<String> methodSignatures(JavaClass owner, String name) {
        return methodLookup.methodsNamed(mirror(owner), name).keySet().stream()
                .map(method -> JavaType.simple(Round.signatureOf(method)))
                .toList();
    }
}
