package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gives each row its position, so that a later sort can put the rows back in this order. */
public record Numbering(Variable variable) implements Step {
    @Override
    public Step map(UnaryOperator<Term> change) {
        return this;
    }

    @Override
    public List<Variable> binds() {
        return List.of(variable);
    }
}
