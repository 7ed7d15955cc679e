package dev.mochiquery.processor.host;

import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Hands problems to the compiler, at their place inside the string wherever the compiler can point there. */
public final class Reporter {
    private final Round round;
    private final ProcessingEnvironment environment;

    /** A query that two interfaces inherit is compiled twice, and its problems are the same. */
    private final Set<List<Object>> reported = new HashSet<>();

    public Reporter(Round round) {
        this.round = round;
        environment = round.environment;
    }

    /** Reports a problem with the text in an element's annotation, or with the element if the problem has no span. */
    public void report(Problem problem, Element element, String annotationName) {
        Span span = problem.span();
        if (!reported.add(List.of(element, problem.headline(), problem.start()))) {
            return;
        }
        Diagnostic.Kind kind = problem.code().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
        Optional<AnnotationMirror> annotation = Annotations.find(element, annotationName);
        if (span == null || annotation.isEmpty()) {
            environment.getMessager().printMessage(kind, message(problem, false), placeOf(element));
        } else if (round.isEclipse()
                || !StringPointer.print(environment, kind, message(problem, false), span, element, annotation.get())) {
            environment.getMessager().printMessage(kind, message(problem, true), element, annotation.get());
        }
    }

    /** The Eclipse compiler gives a message about a record no file and no line, so the type around it stands in. */
    private Element placeOf(Element element) {
        return round.isEclipse()
                        && element.getKind() == ElementKind.RECORD
                        && element.getEnclosingElement() instanceof TypeElement outer
                ? placeOf(outer)
                : element;
    }

    /** Reports a problem with a query that comes from a class file, at the interface that is being implemented. */
    public void reportCompiled(Problem problem, ExecutableElement method, Element implemented) {
        Element owner = InterfaceReader.ownerOf(method);
        String place = (owner.equals(implemented) ? "in " : "inherited from ") + owner + "." + method.getSimpleName();
        if (problem.code().isError()) {
            environment
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.ERROR, message(problem, true) + "\n  It is " + place + ".", implemented);
        }
    }

    public void note(String text) {
        environment.getMessager().printMessage(Diagnostic.Kind.NOTE, text);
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
