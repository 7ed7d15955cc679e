package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Report;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Turns each join into an index of its right side and a probe for each left row.
 *
 * <pre>
 * join u in users                            index users where u.active by u.id
 *   on u.active &amp;&amp; u.id == o.userId    =&gt;    probe with o.userId
 * </pre>
 *
 * <p>A part of the condition that can fail moves only if every part before it still runs first. So a division that
 * only some pairs reach is not computed for the others.
 */
final class IndexJoins implements Rule.OnQueries {
    private final Report report;

    IndexJoins(Report report) {
        this.report = report;
    }

    @Override
    public Term rewrite(Query query) {
        List<Step> rewritten = new ArrayList<>();
        for (Step step : query.steps()) {
            rewritten.add(step instanceof Step.Join join ? probe(join, Set.copyOf(Terms.boundBy(rewritten))) : step);
        }
        return query.withSteps(rewritten);
    }

    private Step probe(Step.Join join, Set<Variable> left) {
        JoinCondition condition = new JoinCondition(left, Set.copyOf(join.binds()), join.on());
        boolean isDependent = Terms.reads(join.right(), left);
        if (condition.indexKeys.isEmpty()
                && !join.expectsNestedLoops()
                && !isDependent
                && join.origin().span() != null) {
            report.add(QueryProblems.nestedLoops(join.origin().span()));
        }
        List<Step> right = new ArrayList<>(join.right().steps());
        if (!condition.rightFilters.isEmpty()) {
            right.add(new Step.Filter(Terms.all(condition.rightFilters)));
        }
        String name = right.get(0) instanceof Step.Scan scan ? Terms.hint(scan.list(), "rows") : "rows";
        return new Probe(
                Terms.all(condition.guards),
                new Index(right, condition.indexKeys, name),
                condition.probeKeys,
                Terms.all(condition.residuals),
                join.binds());
    }
}
