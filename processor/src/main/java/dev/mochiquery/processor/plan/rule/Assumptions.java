package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.Set;

/**
 * Finds where a term's types say that a value is not none because an earlier test said so. Such a term cannot simply be
 * moved in front of that test.
 */
final class Assumptions {
    private Assumptions() {}

    /** Whether the term assumes it of a value from outside. */
    static boolean areMadeBy(Term term) {
        if (!Terms.any(term, Assumptions::isNarrowed)) {
            return false;
        }
        Set<Variable> outside = Terms.freeIn(List.of(term));
        return Terms.any(term, node -> isNarrowed(node) && outside.containsAll(Terms.freeIn(List.of(node))));
    }

    /** An expression still tests what it reads for none, but a query stores values as their types say. */
    static boolean areMadeByQueryIn(Term term) {
        return Terms.any(term, node -> node instanceof Query query && areMadeBy(query));
    }

    private static boolean isNarrowed(Node node) {
        return node instanceof Term.Retype retype
                && retype.value().type().canBeNone()
                && !retype.type().canBeNone();
    }
}
