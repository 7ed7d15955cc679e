package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Type;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A Java object that is made from the runtime's {@code Values}, by a method of its own.
 *
 * @param construction reads only {@code parameter}. It is supplied later, since it may hold this very term
 */
public record NestedRecord(Term values, Variable parameter, Supplier<Term> construction, Type type) implements Term {
    @Override
    public Term map(UnaryOperator<Term> change) {
        return new NestedRecord(change.apply(values), parameter, construction, type);
    }
}
