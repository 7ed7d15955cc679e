package dev.mochiquery.processor.code;

import dev.mochiquery.processor.code.Code.Precedence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A Java boolean, kept in parts so that what is already known can be left out of it. Almost every value might be none,
 * and this is what keeps the tests for that from being repeated.
 *
 * <p>Parts are evaluated in order and never reordered, so an earlier one can guard a later one.
 */
public final class Condition {
    public static final Condition TRUE = new Condition(null, true, List.of());
    public static final Condition FALSE = new Condition(null, false, List.of());

    private static final Code TRUE_CODE = Code.of("true");
    private static final Code FALSE_CODE = Code.of("false");

    /** A single test, with the most readable form of its negation. */
    private record Test(Code holds, Code fails) {}

    /** Null for a chain of parts, which are joined by {@code &&} if {@code all}, and otherwise by {@code ||}. */
    private final @Nullable Test test;

    private final boolean all;
    private final List<Condition> parts;
    private final int hash;

    private Condition(@Nullable Test test, boolean all, List<Condition> parts) {
        this.test = test;
        this.all = all;
        this.parts = parts;
        hash = Objects.hash(test, all, parts);
    }

    private static Condition single(Code whenTrue, Code whenFalse) {
        return new Condition(new Test(whenTrue, whenFalse), false, List.of());
    }

    public Code code() {
        if (parts.isEmpty()) {
            return test != null ? test.holds() : Code.of("$L", all);
        }
        List<Code> operands = parts.stream().map(Condition::code).toList();
        return all ? Code.chain(operands, "&&", Precedence.AND) : Code.chain(operands, "||", Precedence.OR);
    }

    public Condition not() {
        return test != null
                ? single(test.fails(), test.holds())
                : new Condition(null, !all, parts.stream().map(Condition::not).toList());
    }

    /** This condition without the parts that are known, or that follow from earlier parts. */
    Condition given(Predicate<Condition> known) {
        if (isConstant()) {
            return this;
        }
        if (known.test(this)) {
            return TRUE;
        }
        if (test != null) {
            return known.test(not()) ? FALSE : this;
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

    public static Condition of(Code test) {
        if (test.equals(TRUE_CODE) || test.equals(FALSE_CODE)) {
            return test.equals(TRUE_CODE) ? TRUE : FALSE;
        }
        return single(test, test.prefixed("!"));
    }

    /** Compares two values that have no NaN, so that the negation is the opposite operator. */
    public static Condition compare(Code left, String operator, Code right) {
        if (left.equals(right) || (left.integer().isPresent() && right.integer().isPresent())) {
            int order = Long.compare(left.integer().orElse(0), right.integer().orElse(0));
            boolean holds =
                    operator.equals("!=") ? order != 0 : operator.contains(order == 0 ? "=" : order < 0 ? "<" : ">");
            return holds ? TRUE : FALSE;
        }
        List<String> opposites = List.of("==", "!=", "<", ">=", ">", "<=");
        String opposite = opposites.get(opposites.indexOf(operator) ^ 1);
        return single(left.binary(operator, right), left.binary(opposite, right));
    }

    public static Condition notNull(Code reference) {
        return compare(reference, "!=", Code.NULL);
    }

    public static Condition all(List<Condition> parts) {
        return chain(true, parts);
    }

    public static Condition any(List<Condition> parts) {
        return chain(false, parts);
    }

    public Condition and(Condition other) {
        return all(List.of(this, other));
    }

    public Condition or(Condition other) {
        return any(List.of(this, other));
    }

    /** The parts that must all hold. */
    public List<Condition> conjuncts() {
        return test == null && all ? parts : List.of(this);
    }

    public boolean isTrue() {
        return equals(TRUE);
    }

    public boolean isFalse() {
        return equals(FALSE);
    }

    /** {@code this ? then : otherwise}, turned round where that reads better. */
    public Code choose(Code then, Code otherwise) {
        if (isTrue() || isFalse() || then.equals(otherwise)) {
            return isFalse() ? otherwise : then;
        }
        if (isBooleanChoice(then, otherwise) || isBooleanChoice(otherwise, then)) {
            return decide(of(then), of(otherwise)).code();
        }
        if (otherwise.equals(Code.NULL) && !then.equals(Code.NULL)) {
            return not().choose(otherwise, then);
        }
        return Code.of(
                Precedence.TERNARY,
                "$L$W? $L$W: $L",
                code().atLeast(Precedence.BIT_OR),
                then.atLeast(Precedence.BIT_OR),
                otherwise);
    }

    private static boolean isBooleanChoice(Code constant, Code other) {
        return (constant.equals(TRUE_CODE) || constant.equals(FALSE_CODE)) && !other.equals(Code.NULL);
    }

    private boolean isConstant() {
        return isTrue() || isFalse();
    }

    /** The same choice between two booleans, one of which is a constant. */
    private Condition decide(Condition then, Condition otherwise) {
        if (then.isConstant()) {
            return then.isTrue() ? or(otherwise) : not().and(otherwise);
        }
        return otherwise.isTrue() ? not().or(then) : and(then);
    }

    private static Condition chain(boolean all, List<Condition> parts) {
        Set<Condition> flat = new LinkedHashSet<>();
        for (Condition part : parts) {
            if (part.test == null && part.all == all) {
                flat.addAll(part.parts);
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
        return all || distinct.isEmpty() ? new Condition(null, all, distinct) : factored(distinct);
    }

    /** {@code a && b || a && c} as {@code a && (b || c)}, so that {@code a} is known wherever this is. */
    private static Condition factored(List<Condition> alternatives) {
        Condition shared = alternatives.get(0).conjuncts().get(0);
        if (!alternatives.stream().allMatch(part -> part.conjuncts().get(0).equals(shared))) {
            return new Condition(null, false, alternatives);
        }
        return shared.and(any(alternatives.stream()
                .map(part -> all(part.conjuncts().subList(1, part.conjuncts().size())))
                .toList()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Condition that
                && hash == that.hash
                && all == that.all
                && Objects.equals(test, that.test)
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
