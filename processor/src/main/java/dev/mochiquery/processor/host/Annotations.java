package dev.mochiquery.processor.host;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reads annotations by name, since neither ours nor the user's need be on the processor's path. */
public final class Annotations {
    public static final String QUERY = "dev.mochiquery.MochiQuery";
    public static final String QUERIES = "dev.mochiquery.MochiQueries";
    public static final String RULES = "dev.mochiquery.MochiRules";
    public static final String TABLE = "dev.mochiquery.MochiTable";
    public static final String ROW = "dev.mochiquery.MochiRow";
    static final String PARAMETERS = "dev.mochiquery.MochiParameters";
    static final String GENERATED = "dev.mochiquery.MochiGenerated";

    private Annotations() {}

    public static Optional<AnnotationMirror> find(Element element, String qualifiedName) {
        return element.getAnnotationMirrors().stream()
                .filter(annotation -> typeOf(annotation).getQualifiedName().contentEquals(qualifiedName))
                .map(AnnotationMirror.class::cast)
                .findFirst();
    }

    /** Throws {@link Unresolved} if it is a constant or a class that does not exist yet, and so do the next two. */
    static Optional<Object> value(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> resolved(entry.getValue(), annotation))
                .findFirst();
    }

    /** The elements of an array argument. */
    static List<Object> values(AnnotationMirror annotation, String name) {
        return value(annotation, name).orElse(List.of()) instanceof List<?> list
                ? list.stream()
                        .map(each -> resolved((AnnotationValue) each, annotation))
                        .toList()
                : List.of();
    }

    static List<String> strings(AnnotationMirror annotation, String name) {
        return values(annotation, name).stream().map(Object::toString).toList();
    }

    private static Object resolved(AnnotationValue argument, AnnotationMirror annotation) {
        Object value = argument.getValue();
        // Both compilers give this string for what they cannot find.
        if (value == null
                || value.equals("<error>")
                || (value instanceof TypeMirror type && Hierarchy.isMissing(type))) {
            throw missingFrom(annotation);
        }
        return value;
    }

    static Unresolved missingFrom(AnnotationMirror annotation) {
        return new Unresolved(
                "the constant or class that @" + typeOf(annotation).getSimpleName() + " names");
    }

    static boolean isFromPackage(AnnotationMirror annotation, String prefix) {
        return typeOf(annotation).getQualifiedName().toString().startsWith(prefix + ".");
    }

    /** The names of its annotations, without their packages. */
    static Set<String> simpleNames(AnnotatedConstruct construct) {
        Set<String> names = new HashSet<>();
        construct
                .getAnnotationMirrors()
                .forEach(annotation ->
                        names.add(typeOf(annotation).getSimpleName().toString()));
        return names;
    }

    /** Whether JSpecify makes unannotated types non-null here. */
    static boolean isNullMarked(Element element) {
        for (Element scope = element; scope != null; scope = scope.getEnclosingElement()) {
            Set<String> names = simpleNames(scope);
            if (names.contains("NullMarked") || names.contains("NullUnmarked")) {
                return names.contains("NullMarked");
            }
        }
        return false;
    }

    static Set<String> suppressedWarnings(Element element) {
        Set<String> names = new HashSet<>();
        for (Element scope = element; scope != null; scope = scope.getEnclosingElement()) {
            find(scope, SuppressWarnings.class.getName())
                    .ifPresent(annotation -> names.addAll(strings(annotation, "value")));
        }
        return names;
    }

    private static TypeElement typeOf(AnnotationMirror annotation) {
        return (TypeElement) annotation.getAnnotationType().asElement();
    }
}
