package dev.mochiquery.processor.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What terms and steps have in common, so that one traversal serves every analysis and rewrite. */
public interface Node {
    /** A copy in which every term directly inside has been changed, in the order in which they are evaluated. */
    Node map(UnaryOperator<Term> change);

    /** The variables that this node itself binds, through its steps too, but not through the terms inside it. */
    default List<Variable> binds() {
        return List.of();
    }

    /** The terms directly inside. */
    default List<Term> children() {
        List<Term> children = new ArrayList<>();
        map(child -> {
            children.add(child);
            return child;
        });
        return children;
    }

    /** Whether this node itself can throw, quite apart from the terms inside it. */
    default boolean canFail() {
        return runsUserCode();
    }

    /** Whether this node itself calls the user's Java, which may have effects and must not run more often than written. */
    default boolean runsUserCode() {
        return false;
    }
}
