package dev.mochiquery.processor.host;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Hands problems to the compiler, at their place inside the string wherever the compiler can point there.
 *
 * <p>It holds them until the last round. After an error javac starts no other, and then reports every use of what this
 * processor or another had yet to generate.
 */
public final class Reporter {
    /** A type, or one of its methods by position, in a form that outlives its round. */
    private record Address(String type, int method) {
        static Address of(Element element) {
            return element instanceof ExecutableElement method
                    ? new Address(
                            Round.ownerOf(method).getQualifiedName().toString(),
                            methodsOf(Round.ownerOf(method)).indexOf(method))
                    : new Address(((TypeElement) element).getQualifiedName().toString(), -1);
        }

        Element in(Round round) {
            TypeElement owner = round.findType(type).orElseThrow();
            return method < 0 ? owner : methodsOf(owner).get(method);
        }

        private static List<ExecutableElement> methodsOf(TypeElement owner) {
            return ElementFilter.methodsIn(owner.getEnclosedElements());
        }
    }

    /** {@code annotation} is the one whose text the problem is in, if that is in the source. */
    private record Finding(
            Problem problem, Address address, @Nullable String annotation) {}

    /** A query that two interfaces inherit is compiled twice, and its problems are the same. */
    private final Map<List<Object>, Finding> findings = new LinkedHashMap<>();

    /** Reports a problem with a type or a method. */
    public void report(Problem problem, Element element) {
        add(new Finding(problem, Address.of(element), null), problem.notes());
    }

    /** Reports a problem with the text in an element's annotation, or with the element if the problem has no span. */
    public void report(Problem problem, Element element, String annotationName) {
        add(new Finding(problem, Address.of(element), annotationName), List.of());
    }

    /** Reports a problem with a query that comes from a class file, at the interface that is being implemented. */
    public void reportCompiled(Problem problem, ExecutableElement method, TypeElement implemented) {
        TypeElement owner = Round.ownerOf(method);
        String place = (owner.equals(implemented) ? "in " : "inherited from ") + owner.getQualifiedName() + "."
                + method.getSimpleName();
        if (problem.code().isError()) {
            report(problem.withNote("It is " + place + "."), implemented);
        }
    }

    /** {@code notes} are those that tell it from another problem with the same headline and place. */
    private void add(Finding finding, List<String> notes) {
        Problem problem = finding.problem();
        findings.putIfAbsent(List.of(finding.address(), problem.headline(), problem.start(), notes), finding);
    }

    /** For the last round. */
    public void printAll(Round round) {
        findings.values().forEach(finding -> print(round, finding));
    }

    /** Prints a problem that belongs to no source. */
    public static void printNow(Round round, Problem problem) {
        round.environment.getMessager().printMessage(kindOf(problem), message(problem, false));
    }

    private static void print(Round round, Finding finding) {
        Problem problem = finding.problem();
        Span span = problem.span();
        Diagnostic.Kind kind = kindOf(problem);
        Element element = finding.address().in(round);
        Optional<AnnotationMirror> annotation =
                Optional.ofNullable(finding.annotation()).flatMap(name -> Annotations.find(element, name));
        if (span == null || annotation.isEmpty()) {
            round.environment.getMessager().printMessage(kind, message(problem, true), placeOf(round, element));
        } else if (round.isEclipse()
                || !StringPointer.print(
                        round.environment, kind, message(problem, false), span, element, annotation.get())) {
            round.environment.getMessager().printMessage(kind, message(problem, true), element, annotation.get());
        }
    }

    private static Diagnostic.Kind kindOf(Problem problem) {
        return problem.code().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
    }

    /** The Eclipse compiler gives a message about a record no file and no line, so the type around it stands in. */
    private static Element placeOf(Round round, Element element) {
        return round.isEclipse()
                        && element.getKind() == ElementKind.RECORD
                        && element.getEnclosingElement() instanceof TypeElement outer
                ? placeOf(round, outer)
                : element;
    }

    /** Maven prints no source line, so the message carries its own. */
    private static String message(Problem problem, boolean withPosition) {
        List<String> lines = new ArrayList<>(List.of(problem.headline()));
        Span span = problem.span();
        if (span != null && withPosition) {
            lines.add("  At line " + span.line() + ", column " + span.column() + " of the query:");
        }
        if (span != null) {
            span.snippet().lines().forEach(line -> lines.add("  " + line));
        }
        problem.notes().forEach(note -> lines.add("  " + note));
        return String.join("\n", lines);
    }
}
