package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Leaf;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.IndexLayout;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.plan.PureCalls;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The comparisons in a join's condition that a sorted index can narrow the search by. */
final class RangeCondition {
    /** {@code column} is the side that the indexed rows give. */
    private record Limit(Term column, Comparison comparison, Term value) {}

    final List<IndexLayout.Column> columns = new ArrayList<>();
    final List<Probe.Bound> bounds = new ArrayList<>();

    /** {@code isAcross} says whether a term of the probing row and a term of an indexed row are just that. */
    RangeCondition(List<Term> conditions, BiPredicate<Term, Term> isAcross) {
        Map<Object, List<Limit>> byColumn = new LinkedHashMap<>();
        List<Term> comparisons = new ArrayList<>(conditions);
        conditions.stream()
                .filter(part -> limitIn(part, isAcross).isEmpty())
                .forEach(part -> comparisons.addAll(Differences.restated(part)));
        for (Term part : comparisons) {
            limitIn(part, isAcross)
                    .ifPresent(limit -> byColumn.computeIfAbsent(
                                    Terms.identity(limit.column()), unused -> new ArrayList<>())
                            .add(limit));
        }
        List<List<Limit>> ranked = byColumn.values().stream()
                .sorted(Comparator.comparing((List<Limit> limits) -> !isClosed(limits))
                        .thenComparing(limits -> Terms.canFail(limits.get(0).column())))
                .toList();
        if (!ranked.isEmpty()) {
            add(ranked.get(0), false);
        }
        // As for the intervals that hold a point: of those that start before it, most have ended.
        if (ranked.size() > 1 && !isClosed(ranked.get(0))) {
            Limit second = ranked.get(1).get(0);
            add(List.of(second), !second.comparison().isLowerBound());
        }
    }

    private static Optional<Limit> limitIn(Term part, BiPredicate<Term, Term> isAcross) {
        // Both sides are computed again for each candidate.
        if (!(part instanceof Term.Compare compare)
                || compare.comparison().isEquality()
                || Leaf.isComposite(compare.operands().shape())
                || compare.operands().is(Shape.Basic.NONE)
                || !PureCalls.areAllIn(compare)
                || Terms.bindsAnything(compare)) {
            return Optional.empty();
        }
        if (isAcross.test(compare.right(), compare.left())) {
            return Optional.of(new Limit(compare.left(), compare.comparison(), compare.right()));
        }
        return isAcross.test(compare.left(), compare.right())
                ? Optional.of(new Limit(compare.right(), compare.comparison().mirrored(), compare.left()))
                : Optional.empty();
    }

    private static boolean isClosed(List<Limit> limits) {
        return limits.stream()
                        .map(limit -> limit.comparison().isLowerBound())
                        .distinct()
                        .count()
                == 2;
    }

    private void add(List<Limit> limits, boolean descending) {
        limits.forEach(limit -> bounds.add(new Probe.Bound(columns.size(), limit.comparison(), limit.value())));
        columns.add(new IndexLayout.Column(limits.get(0).column(), descending));
    }
}
