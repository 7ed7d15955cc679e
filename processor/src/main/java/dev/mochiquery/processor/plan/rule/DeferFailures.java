package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.HashSet;
import java.util.Set;

/**
 * Keeps the failure of a whole-query aggregate until its result is read, where it may never be.
 *
 * <pre>
 * select if n == 0 then 0 else sum(x / n)
 * </pre>
 */
final class DeferFailures implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        if (!(query instanceof Query.Fold fold)) {
            return query;
        }
        Set<Term> alwaysRead = new HashSet<>();
        Evaluation.visitUnconditional(fold.result(), term -> {
            if (term instanceof Term.Ref) {
                alwaysRead.add(term);
            }
        });
        return new Query.Fold(
                fold.steps(),
                Terms.each(
                        fold.aggregations(),
                        each -> each.deferringFailure(!alwaysRead.contains(new Term.Ref(each.variable()))
                                && each.children().stream().anyMatch(Terms::canFail))),
                fold.result(),
                fold.origin());
    }
}
