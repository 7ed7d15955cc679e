package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Analysis;
import java.util.List;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import java.util.function.UnaryOperator;
import dev.mochiquery.processor.ir.Variable;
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
