package dev.mochiquery.processor.host;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Says what each Java type is to a query that is generated in one package. */
final class JavaTypes {
    private static final Set<String> NULLABLE = Set.of("Nullable", "CheckForNull");
    private static final Set<String> NON_NULL = Set.of("NonNull", "Nonnull", "NotNull");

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

    final ProcessingEnvironment environment;
    final Elements elements;
    final Types types;
    private final PackageElement home;
    private final Map<Class<?>, TypeElement> libraryTypes = new HashMap<>();
    private final Map<TypeMirror, MirrorClass> classes = new HashMap<>();

    /** The containers being looked into, since one may hold itself, as a {@code Tree extends ArrayList<Tree>} does. */
    private final Set<TypeName> open = new HashSet<>();

    /** The simple name of a row type that is yet to be generated. Its places get the error type, which fits anything. */
    private final @Nullable String pendingRow;

    private final Set<String> lints = new TreeSet<>();

    JavaTypes(ProcessingEnvironment environment, PackageElement home, @Nullable String pendingRow) {
        this.pendingRow = pendingRow;
        this.environment = environment;
        this.home = home;
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
    }

    /**
     * The type of a parameter, a field or a method's result.
     *
     * @param type with its type variables filled in
     * @param written as it is declared, which is where compilers keep its annotations
     */
    JavaType declared(TypeMirror type, TypeMirror written, Element declaration) {
        noteIfDeprecated(declaration);
        boolean marked = Annotations.isNullMarked(declaration);
        boolean nullable = Annotations.hasAny(declaration, NULLABLE) || Annotations.hasAny(written, NULLABLE);
        boolean nonNull = Annotations.hasAny(declaration, NON_NULL)
                || Annotations.hasAny(written, NON_NULL)
                || (marked && written.getKind() != TypeKind.TYPEVAR);
        return of(types.isSameType(type, written) ? written : type, nullable, nonNull, marked);
    }

    /** What javac could warn of in code that names the classes and members that have been looked at so far. */
    Set<String> lints() {
        return Collections.unmodifiableSet(lints);
    }

    void noteIfRaw(TypeMirror type) {
        if (type instanceof DeclaredType declared) {
            declared.getTypeArguments().forEach(this::noteIfRaw);
            if (declared.getTypeArguments().isEmpty()
                    && !((TypeElement) declared.asElement()).getTypeParameters().isEmpty()) {
                lints.addAll(List.of("rawtypes", "unchecked"));
            }
        }
    }

    void noteIfDeprecated(Element element) {
        if (elements.isDeprecated(element)) {
            lints.addAll(List.of("deprecation", "removal"));
        }
    }

    JavaType of(TypeMirror type) {
        return argument(type, false);
    }

    private JavaType argument(TypeMirror type, boolean marked) {
        TypeMirror bound = type instanceof WildcardType wildcard ? upperBound(wildcard) : type;
        boolean isOpen = type.getKind() == TypeKind.TYPEVAR || bound != type;
        return of(bound, false, marked && !isOpen, marked);
    }

    private TypeMirror upperBound(WildcardType wildcard) {
        TypeMirror bound = wildcard.getExtendsBound();
        return bound != null ? bound : library(Object.class).asType();
    }

    private JavaType of(TypeMirror written, boolean declaredNullable, boolean declaredNonNull, boolean marked) {
        TypeMirror type = written instanceof WildcardType wildcard ? upperBound(wildcard) : written;
        if (isPendingRow(type)) {
            return new JavaType(ClassName.OBJECT, Type.ERROR);
        }
        requireResolved(type);
        TypeName name = TypeName.get(type);
        if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
            return new JavaType(name, Type.of(shapeOf(type, name, marked)));
        }
        JavaType wrapped = wrappedBy(type, name);
        if (wrapped != null) {
            return new JavaType(name, wrapped.type().with(Presence.OPTIONAL), wrapped, false);
        }
        boolean nullable = declaredNullable || Annotations.hasAny(type, NULLABLE);
        boolean nonNull = !nullable && (declaredNonNull || Annotations.hasAny(type, NON_NULL));
        Type read = new Type(
                shapeOf(type, name, marked),
                nullable ? Presence.OPTIONAL : nonNull ? Presence.PRESUMED : Presence.UNCHECKED);
        return new JavaType(name, read, null, nonNull);
    }

    private boolean isPendingRow(TypeMirror type) {
        return pendingRow != null
                && type instanceof DeclaredType declared
                && declared.asElement().getSimpleName().contentEquals(pendingRow);
    }

    private void requireResolved(TypeMirror type) {
        if (type.getKind() == TypeKind.ERROR && !isPendingRow(type)) {
            throw new Unresolved(type.toString());
        }
        if (type instanceof DeclaredType declared) {
            declared.getTypeArguments().forEach(this::requireResolved);
        }
    }

    private @Nullable JavaType wrappedBy(TypeMirror type, TypeName name) {
        TypeKind primitive = name instanceof ClassName plain ? PRIMITIVE_OPTIONALS.get(plain.canonicalName()) : null;
        if (primitive != null) {
            return of(types.getPrimitiveType(primitive));
        }
        return argumentsOf(type, Optional.class)
                .map(arguments -> of(arguments.get(0)))
                .orElse(null);
    }

    private Shape shapeOf(TypeMirror type, TypeName name, boolean marked) {
        Shape scalar = SCALARS.get((name.isBoxedPrimitive() ? name.unbox() : name).toString());
        if (scalar != null) {
            return scalar;
        }
        if (type instanceof DeclaredType declared) {
            noteIfDeprecated(declared.asElement());
        }
        MirrorClass javaClass = classOf(type);
        if (!open.add(name)) {
            return new Shape.Instance(javaClass);
        }
        try {
            Optional<List<TypeMirror>> entry = argumentsOf(type, Map.class);
            if (entry.isPresent()) {
                return new Shape.MapOf(
                        argument(entry.get().get(0), marked),
                        argument(entry.get().get(1), marked),
                        javaClass);
            }
            Container container = containerOf(javaClass, marked);
            // Any other Iterable, such as a Path, is an object first, and a list only where one is needed.
            return container == null || (container.kind() == Container.Kind.ITERABLE && !javaClass.is(Iterable.class))
                    ? new Shape.Instance(javaClass)
                    : new Shape.ListOf(container.element().type(), container);
        } finally {
            open.remove(name);
        }
    }

    @Nullable
    Container containerOf(MirrorClass javaClass, boolean marked) {
        TypeMirror type = javaClass.mirror();
        if (type instanceof ArrayType array) {
            return new Container(
                    Container.Kind.ARRAY, element(array.getComponentType(), marked), javaClass.name(), javaClass);
        }
        Map<Class<?>, Container.Kind> kinds = new LinkedHashMap<>();
        kinds.put(Set.class, Container.Kind.SET);
        kinds.put(Collection.class, Container.Kind.COLLECTION);
        kinds.put(BaseStream.class, Container.Kind.STREAM);
        kinds.put(Iterator.class, Container.Kind.ITERATOR);
        kinds.put(Iterable.class, Container.Kind.ITERABLE);
        for (Map.Entry<Class<?>, Container.Kind> kind : kinds.entrySet()) {
            Optional<List<TypeMirror>> arguments = argumentsOf(type, kind.getKey());
            if (arguments.isPresent()) {
                TypeMirror element = arguments.get().get(0);
                boolean isPrimitiveStream = kind.getValue() == Container.Kind.STREAM
                        && argumentsOf(type, Stream.class).isEmpty()
                        && TypeName.get(element).isBoxedPrimitive();
                return new Container(
                        kind.getValue(),
                        element(isPrimitiveStream ? types.unboxedType(element) : element, marked),
                        javaClass.name(),
                        javaClass);
            }
        }
        return null;
    }

    private JavaType element(TypeMirror type, boolean marked) {
        JavaType element = argument(type, marked);
        boolean isRow =
                element.shape() instanceof Shape.Instance && element.type().presence() == Presence.UNCHECKED;
        return isRow
                ? new JavaType(element.name(), element.type().with(Presence.PRESUMED), null, element.rejectsNone())
                : element;
    }

    MirrorClass classOf(TypeMirror type) {
        return classes.computeIfAbsent(type, unused -> new MirrorClass(this, type));
    }

    TypeElement library(Class<?> type) {
        return libraryTypes.computeIfAbsent(type, unused -> elements.getTypeElement(type.getCanonicalName()));
    }

    /** The type arguments that a type gives to a generic supertype, if it has that one. A raw type gives Object. */
    Optional<List<TypeMirror>> argumentsOf(TypeMirror type, Class<?> supertype) {
        TypeElement wanted = library(supertype);
        if (!types.isSubtype(types.erasure(type), types.erasure(wanted.asType())) && !(type instanceof TypeVariable)) {
            return Optional.empty();
        }
        for (DeclaredType candidate : supertypesOf(type)) {
            if (candidate.asElement().equals(wanted)) {
                return Optional.of(
                        candidate.getTypeArguments().isEmpty()
                                ? wanted.getTypeParameters().stream()
                                        .map(unused -> library(Object.class).asType())
                                        .toList()
                                : List.copyOf(candidate.getTypeArguments()));
            }
        }
        return Optional.empty();
    }

    /** The classes and interfaces that a value of this type is, nearest first. */
    List<DeclaredType> supertypesOf(TypeMirror type) {
        Map<Element, DeclaredType> found = new LinkedHashMap<>();
        List<TypeMirror> pending = new ArrayList<>(List.of(type));
        for (int i = 0; i < pending.size(); i++) {
            TypeMirror next = pending.get(i);
            requireResolved(next);
            if (next.getKind() == TypeKind.TYPEVAR) {
                pending.add(((TypeVariable) next).getUpperBound());
            } else if (next.getKind() == TypeKind.INTERSECTION) {
                pending.addAll(((IntersectionType) next).getBounds());
            } else if (next instanceof DeclaredType declared
                    && found.putIfAbsent(declared.asElement(), declared) == null) {
                pending.addAll(types.directSupertypes(declared));
            }
        }
        return List.copyOf(found.values());
    }

    /** A type's methods, inherited ones included and overridden ones not, nearest first. */
    List<ExecutableElement> methodsOf(DeclaredType type) {
        TypeElement owner = (TypeElement) type.asElement();
        Map<String, List<ExecutableElement>> byName = new HashMap<>();
        List<ExecutableElement> all = new ArrayList<>();
        for (DeclaredType supertype : supertypesOf(type)) {
            for (ExecutableElement method :
                    ElementFilter.methodsIn(supertype.asElement().getEnclosedElements())) {
                List<ExecutableElement> namesakes =
                        byName.computeIfAbsent(method.getSimpleName().toString(), unused -> new ArrayList<>());
                boolean isInherited = supertype == type
                        || supertype.asElement().getKind().isClass()
                        || !method.getModifiers().contains(Modifier.STATIC);
                if (isInherited) {
                    namesakes.add(method);
                    all.add(method);
                }
            }
        }
        all.removeIf(method ->
                isHidden(method, byName.getOrDefault(method.getSimpleName().toString(), List.of()), owner));
        return all;
    }

    /** Whether another method overrides this one, or is nearer and has the same signature. */
    private boolean isHidden(ExecutableElement method, List<ExecutableElement> namesakes, TypeElement owner) {
        for (ExecutableElement other : namesakes) {
            if (other != method && elements.overrides(other, method, owner)) {
                return true;
            }
        }
        DeclaredType site = (DeclaredType) owner.asType();
        for (ExecutableElement nearer : namesakes.subList(0, namesakes.indexOf(method))) {
            if (!elements.overrides(method, nearer, owner)
                    && types.isSubsignature((ExecutableType) types.asMemberOf(site, nearer), (ExecutableType)
                            types.asMemberOf(site, method))) {
                return true;
            }
        }
        return false;
    }

    /** Whether generated code would have to declare this exception. */
    boolean isChecked(TypeMirror exception) {
        return !types.isSubtype(exception, library(RuntimeException.class).asType())
                && !types.isSubtype(exception, library(Error.class).asType());
    }

    /** Whether generated code may use a member, or name a type. */
    boolean isAccessible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        boolean itself = modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE)
                        && elements.getPackageOf(element).equals(home));
        return itself
                && !(element instanceof TypeElement
                        && element.getEnclosingElement() instanceof TypeElement outer
                        && !isAccessible(outer));
    }
}
