package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.Index;
import java.util.List;

/**
 * Takes over the steps of a subquery that is the first source.
 *
 * <pre>
 * from y in (from x in xs select f)      =&gt;      from x in xs let y = f
 * </pre>
 */
final class SpliceSubqueries implements Rule.OnQueries {
    private final boolean takesOperands;

    /** An operand, such as the list after {@code in}, is computed whole, which its steps alone no longer show. */
    SpliceSubqueries(boolean takesOperands) {
        this.takesOperands = takesOperands;
    }

    @Override
    public Term rewrite(Query query) {
        List<Step> steps = query.steps();
        if (!(steps.get(0) instanceof Step.Scan scan)) {
            return query;
        }
        // The lets around the subquery can stand around the whole query, unless that is an index.
        if (scan.list() instanceof Term.Let let && !(query instanceof Index)) {
            Step inner = new Step.Scan(scan.variable(), let.body(), scan.origin());
            Term rest = rewrite(query.withSteps(Terms.concat(List.of(inner), steps.subList(1, steps.size()))));
            return new Term.Let(let.variable(), let.value(), let.lazy(), rest);
        }
        if ((takesOperands ? Terms.bare(scan.list()) : scan.list()) instanceof Query.Collect source
                && source.type().isOwnList()) {
            List<Step> spliced = Terms.concat(source.steps(), List.of(new Step.Bind(scan.variable(), source.select())));
            return query.withSteps(Terms.concat(spliced, steps.subList(1, steps.size())));
        }
        return query;
    }
}
