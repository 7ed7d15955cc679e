package dev.mochiquery.processor.host;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Hands problems to the compiler, at their place inside the string wherever the compiler can point there. */
public final class Reporter {
    private final ProcessingEnvironment environment;

    /** A query that two interfaces inherit is compiled twice, and its problems are the same. */
    private final Set<List<Object>> reported = new HashSet<>();

    public Reporter(ProcessingEnvironment environment) {
        this.environment = environment;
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
            environment.getMessager().printMessage(kind, message(problem, false), element);
        } else if (!printInsideString(kind, message(problem, false), span, element, annotation.get())) {
            environment.getMessager().printMessage(kind, message(problem, true), element, annotation.get());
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

    /**
     * A {@code Messager} can point only at a whole node. javac takes a message's position from any node that it is
     * given, though, even one from another file. That is undocumented, so a failure here is not an error.
     */
    private boolean printInsideString(
            Diagnostic.Kind kind, String message, Span span, Element element, AnnotationMirror annotation) {
        Trees trees = SourceTrees.of(environment).orElse(null);
        TreePath path = trees == null ? null : trees.getPath(element, annotation);
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (trees == null || path == null || javac == null || !(path.getLeaf() instanceof AnnotationTree tree)) {
            return false;
        }
        ExpressionTree argument = tree.getArguments().get(0);
        Tree text = argument instanceof AssignmentTree named ? named.getExpression() : argument;
        try {
            Optional<LiteralPositions.Position> position = new LiteralPositions(trees, new TreePath(path, text))
                    .find(span.source().content(), span.start());
            if (position.isPresent()) {
                trees.printMessage(
                        kind,
                        message,
                        nodeAt(javac, position.get().offset()),
                        position.get().file());
            }
            return position.isPresent();
        } catch (IOException | IllegalArgumentException | ClassCastException unsupported) {
            return false;
        }
    }

    private static Tree nodeAt(JavaCompiler javac, int offset) throws IOException {
        JavaFileObject padded =
                new SimpleJavaFileObject(URI.create("string:///Marker.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return " ".repeat(offset) + "class Marker {}";
                    }
                };
        JavacTask task = (JavacTask) javac.getTask(null, null, null, List.of("-proc:none"), null, List.of(padded));
        return task.parse().iterator().next().getTypeDecls().get(0);
    }
}
