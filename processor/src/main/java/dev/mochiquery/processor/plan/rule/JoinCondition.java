package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.OrNone;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A join's condition, sorted into what each side can do alone, the keys, and the rest. */
final class JoinCondition {
    final List<Term> guards = new ArrayList<>();
    final List<Term> rightFilters = new ArrayList<>();
    final List<Index.Key> indexKeys = new ArrayList<>();
    final List<Term> probeKeys = new ArrayList<>();
    final List<Term> residuals = new ArrayList<>();

    private final Predicate<Variable> isLeft;
    private final Set<Variable> right;
    private final boolean meetsEveryPair;

    /** {@code meetsEveryPair} says that, as written, the condition runs for all pairs, and the join for no other rows. */
    JoinCondition(Predicate<Variable> isLeft, Set<Variable> right, Term on, boolean meetsEveryPair) {
        this.isLeft = variable -> isLeft.test(variable) && !right.contains(variable);
        this.right = right;
        this.meetsEveryPair = meetsEveryPair;
        Terms.conjuncts(on).forEach(this::place);
    }

    /** The residuals that can narrow the search. */
    RangeCondition ranges() {
        return new RangeCondition(residuals, (probed, indexed) -> isAcross(probed, indexed) && readsLeft(probed));
    }

    /** Whether something that is not a key needs a row from each side. */
    boolean comparesPairs() {
        return residuals.stream().anyMatch(part -> readsLeft(part) && Terms.reads(part, right));
    }

    private boolean readsLeft(Term term) {
        return Terms.freeIn(List.of(term)).stream().anyMatch(isLeft);
    }

    private void place(Term part) {
        // Guards and right filters all run before any key or residual, so nothing is passed over until one of those.
        boolean canMove = !Terms.canFail(part) || (meetsEveryPair && indexKeys.isEmpty() && residuals.isEmpty());
        if (passesOverTests() && Assumptions.areMadeByQueryIn(part)) {
            residuals.add(part);
        } else if (!Terms.reads(part, right) && !Terms.canFail(part)) {
            guards.add(part);
        } else if (Terms.reads(part, right) && !readsLeft(part) && canMove) {
            rightFilters.add(part);
        } else if (!(part instanceof Term.Compare compare && addKey(compare, canMove))) {
            residuals.add(part);
        }
    }

    /** Whether a part that moved now could run for rows that an earlier part rejects. */
    private boolean passesOverTests() {
        return !(guards.isEmpty() && indexKeys.isEmpty() && residuals.isEmpty());
    }

    private boolean addKey(Term.Compare compare, boolean canMove) {
        boolean isForward = isAcross(compare.left(), compare.right());
        if (!compare.comparison().isEquality() || !(isForward || isAcross(compare.right(), compare.left()))) {
            return false;
        }
        // The row's own side runs for the first pair whether or not the join goes on to the others.
        boolean isFirst = indexKeys.isEmpty() && residuals.isEmpty() && rightFilters.isEmpty();
        boolean isSafe = canMove || (isFirst && !Terms.canFail(isForward ? compare.right() : compare.left()));
        // A key that fails is none. Where none matches none, the equality must then be tested again for each pair.
        boolean isTestedAgain = !isSafe && compare.comparison() != Comparison.MATCHES;
        if ((!isSafe && !PureCalls.areAllIn(compare)) || (isTestedAgain && Terms.bindsAnything(compare))) {
            return false;
        }
        if (isTestedAgain) {
            residuals.add(compare);
        }
        // The test that showed a side not to be none may now come later.
        Type type =
                isTestedAgain || Assumptions.areMadeBy(compare) ? allowingNone(compare.operands()) : compare.operands();
        UnaryOperator<Term> safe = side -> isSafe || !Terms.canFail(side) ? side : new OrNone(side);
        probeKeys.add(safe.apply(isForward ? compare.left() : compare.right()));
        indexKeys.add(
                new Index.Key(safe.apply(isForward ? compare.right() : compare.left()), type, compare.comparison()));
        return true;
    }

    private static Type allowingNone(Type type) {
        Shape shape = type.shape() instanceof Shape.Fields record
                ? new Shape.Fields(
                        Terms.each(record.fields(), field -> new Shape.Field(field.name(), allowingNone(field.type()))),
                        record.role())
                : type.shape();
        return new Type(shape, Presence.OPTIONAL);
    }

    private boolean isAcross(Term probed, Term indexed) {
        return !Terms.reads(probed, right) && Terms.reads(indexed, right) && !readsLeft(indexed);
    }
}
