package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A subquery that reads the outer row only in some conditions, which can wait for the rows that its first steps give.
 *
 * @param steps those first steps, without the conditions
 * @param later the steps that need the conditions applied
 * @param keys those of the conditions that are equalities, with the subquery's side on the left
 * @param areKeys whether all are, and nothing can fail for a key that no outer row has
 */
record Ties(List<Step> steps, List<Term> conditions, List<Step> later, List<Term.Compare> keys, boolean areKeys) {
    static Optional<Ties> of(Job job, List<Step> given, List<Aggregation> aggregations) {
        Query whole = (Query) job.resolved(new Query.Fold(given, aggregations, Term.TRUE, Origin.NOWHERE));
        Set<Variable> outer = job.rowVariablesIn(whole);
        outer.removeAll(job.windows.keySet());
        List<Step> steps = new ArrayList<>();
        List<Term> conditions = new ArrayList<>();
        boolean canFail = false;
        int at = 0;
        for (;
                at < whole.steps().size()
                        && (conditions.isEmpty() || canPass(whole.steps().get(at)));
                at++) {
            Step step = whole.steps().get(at);
            if (step instanceof Step.Filter filter) {
                for (Term part : Terms.conjuncts(filter.condition())) {
                    if (Terms.reads(part, outer) || (!conditions.isEmpty() && Terms.canFail(part))) {
                        conditions.add(part);
                    } else {
                        steps.add(new Step.Filter(part));
                    }
                }
            } else {
                canFail |= !conditions.isEmpty() && Terms.canFail(step);
                steps.add(step);
            }
        }
        List<Step> later = whole.steps().subList(at, whole.steps().size());
        List<Node> rest = Terms.concat(later, whole.perRow());
        if (canFail || Terms.concat(steps, rest).stream().anyMatch(node -> Terms.reads(node, outer))) {
            return Optional.empty();
        }
        List<Term.Compare> keys = conditions.stream()
                .flatMap(tie -> asKey(job, tie, outer).stream())
                .toList();
        boolean areKeys = keys.size() == conditions.size() && rest.stream().noneMatch(Terms::canFail);
        return Optional.of(new Ties(steps, conditions, later, keys, areKeys));
    }

    private static boolean canPass(Step step) {
        return SubqueryPlanner.isRowByRow(step) || step instanceof Step.Sort;
    }

    private static Optional<Term.Compare> asKey(Job job, Term tie, Set<Variable> outer) {
        if (!(Terms.bare(tie) instanceof Term.Compare compare)
                || !JoinPlanner.isKey(job, compare)
                || !Encodable.isLeaf(compare.operands())
                || compare.children().stream().anyMatch(ColumnPlanner::mayBeInexact)) {
            return Optional.empty();
        }
        return Stream.of(
                        compare,
                        new Term.Compare(
                                compare.comparison(),
                                /* left= */ compare.right(),
                                /* right= */ compare.left(),
                                compare.operands()))
                .filter(key -> !Terms.reads(key.left(), outer) && outer.containsAll(job.rowVariablesIn(key.right())))
                .findFirst();
    }
}
