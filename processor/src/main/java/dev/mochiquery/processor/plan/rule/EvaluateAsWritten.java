package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Makes the unoptimised plan raise the errors of the written order that generated code would skip by itself: those in
 * one side of a comparison whose other side is none, and those in the unread rest of a further source.
 *
 * <pre>
 * a / b == c      =&gt;      let left = a / b   left == c
 * </pre>
 */
final class EvaluateAsWritten implements Rule {
    @Override
    public Term apply(Term body) {
        return Terms.rewrite(body, term -> {
            if (term instanceof Term.Compare compare) {
                return computed(
                        compare.left(),
                        left -> computed(
                                compare.right(),
                                right -> new Term.Compare(compare.comparison(), left, right, compare.operands())));
            }
            return term instanceof Query query ? withWholeSources(query) : term;
        });
    }

    private static Query withWholeSources(Query query) {
        List<Step> steps = new ArrayList<>(query.steps());
        for (int at = 1; at < steps.size(); at++) {
            if (steps.get(at) instanceof Step.Scan scan && scan.list().type().isOwnList()) {
                steps.set(at, new Step.Scan(scan.variable(), computed(scan.list(), list -> list), scan.origin()));
            }
        }
        return query.withSteps(steps);
    }

    private static Term computed(Term value, UnaryOperator<Term> use) {
        if (!Terms.canFail(value) || value instanceof Term.Range) {
            return use.apply(value);
        }
        Variable variable = new Variable(Terms.hint(value, "value"), value.type());
        return new Term.Let(variable, value, false, use.apply(new Term.Ref(variable)));
    }
}
