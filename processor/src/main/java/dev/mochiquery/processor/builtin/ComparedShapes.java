package dev.mochiquery.processor.builtin;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds all that comparing a value looks at: the value itself, and its fields and elements at any depth. */
final class ComparedShapes {
    /** A record that holds itself with type arguments that are this much deeper is taken to go on for ever. */
    private static final int MAX_GROWTH = 8;

    private final Leaf.Purpose purpose;
    private final Set<Shape> found = new HashSet<>();
    /** The outermost use of each generic record that is being looked into. */
    private final Map<ClassName, JavaClass> outermost = new HashMap<>();

    private ComparedShapes(Leaf.Purpose purpose) {
        this.purpose = purpose;
    }

    /** Throws {@link Abort} if they have no end, as with {@code record Nest<T>(Nest<List<T>> next)}. */
    static Set<Shape> in(Shape shape, Leaf.Purpose purpose) {
        ComparedShapes shapes = new ComparedShapes(purpose);
        shapes.visit(shape);
        return shapes.found;
    }

    private void visit(Shape shape) {
        if (!found.add(shape)) {
            return;
        }
        if (shape instanceof Shape.ListOf list && Leaf.isSequence(list)) {
            visit(list.element().shape());
        } else if (shape instanceof Shape.Instance instance
                && instance.javaClass().name() instanceof ParameterizedTypeName name) {
            JavaClass first = outermost.computeIfAbsent(name.rawType(), unused -> instance.javaClass());
            if (depthOf(name) > depthOf(first.name()) + MAX_GROWTH && Leaf.isTakenApart(shape, purpose)) {
                throw new Abort(TypeProblems.endlessRecord(
                        first.toString(), purpose == Leaf.Purpose.ORDER ? "compareTo" : "equals"));
            }
            visitFields(shape);
            outermost.remove(name.rawType(), instance.javaClass());
        } else {
            visitFields(shape);
        }
    }

    private void visitFields(Shape shape) {
        Leaf.fieldsOf(shape, purpose).forEach(field -> visit(field.type().shape()));
    }

    private static int depthOf(TypeName type) {
        return 1
                + JavaType.partsOf(type).mapToInt(ComparedShapes::depthOf).max().orElse(0);
    }
}
