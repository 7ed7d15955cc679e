package dev.mochiquery.processor.host;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.mochiquery.processor.diagnostic.Span;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Has javac point inside an annotation's string. No other compiler may load this class, as it needs javac's own. */
final class StringPointer {
    private StringPointer() {}

    /**
     * A {@code Messager} can point only at a whole node. javac takes a message's position from any node that it is
     * given, though, even one from another file. That is undocumented, so a failure here is not an error.
     */
    static boolean print(
            ProcessingEnvironment environment,
            Diagnostic.Kind kind,
            String message,
            Span span,
            Element element,
            AnnotationMirror annotation) {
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
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) javac.getTask(null, files, null, List.of("-proc:none"), null, List.of(padded));
            return task.parse().iterator().next().getTypeDecls().get(0);
        }
    }
}
