package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.Set;

/** Marks the equalities of an {@code on} that are join keys, and so never match none. */
final class JoinKeys {
    private JoinKeys() {}

    static Term marked(Term on, Set<Variable> left, Set<Variable> right) {
        return Terms.all(Terms.each(
                Terms.conjuncts(on),
                part -> part instanceof Term.Compare compare
                                && compare.comparison() == Comparison.EQUAL
                                && (isAcross(compare.left(), compare.right(), left, right)
                                        || isAcross(compare.right(), compare.left(), left, right))
                        ? new Term.Compare(Comparison.MATCHES, compare.left(), compare.right(), compare.operands())
                        : part));
    }

    private static boolean isAcross(Term a, Term b, Set<Variable> left, Set<Variable> right) {
        return Terms.reads(a, left) && !Terms.reads(a, right) && Terms.reads(b, right) && !Terms.reads(b, left);
    }
}
