package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A subquery whose value an index gives without a loop over the matches. For {@link IndexLayout.Totals}, the probe's
 * variables are the key's number, or -1, and the aggregations'. A table's own index gives only counts. For
 * {@link IndexLayout.Ranges} the one variable is the count.
 *
 * @param canFail whether reading one of the variables can
 */
public record Lookup(Probe probe, Term result, boolean canFail) implements Term {
    @Override
    public Type type() {
        return result.type();
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Lookup(probe.map(change), change.apply(result), canFail);
    }

    @Override
    public List<Variable> binds() {
        return probe.binds();
    }
}
