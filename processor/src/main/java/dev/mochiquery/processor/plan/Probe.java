package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Pairs each row with its matches in an {@link Index}, in their order.
 *
 * @param guard a condition on the row alone, without which the index is not even built
 * @param keys the row's side of each of the index's equalities
 * @param residual what a match must satisfy besides
 * @param variables those that the index's rows bind, and first the match's row number
 */
public record Probe(
        JoinKind kind,
        Index.Method method,
        Term guard,
        Term index,
        List<Term> keys,
        Term residual,
        List<Variable> variables)
        implements Step {
    public Variable match() {
        return variables.get(0);
    }

    @Override
    public Step map(UnaryOperator<Term> change) {
        return new Probe(
                kind,
                method,
                change.apply(guard),
                change.apply(index),
                Terms.each(keys, change),
                change.apply(residual),
                variables);
    }

    @Override
    public List<Variable> binds() {
        return variables;
    }
}
