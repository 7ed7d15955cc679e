package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import java.util.function.UnaryOperator;

/** Lets rows pass, and throws if they are not in the order that a parameter's hint promises. */
public record CheckSorted(Term key, String parameter) implements Step {
    @Override
    public Step map(UnaryOperator<Term> change) {
        return new CheckSorted(change.apply(key), parameter);
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
