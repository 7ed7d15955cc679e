package dev.mochiquery.processor.host;

import dev.mochiquery.processor.host.Nullness.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Reads the nullness of the members of one type, whose type variables stand for its type arguments. */
final class NullnessReader {
    private static final Set<String> NULLABLE = Set.of("Nullable", "CheckForNull");
    private static final Set<String> NON_NULL = Set.of("NonNull", "Nonnull", "NotNull");
    private static final ClassFile.TypeAnnotations NO_CLASS_FILE = path -> Set.of();

    /** The JDK has no annotations. These of its methods exist to be given null, in so many of their first parameters. */
    private static final Map<String, Integer> TAKE_NULL = Map.of(
            "java.util.Objects.equals",
            2,
            "java.util.Objects.deepEquals",
            2,
            "java.util.Objects.isNull",
            1,
            "java.util.Objects.nonNull",
            1,
            "java.util.Objects.hash",
            1,
            "java.util.Objects.hashCode",
            1,
            "java.util.Objects.toString",
            1,
            "java.util.Objects.requireNonNullElse",
            1,
            "java.util.Optional.ofNullable",
            1);

    private final Round round;

    /** For the type variables of the type and of its supertypes. */
    private final Map<Element, Nullness> variables = new HashMap<>();

    NullnessReader(Round round, TypeMirror type, Nullness nullness) {
        this.round = round;
        bind(type, nullness, new HashSet<>());
    }

    private void bind(TypeMirror type, Nullness nullness, Set<Element> visited) {
        if (type.getKind() != TypeKind.DECLARED || !visited.add(((DeclaredType) type).asElement())) {
            return;
        }
        TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
        for (int i = 0; i < element.getTypeParameters().size(); i++) {
            variables.put(element.getTypeParameters().get(i), nullness.part(i));
        }
        for (int i = -1; i < element.getInterfaces().size(); i++) {
            int index = i;
            TypeMirror supertype =
                    i < 0 ? element.getSuperclass() : element.getInterfaces().get(i);
            ClassFile.TypeAnnotations compiled = round.classFileOf(element)
                    .map(file -> file.annotationsOnSupertype(index))
                    .orElse(NO_CLASS_FILE);
            bind(supertype, new Declaration(compiled, false, true).read(supertype, ""), visited);
        }
    }

    /** Of the argument that the type gives to a generic supertype. */
    Nullness argumentOf(TypeElement supertype, int index) {
        return variables.getOrDefault(supertype.getTypeParameters().get(index), Nullness.UNKNOWN);
    }

    /** Of a field, or of a method's result. */
    Nullness of(Element member) {
        TypeMirror written = member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
        return of(member, member, written, file -> file.annotationsOn(member));
    }

    /** Under ECJ a parameter does not always know its method. */
    Nullness ofParameter(ExecutableElement method, int index) {
        Element parameter = method.getParameters().get(index);
        Nullness declared =
                of(method, parameter, parameter.asType(), file -> file.annotationsOnParameter(method, index));
        String name = Round.ownerOf(method).getQualifiedName() + "." + method.getSimpleName();
        return index < TAKE_NULL.getOrDefault(name, 0) ? declared.with(Mark.NULLABLE) : declared;
    }

    private Nullness of(
            Element member,
            Element declaration,
            TypeMirror written,
            Function<ClassFile, ClassFile.TypeAnnotations> place) {
        ClassFile.TypeAnnotations compiled = round.classFileOf((TypeElement) Round.parentOf(member))
                .map(place)
                .orElse(NO_CLASS_FILE);
        Nullness ofType = new Declaration(compiled, Annotations.isNullMarked(member), false).read(written, "");
        Set<String> names = Annotations.simpleNames(declaration);
        // An annotation for both declarations and types that stands before an array type is on both.
        return ofType.mark() == Mark.NULLABLE
                ? ofType
                : markOf(names).map(ofType::with).orElse(ofType);
    }

    private static Optional<Mark> markOf(Set<String> annotations) {
        return !Collections.disjoint(annotations, NULLABLE)
                ? Optional.of(Mark.NULLABLE)
                : Collections.disjoint(annotations, NON_NULL) ? Optional.empty() : Optional.of(Mark.NON_NULL);
    }

    /** One type as it is written. */
    private final class Declaration {
        private final ClassFile.TypeAnnotations compiled;
        private final boolean isNullMarked;

        /** A member whose type is a variable may be null although the argument is not, as {@code Map.get} is. */
        private final boolean trustsVariables;

        Declaration(ClassFile.TypeAnnotations compiled, boolean isNullMarked, boolean trustsVariables) {
            this.compiled = compiled;
            this.isNullMarked = isNullMarked;
            this.trustsVariables = trustsVariables;
        }

        Nullness read(TypeMirror type, String path) {
            Set<String> names = new HashSet<>(Annotations.simpleNames(type));
            names.addAll(compiled.at(path));
            Nullness unannotated = unannotated(type, path);
            return markOf(names).map(unannotated::with).orElse(unannotated);
        }

        private Nullness unannotated(TypeMirror type, String path) {
            if (type instanceof WildcardType wildcard) {
                TypeMirror bound = wildcard.getExtendsBound();
                return bound == null ? Nullness.UNKNOWN : unsure(read(bound, path + "*"));
            }
            if (type instanceof TypeVariable variable) {
                Nullness argument = variables.getOrDefault(variable.asElement(), Nullness.UNKNOWN);
                return trustsVariables ? argument : unsure(argument);
            }
            List<Nullness> parts = new ArrayList<>();
            if (type instanceof ArrayType array) {
                parts.add(read(array.getComponentType(), path + "["));
            } else if (type instanceof DeclaredType declared) {
                declared.getTypeArguments().forEach(argument -> parts.add(read(argument, path + parts.size() + ";")));
            }
            return new Nullness(isNullMarked ? Mark.NON_NULL : Mark.UNKNOWN, parts);
        }

        private static Nullness unsure(Nullness nullness) {
            return nullness.mark() == Mark.NON_NULL ? nullness.with(Mark.UNKNOWN) : nullness;
        }
    }
}
