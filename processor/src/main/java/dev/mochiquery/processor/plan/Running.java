package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.function.UnaryOperator;

/** Analytic functions that need only the rows so far, and so hold none. */
public record Running(Analysis analysis) implements Step {
    @Override
    public Step map(UnaryOperator<Term> change) {
        return new Running((Analysis) analysis.map(change));
    }

    @Override
    public List<Variable> binds() {
        return analysis.binds();
    }

    @Override
    public boolean canFail() {
        return analysis.canFail();
    }
}
