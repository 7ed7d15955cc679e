package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/**
 * A read of a variable that raises the failure of the term that it replaced. A bare read looks as if it cannot fail, so
 * later rules would move it to where the written order never goes.
 */
public record Deferred(Term read) implements Term {
    @Override
    public Type type() {
        return read.type();
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Deferred(change.apply(read));
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
