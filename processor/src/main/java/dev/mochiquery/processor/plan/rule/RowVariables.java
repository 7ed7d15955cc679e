package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The variables that are bound inside a query. Any other has one value throughout a call. */
final class RowVariables {
    private final Set<Variable> all = new HashSet<>();

    RowVariables(Term body) {
        collect(body);
    }

    /** Also those that the term binds outside its queries, such as a window's rows. */
    static RowVariables within(Term repeating) {
        RowVariables rows = new RowVariables(repeating);
        rows.addAllIn(repeating);
        return rows;
    }

    private void addAllIn(Term term) {
        Terms.visit(term, node -> all.addAll(node.binds()));
    }

    private void collect(Term term) {
        if (term instanceof Query) {
            addAllIn(term);
        } else {
            term.children().forEach(this::collect);
        }
    }

    /** Those that the nodes read and do not bind themselves. */
    Set<Variable> readBy(List<? extends Node> nodes) {
        Set<Variable> read = Terms.freeIn(nodes);
        read.retainAll(all);
        return read;
    }

    Set<Variable> readBy(Node node) {
        return readBy(List.of(node));
    }
}
