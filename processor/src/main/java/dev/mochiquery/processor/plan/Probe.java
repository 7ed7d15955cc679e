package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Step.JoinKind;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Pairs each row with its matches in an {@link Index}.
 *
 * @param method as a plan shows it
 * @param guard a condition on the row alone, without which the index is not even built
 * @param keys the row's side of each of the index's equalities
 * @param bounds parts of the residual that narrow the search. One that fails narrows nothing, and fails again there
 * @param residual what a match must satisfy besides the equalities
 * @param variables those that the index's rows bind, and first the match's row number
 */
public record Probe(
        JoinKind kind,
        String method,
        Term guard,
        Term index,
        List<Term> keys,
        List<Bound> bounds,
        Term residual,
        List<Variable> variables)
        implements Step {
    /** One of the index's columns, by position, compares so with the value. */
    public record Bound(int column, Comparison comparison, Term value) {}

    public Variable match() {
        return variables.get(0);
    }

    public Probe with(Index other) {
        return new Probe(kind, method, guard, other, keys, bounds, residual, variables);
    }

    public Probe withMethod(String other) {
        return new Probe(kind, other, guard, index, keys, bounds, residual, variables);
    }

    public Probe withResidual(Term other) {
        return new Probe(kind, method, guard, index, keys, bounds, other, variables);
    }

    public Probe withVariables(List<Variable> others) {
        return new Probe(kind, method, guard, index, keys, bounds, residual, others);
    }

    /** The search alone, which tests nothing and binds other variables. */
    public Probe binding(List<Variable> others) {
        return new Probe(kind, method, guard, index, keys, bounds, Term.TRUE, others);
    }

    @Override
    public Probe map(UnaryOperator<Term> change) {
        return new Probe(
                kind,
                method,
                change.apply(guard),
                change.apply(index),
                Terms.each(keys, change),
                Terms.each(bounds, bound -> new Bound(bound.column(), bound.comparison(), change.apply(bound.value()))),
                change.apply(residual),
                variables);
    }

    @Override
    public List<Variable> binds() {
        return variables;
    }
}
