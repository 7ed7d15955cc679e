package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;

/** Recognises a variable under whatever types have been put on it. */
final class Reads {
    private Reads() {}

    static boolean just(Term term, Variable variable) {
        return Terms.bare(term) instanceof Term.Ref ref && ref.variable() == variable;
    }
}
