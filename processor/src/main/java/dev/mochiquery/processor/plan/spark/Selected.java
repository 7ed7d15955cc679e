package dev.mochiquery.processor.plan.spark;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/** One value of each of a job's rows: as a {@code Dataset}, or if the type is a list, collected to the driver. */
public record Selected(Term rows, Term value, Type type) implements Term {
    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Selected(change.apply(rows), change.apply(value), type);
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
