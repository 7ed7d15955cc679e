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

/** Reads annotations by name, since neither ours nor the user's need be on the processor's path. */
public final class Annotations {
    public static final String QUERY = "dev.mochiquery.MochiQuery";
    public static final String QUERIES = "dev.mochiquery.MochiQueries";
    public static final String RULES = "dev.mochiquery.MochiRules";
    public static final String TABLE = "dev.mochiquery.MochiTable";
    static final String ROW = "dev.mochiquery.MochiRow";
    static final String PARAMETERS = "dev.mochiquery.MochiParameters";
    static final String GENERATED = "dev.mochiquery.MochiGenerated";

    private Annotations() {}

    public static Optional<AnnotationMirror> find(Element element, String qualifiedName) {
        return element.getAnnotationMirrors().stream()
                .filter(annotation -> typeOf(annotation).getQualifiedName().contentEquals(qualifiedName))
                .map(AnnotationMirror.class::cast)
                .findFirst();
    }

    static Optional<AnnotationValue> argument(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .<AnnotationValue>map(entry -> entry.getValue())
                .findFirst();
    }

    static Optional<Object> value(AnnotationMirror annotation, String name) {
        return argument(annotation, name).map(AnnotationValue::getValue);
    }

    /** The elements of an array argument. */
    static List<Object> values(AnnotationMirror annotation, String name) {
        return value(annotation, name).orElse(List.of()) instanceof List<?> list
                ? list.stream().map(each -> ((AnnotationValue) each).getValue()).toList()
                : List.of();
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
                    .ifPresent(annotation -> values(annotation, "value").forEach(name -> names.add(name.toString())));
        }
        return names;
    }

    private static TypeElement typeOf(AnnotationMirror annotation) {
        return (TypeElement) annotation.getAnnotationType().asElement();
    }
}
