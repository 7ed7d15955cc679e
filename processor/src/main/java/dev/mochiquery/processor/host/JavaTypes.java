package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Datasets;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Reactive;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Says what each Java type is to a query that is generated in one package. */
final class JavaTypes {
    private static final Map<String, Shape> SCALARS = Map.ofEntries(
            Map.entry("byte", Shape.Int.BYTE),
            Map.entry("short", Shape.Int.SHORT),
            Map.entry("int", Shape.Int.INT),
            Map.entry("long", Shape.Int.LONG),
            Map.entry("float", Shape.Real.SINGLE),
            Map.entry("double", Shape.Real.DOUBLE),
            Map.entry("boolean", Shape.Basic.BOOL),
            Map.entry("char", Shape.Basic.STRING),
            Map.entry("void", Shape.Basic.NONE),
            Map.entry("java.lang.String", Shape.Basic.STRING),
            Map.entry("java.math.BigDecimal", Shape.Basic.DECIMAL),
            Map.entry("java.math.BigInteger", Shape.Basic.DECIMAL));

    private static final Map<String, TypeKind> PRIMITIVE_OPTIONALS = Map.of(
            "java.util.OptionalInt", TypeKind.INT,
            "java.util.OptionalLong", TypeKind.LONG,
            "java.util.OptionalDouble", TypeKind.DOUBLE);

    final Round round;
    final Types types;
    final Hierarchy hierarchy;
    final Access access;
    final TypeNames names;

    private record Annotated(TypeMirror type, Nullness nullness) {}

    private final Map<Annotated, MirrorClass> classes = new HashMap<>();

    /** The containers being looked into, since one may hold itself, as a {@code Tree extends ArrayList<Tree>} does. */
    private final Set<TypeName> open = new HashSet<>();

    /** The simple name of a row type that is yet to be generated. Its places get the error type, which fits anything. */
    private final @Nullable String pendingRow;

    final Lints lints;

    JavaTypes(Round round, TypeElement implemented, @Nullable String pendingRow) {
        PackageElement home = Round.packageOf(implemented);
        names = new TypeNames(round.hierarchy, implemented);
        this.pendingRow = pendingRow;
        this.round = round;
        types = round.types;
        lints = new Lints(round.elements, home);
        hierarchy = round.hierarchy;
        access = new Access(round.elements, home);
    }

    /**
     * The type of a field, or of a method's result.
     *
     * @param type with its type variables filled in
     * @param owner the class that it is used on
     */
    JavaType declared(TypeMirror type, Element declaration, MirrorClass owner) {
        lints.noteIfDeprecated(declaration);
        lints.noteIfRaw(type);
        return of(type, owner.nullness().of(declaration));
    }

    JavaType parameter(TypeMirror type, ExecutableElement method, int index, MirrorClass owner) {
        lints.noteIfDeprecated(method);
        lints.noteIfRaw(type);
        return of(type, owner.nullness().ofParameter(method, index));
    }

    JavaType of(TypeMirror type) {
        return of(type, Nullness.UNKNOWN);
    }

    private TypeMirror upperBound(WildcardType wildcard) {
        TypeMirror bound = wildcard.getExtendsBound();
        return bound != null ? bound : round.library(Object.class).asType();
    }

    JavaType of(TypeMirror written, Nullness nullness) {
        TypeMirror type = written instanceof WildcardType wildcard ? upperBound(wildcard) : written;
        if (isPendingRow(type)) {
            return new JavaType(ClassName.OBJECT, Type.ERROR);
        }
        requireResolved(type);
        TypeName name = names.of(type);
        if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
            return new JavaType(name, Type.of(shapeOf(type, name, nullness)));
        }
        JavaType wrapped = wrappedBy(type, name, nullness);
        if (wrapped != null) {
            return new JavaType(name, wrapped.type().with(Presence.OPTIONAL), wrapped, false);
        }
        Presence presence = switch (nullness.mark()) {
            case NULLABLE -> Presence.OPTIONAL;
            case NON_NULL -> Presence.PRESUMED;
            case UNKNOWN -> Presence.UNCHECKED;
        };
        return new JavaType(
                name, new Type(shapeOf(type, name, nullness), presence), null, presence == Presence.PRESUMED);
    }

    private boolean isPendingRow(TypeMirror type) {
        return pendingRow != null
                && type instanceof DeclaredType declared
                && declared.asElement().getSimpleName().contentEquals(pendingRow);
    }

    private void requireResolved(TypeMirror type) {
        if (type instanceof ArrayType array) {
            requireResolved(array.getComponentType());
        } else if (type instanceof WildcardType wildcard) {
            requireResolved(upperBound(wildcard));
        } else if (type instanceof DeclaredType declared && !isPendingRow(type)) {
            if (Hierarchy.isMissing(type)) {
                throw new Unresolved(type);
            }
            declared.getTypeArguments().forEach(this::requireResolved);
        }
    }

    private @Nullable JavaType wrappedBy(TypeMirror type, TypeName name, Nullness nullness) {
        TypeKind primitive = name instanceof ClassName plain ? PRIMITIVE_OPTIONALS.get(plain.canonicalName()) : null;
        if (primitive != null) {
            return of(types.getPrimitiveType(primitive));
        }
        return hierarchy
                .argumentsOf(type, Optional.class)
                .map(arguments -> of(arguments.get(0), nullness.part(0).with(Nullness.Mark.UNKNOWN)))
                .orElse(null);
    }

    private Shape shapeOf(TypeMirror type, TypeName name, Nullness nullness) {
        Shape scalar = SCALARS.get((name.isBoxedPrimitive() ? name.unbox() : name).toString());
        if (scalar != null) {
            return scalar;
        }
        if (type instanceof DeclaredType declared) {
            lints.noteIfDeprecated(declared.asElement());
        }
        MirrorClass javaClass = classOf(type, nullness);
        if (!open.add(name)) {
            return new Shape.Instance(javaClass);
        }
        try {
            Optional<List<TypeMirror>> entry = hierarchy.argumentsOf(javaClass.withDeclaredBounds(), Map.class);
            if (entry.isPresent()) {
                TypeElement map = round.library(Map.class);
                return new Shape.MapOf(
                        of(entry.get().get(0), javaClass.nullness().argumentOf(map, 0)),
                        of(entry.get().get(1), javaClass.nullness().argumentOf(map, 1)),
                        javaClass);
            }
            Container container = containerOf(javaClass);
            // Any other Iterable, such as a Path, is an object first, and a list only where one is needed.
            return container == null || (container.kind() == Container.Kind.ITERABLE && !javaClass.is(Iterable.class))
                    ? new Shape.Instance(javaClass)
                    : new Shape.ListOf(container.element().type(), container);
        } finally {
            open.remove(name);
        }
    }

    @Nullable
    Container containerOf(MirrorClass javaClass) {
        TypeMirror type = javaClass.withDeclaredBounds();
        if (type instanceof ArrayType array) {
            return new Container(
                    Container.Kind.ARRAY,
                    element(array.getComponentType(), javaClass.ownNullness().part(0)),
                    javaClass.name(),
                    javaClass);
        }
        Map<Class<?>, Container.Kind> kinds = new LinkedHashMap<>();
        kinds.put(Set.class, Container.Kind.SET);
        kinds.put(Collection.class, Container.Kind.COLLECTION);
        kinds.put(BaseStream.class, Container.Kind.STREAM);
        kinds.put(Iterator.class, Container.Kind.ITERATOR);
        kinds.put(Iterable.class, Container.Kind.ITERABLE);
        for (Map.Entry<Class<?>, Container.Kind> kind : kinds.entrySet()) {
            Optional<List<TypeMirror>> arguments = hierarchy.argumentsOf(type, kind.getKey());
            if (arguments.isPresent()) {
                TypeMirror element = arguments.get().get(0);
                boolean isPrimitiveStream = kind.getValue() == Container.Kind.STREAM
                        && hierarchy.argumentsOf(type, Stream.class).isEmpty()
                        && TypeName.get(element).isBoxedPrimitive();
                return new Container(
                        kind.getValue(),
                        element(
                                isPrimitiveStream ? types.unboxedType(element) : element,
                                javaClass.nullness().argumentOf(round.library(kind.getKey()), 0)),
                        javaClass.name(),
                        javaClass);
            }
        }
        if (javaClass.name() instanceof ParameterizedTypeName generic
                && generic.rawType().equals(Datasets.DATASET)) {
            TypeMirror row = ((DeclaredType) type).getTypeArguments().get(0);
            return new Container(
                    Container.Kind.COLLECTION,
                    element(row, javaClass.ownNullness().part(0)),
                    javaClass.name(),
                    javaClass);
        }
        return javaClass
                .argumentOf(Reactive.PUBLISHER.className())
                .or(() -> javaClass.argumentOf(Reactive.FLOW.className()))
                .map(element ->
                        new Container(Container.Kind.PUBLISHER, element.neverNull(), javaClass.name(), javaClass))
                .orElse(null);
    }

    private JavaType element(TypeMirror type, Nullness nullness) {
        JavaType element = of(type, nullness);
        boolean isRow =
                element.shape() instanceof Shape.Instance && element.type().presence() == Presence.UNCHECKED;
        return isRow
                ? new JavaType(element.name(), element.type().with(Presence.PRESUMED), null, element.rejectsNone())
                : element;
    }

    MirrorClass classOf(TypeMirror type) {
        return classOf(type, Nullness.UNKNOWN);
    }

    private MirrorClass classOf(TypeMirror type, Nullness nullness) {
        return classes.computeIfAbsent(new Annotated(type, nullness), unused -> new MirrorClass(this, type, nullness));
    }
}
