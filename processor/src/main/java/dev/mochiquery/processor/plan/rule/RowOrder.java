package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.builtin.Summary;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Probe;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Works out whether anyone could tell in which order rows come. */
final class RowOrder {
    private RowOrder() {}

    /** For the rows that enter the step at this position. The user's code can tell, by being called. */
    static boolean canShow(Query query, int from) {
        List<Step> later = query.steps().subList(from, query.steps().size());
        // These variables differ from row to row, so a sort by all of them leaves no ties.
        Set<Variable> unique = null;
        for (Step step : later) {
            if (Terms.runsUserCode(step)) {
                return true;
            } else if (step instanceof Step.Group group) {
                if (!ignoreOrder(group.aggregations()) || !group.keys().stream().allMatch(RowOrder::isPlainKey)) {
                    return true;
                }
                unique = Set.copyOf(Terms.boundBy(group.keys()));
            } else if (step instanceof Step.Sort sort) {
                if (unique != null && sortedBy(sort, later).containsAll(unique)) {
                    return false;
                }
            } else if (step instanceof Step.Scan || step instanceof Step.Join || step instanceof Probe) {
                unique = null;
            } else if (!(step instanceof Step.Filter || step instanceof Step.Bind)) {
                return true;
            }
        }
        if (!(query instanceof Query.Fold fold) || !ignoreOrder(fold.aggregations())) {
            return true;
        }
        // In another order, a row that fails might come before the one that ends the search.
        return Evaluation.stopsEarly(query, from) && Terms.canFail(query);
    }

    private static boolean isPlainKey(Step.Bind key) {
        return Domain.isToldByEquality(key.variable().type().shape());
    }

    private static boolean ignoreOrder(List<Aggregation> aggregations) {
        return aggregations.stream()
                .allMatch(each -> each.aggregate().ignoresOrder(Terms.each(each.arguments(), Term::type))
                        && !Terms.runsUserCode(each)
                        && each.steps().stream().allMatch(step -> keepsTheSame(step, each)));
    }

    /** Which of some rows comes first does not matter if they give the aggregate the same value. */
    private static boolean keepsTheSame(Step step, Aggregation aggregation) {
        return !(step instanceof Step.Distinct distinct)
                || (aggregation.aggregate() == Summary.COUNT
                        && step.equals(
                                aggregation.steps().get(aggregation.steps().size() - 1))
                        && aggregation.arguments().equals(List.of(distinct.key())));
    }

    /** The variables that are sort keys just as they are, under their own name or another. */
    private static Set<Variable> sortedBy(Step.Sort sort, List<Step> steps) {
        Aliases aliases = Aliases.ofNames(steps);
        Set<Variable> variables = new HashSet<>();
        sort.keys().forEach(key -> addVariables(aliases.resolve(key.value()), variables));
        return variables;
    }

    private static void addVariables(Term key, Set<Variable> variables) {
        if (Terms.bare(key) instanceof Term.Ref ref) {
            variables.add(ref.variable());
        } else if (Terms.bare(key) instanceof Term.RecordOf record) {
            record.children().forEach(field -> addVariables(field, variables));
        }
    }
}
