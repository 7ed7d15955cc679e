package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.builtin.Comparison;
import java.util.HashSet;
import java.util.Set;

/** Works out which values cannot be none once a condition has had a given outcome. */
public final class Narrowing {
    private Narrowing() {}

    /** The identities of the values, in a set that the caller may change. */
    public static Set<Object> presentWhen(Term condition, boolean outcome) {
        Set<Object> present = new HashSet<>();
        if (condition instanceof Term.Not not) {
            return presentWhen(not.operand(), !outcome);
        } else if (condition instanceof Term.Logical logical) {
            present.addAll(presentWhen(logical.operands().get(0), outcome));
            for (Term operand : logical.operands().subList(1, logical.operands().size())) {
                if (logical.all() == outcome) {
                    present.addAll(presentWhen(operand, outcome));
                } else {
                    present.retainAll(presentWhen(operand, outcome));
                }
            }
        } else if (outcome && condition instanceof Term.IsPresent test) {
            add(present, test.operand());
        } else if (outcome && condition instanceof Term.Compare compare && excludesNone(compare)) {
            add(present, compare.left());
            add(present, compare.right());
        }
        return present;
    }

    private static boolean excludesNone(Term.Compare compare) {
        return compare.comparison() != Comparison.EQUAL
                || !compare.left().type().canBeNone()
                || !compare.right().type().canBeNone();
    }

    /** None passes through fields and operations, so what went into a value that is present is present too. */
    private static void add(Set<Object> present, Term value) {
        Term bare = Terms.bare(value);
        if (!(bare instanceof Term.Constant)) {
            present.add(Terms.identity(bare));
        }
        if (bare instanceof Term.Field || bare instanceof Term.Apply) {
            bare.children().forEach(part -> add(present, part));
        }
    }
}
