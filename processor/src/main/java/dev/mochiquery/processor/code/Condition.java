package dev.mochiquery.processor.code;

import dev.mochiquery.processor.code.Code.Precedence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A Java boolean, kept in parts so that what is already known can be left out of it. Almost every value might be none,
 * and this is what keeps the tests for that from being repeated.
 *
 * <p>Parts are evaluated in order and never reordered, so an earlier one can guard a later one.
 */
public sealed interface Condition {
    Condition TRUE = new Chain(true, List.of());
    Condition FALSE = new Chain(false, List.of());

    /** A test, with the most readable form of its negation. */
    record Test(Code code, Code negation) implements Condition {
        @Override
        public Condition not() {
            return new Test(negation, code);
        }

        @Override
        public Condition given(Predicate<Condition> known) {
            return known.test(this) ? TRUE : known.test(not()) ? FALSE : this;
        }
    }

    /** Parts joined by {@code &&} if {@code all}, and otherwise by {@code ||}. */
    record Chain(boolean all, List<Condition> parts) implements Condition {
        @Override
        public Code code() {
            if (parts.isEmpty()) {
                return Code.of("$L", all);
            }
            List<Code> operands = parts.stream().map(Condition::code).toList();
            return all ? Code.chain(operands, "&&", Precedence.AND) : Code.chain(operands, "||", Precedence.OR);
        }

        @Override
        public Condition not() {
            return new Chain(!all, parts.stream().map(Condition::not).toList());
        }

        @Override
        public Condition given(Predicate<Condition> known) {
            if (parts.isEmpty() || known.test(this)) {
                return parts.isEmpty() ? this : TRUE;
            }
            Set<Condition> passed = new HashSet<>();
            List<Condition> remaining = new ArrayList<>();
            for (Condition part : parts) {
                Condition simpler = part.given(fact -> passed.contains(fact) || known.test(fact));
                remaining.add(simpler);
                passed.addAll((all ? simpler : simpler.not()).conjuncts());
            }
            return chain(all, remaining);
        }
    }

    Code code();

    Condition not();

    /** This condition without the parts that are known, or that follow from earlier parts. */
    Condition given(Predicate<Condition> known);

    static Condition of(Code test) {
        if (test.equals(TRUE.code()) || test.equals(FALSE.code())) {
            return test.equals(TRUE.code()) ? TRUE : FALSE;
        }
        return new Test(test, test.prefixed("!"));
    }

    /** Compares two values that have no NaN, so that the negation is the opposite operator. */
    static Condition compare(Code left, String operator, Code right) {
        List<String> opposites = List.of("==", "!=", "<", ">=", ">", "<=");
        String opposite = opposites.get(opposites.indexOf(operator) ^ 1);
        return new Test(left.binary(operator, right), left.binary(opposite, right));
    }

    static Condition notNull(Code reference) {
        return compare(reference, "!=", Code.NULL);
    }

    static Condition all(List<Condition> parts) {
        return chain(true, parts);
    }

    static Condition any(List<Condition> parts) {
        return chain(false, parts);
    }

    default Condition and(Condition other) {
        return all(List.of(this, other));
    }

    default Condition or(Condition other) {
        return any(List.of(this, other));
    }

    /** The parts that must all hold. */
    default List<Condition> conjuncts() {
        return this instanceof Chain chain && chain.all() ? chain.parts() : List.of(this);
    }

    default boolean isTrue() {
        return equals(TRUE);
    }

    default boolean isFalse() {
        return equals(FALSE);
    }

    /** {@code this ? then : otherwise}, turned round where that reads better. */
    default Code choose(Code then, Code otherwise) {
        if (isTrue() || isFalse()) {
            return isTrue() ? then : otherwise;
        }
        if (otherwise.equals(Code.NULL) && !then.equals(Code.NULL)) {
            return not().choose(otherwise, then);
        }
        return Code.of(Precedence.TERNARY, "$L$W? $L$W: $L", code(), then.atLeast(Precedence.OR), otherwise);
    }

    private static Condition chain(boolean all, List<Condition> parts) {
        Set<Condition> flat = new LinkedHashSet<>();
        for (Condition part : parts) {
            if (part instanceof Chain chain && chain.all() == all) {
                flat.addAll(chain.parts());
            } else if (part.equals(all ? FALSE : TRUE)) {
                return part;
            } else {
                flat.add(part);
            }
        }
        List<Condition> distinct = List.copyOf(flat);
        if (distinct.size() == 1) {
            return distinct.get(0);
        }
        return all || distinct.isEmpty() ? new Chain(all, distinct) : factored(distinct);
    }

    /** {@code a && b || a && c} as {@code a && (b || c)}, so that {@code a} is known wherever this is. */
    private static Condition factored(List<Condition> alternatives) {
        Condition shared = alternatives.get(0).conjuncts().get(0);
        if (!alternatives.stream().allMatch(part -> part.conjuncts().get(0).equals(shared))) {
            return new Chain(false, alternatives);
        }
        return shared.and(any(alternatives.stream()
                .map(part -> all(part.conjuncts().subList(1, part.conjuncts().size())))
                .toList()));
    }
}
