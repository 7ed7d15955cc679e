package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** Waits for the end of a stream, and goes on with another stream that reads its elements as a list. */
public record Collected(Term stream, Variable list, Term rest) implements Term {
    @Override
    public Type type() {
        return rest.type();
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Collected(change.apply(stream), list, change.apply(rest));
    }

    @Override
    public List<Variable> binds() {
        return List.of(list);
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
