package dev.mochiquery.processor.host;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the classes whose constants are used in the annotations of an interface, its methods and their parameters. */
final class ConstantHolders extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final Set<String> names = new TreeSet<>();

    private ConstantHolders(Trees trees) {
        this.trees = trees;
    }

    static List<String> of(Trees trees, TypeElement owner) {
        ConstantHolders holders = new ConstantHolders(trees);
        holders.scanAnnotations(owner);
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            holders.scanAnnotations(method);
            method.getParameters().forEach(holders::scanAnnotations);
        }
        return List.copyOf(holders.names);
    }

    private void scanAnnotations(Element element) {
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            TreePath path = trees.getPath(element, annotation);
            if (path != null) {
                scan(path, null);
            }
        }
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        noteIfConstant();
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        noteIfConstant();
        return null;
    }

    private void noteIfConstant() {
        if (trees.getElement(getCurrentPath()) instanceof VariableElement field
                && field.getConstantValue() != null
                && field.getEnclosingElement() instanceof TypeElement holder) {
            names.add(holder.getQualifiedName().toString());
        }
    }
}
