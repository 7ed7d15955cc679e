package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the lets among some steps stand for, so that a value is recognised under another name. */
final class Aliases {
    private final Map<Variable, Term> values = new HashMap<>();

    private Aliases(List<Step> steps, Predicate<Term> isAlias) {
        for (Step step : steps) {
            if (step instanceof Step.Bind bind && isAlias.test(bind.value())) {
                values.put(bind.variable(), resolve(bind.value()));
            }
        }
    }

    static Aliases ofAll(List<Step> steps) {
        return new Aliases(steps, value -> true);
    }

    /** Only the lets that compute nothing: a path, or a record literal or plain record, whose fields are then found. */
    static Aliases ofNames(List<Step> steps) {
        return new Aliases(
                steps,
                value -> Terms.isPath(value) || Term.Construct.asLiteral(value).isPresent());
    }

    Term resolve(Term term) {
        return Terms.substitute(term, values);
    }

    boolean areReadBy(Term term) {
        return Terms.reads(term, values.keySet());
    }
}
