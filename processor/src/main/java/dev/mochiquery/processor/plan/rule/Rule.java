package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayList;
import java.util.List;

/** A rewrite that keeps a query's result and the order of its rows, and raises no error that it would not have. */
@FunctionalInterface
interface Rule {
    Term apply(Term body);

    /** A rule that looks at one query at a time, inner ones first. */
    interface OnQueries extends Rule {
        Term rewrite(Query query);

        @Override
        default Term apply(Term body) {
            return Terms.rewrite(body, term -> term instanceof Query query ? rewrite(query) : term);
        }
    }

    /** A rule that turns each part of a filter or of a join's condition into parts that all must hold. */
    interface OnConjuncts extends Rule {
        List<Term> rewrite(Term conjunct);

        @Override
        default Term apply(Term body) {
            OnQueries eachStep = query -> query.withSteps(Terms.each(query.steps(), this::rewritten));
            return eachStep.apply(body);
        }

        private Step rewritten(Step step) {
            if (step instanceof Step.Filter filter) {
                return new Step.Filter(rewritten(filter.condition()));
            }
            return step instanceof Step.Join join ? join.withCondition(rewritten(join.on())) : step;
        }

        private Term rewritten(Term condition) {
            List<Term> parts = new ArrayList<>();
            Terms.conjuncts(condition).forEach(conjunct -> parts.addAll(rewrite(conjunct)));
            return Terms.all(parts);
        }
    }

    /** A rule that looks at each query that is inside no other, along with all its subqueries. */
    interface OnOutermostQueries extends Rule {
        Term rewrite(Query query, Term body);

        @Override
        default Term apply(Term body) {
            return apply(body, body);
        }

        private Term apply(Term term, Term body) {
            return term instanceof Query query ? rewrite(query, body) : term.map(part -> apply(part, body));
        }
    }

    /** As {@link OnQueries}, for a rule that must tell which variables change from row to row. */
    interface OnQueriesWithRows extends Rule {
        Term rewrite(Query query, RowVariables rows);

        @Override
        default Term apply(Term body) {
            RowVariables rows = new RowVariables(body);
            OnQueries each = query -> rewrite(query, rows);
            return each.apply(body);
        }
    }
}
