package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.function.UnaryOperator;

/**
 * The elements that are pushed into an operator. It is only ever the list of a scan that runs once, and the code for
 * that scan's loop becomes the method that takes one event.
 *
 * @param source reads the variable that the operator binds, which keeps the scan inside it
 */
public record Events(Term source) implements Term {
    public static boolean drive(Query query) {
        return query.steps().get(0) instanceof Step.Scan scan && scan.list() instanceof Events;
    }

    @Override
    public Type type() {
        return Type.of(new Shape.ListOf(source.type().element(), null, Container.Kind.ITERATOR));
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Events(change.apply(source));
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
