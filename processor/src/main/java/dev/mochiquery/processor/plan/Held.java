package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A condition that is always true, and tells the window that it now holds something of the current event.
 *
 * @param page empty, or the offset and the limit of a sort that holds no more rows than those add up to
 */
public record Held(Term pane, List<Term> page) implements Term {
    @Override
    public Type type() {
        return Type.of(Shape.Basic.BOOL);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Held(change.apply(pane), Terms.each(page, change));
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
