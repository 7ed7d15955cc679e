package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;

/** A rewrite that keeps a query's result and the order of its rows, and raises no error that it would not have. */
@FunctionalInterface
public interface Rule {
    Term apply(Term body);

    /** A rule that looks at one query at a time, inner ones first. */
    interface OnQueries extends Rule {
        Term rewrite(Query query);

        @Override
        default Term apply(Term body) {
            return Terms.rewrite(body, term -> term instanceof Query query ? rewrite(query) : term);
        }
    }
}
