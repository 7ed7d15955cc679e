package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.OrNone;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A join's condition, sorted into what each side can do alone, the keys, and the rest. */
final class JoinCondition {
    final List<Term> guards = new ArrayList<>();
    final List<Term> rightFilters = new ArrayList<>();
    final List<Index.Key> indexKeys = new ArrayList<>();
    final List<Term> probeKeys = new ArrayList<>();
    final List<Term> residuals = new ArrayList<>();

    private final Set<Variable> left;
    private final Set<Variable> right;

    JoinCondition(Set<Variable> left, Set<Variable> right, Term on) {
        this.left = left;
        this.right = right;
        Terms.conjuncts(on).forEach(this::place);
    }

    private void place(Term part) {
        // Guards and right filters all run before any key or residual, so nothing has been passed over until one of
        // those.
        boolean canMove = !Terms.canFail(part) || (indexKeys.isEmpty() && residuals.isEmpty());
        if (!Terms.reads(part, right) && !Terms.canFail(part)) {
            guards.add(part);
        } else if (Terms.reads(part, right) && !Terms.reads(part, left) && canMove) {
            rightFilters.add(part);
        } else if (!(part instanceof Term.Compare compare && addKey(compare, canMove))) {
            residuals.add(part);
        }
    }

    private boolean addKey(Term.Compare compare, boolean canMove) {
        boolean isForward = isAcross(compare.left(), compare.right());
        if (!compare.comparison().isEquality() || !(isForward || isAcross(compare.right(), compare.left()))) {
            return false;
        }
        if (!canMove && (compare.comparison() != Comparison.MATCHES || Terms.runsUserCode(compare))) {
            return false;
        }
        UnaryOperator<Term> safe = side -> canMove || !Terms.canFail(side) ? side : new OrNone(side);
        probeKeys.add(safe.apply(isForward ? compare.left() : compare.right()));
        indexKeys.add(new Index.Key(
                safe.apply(isForward ? compare.right() : compare.left()), compare.operands(), compare.comparison()));
        return true;
    }

    private boolean isAcross(Term probed, Term indexed) {
        return !Terms.reads(probed, right) && Terms.reads(indexed, right) && !Terms.reads(indexed, left);
    }
}
