package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of {@code window … into w}. Its scan is followed by a grouping whose one key is the window, so that
 * aggregates are fused as any group's are. The planner then makes the two a {@link PerWindow}.
 */
public record Windowed(WindowInput input) implements Term {
    @Override
    public Type type() {
        return Type.of(new Shape.ListOf(input.event().type(), null, Container.Kind.ITERATOR));
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Windowed(input.map(change));
    }

    @Override
    public List<Variable> binds() {
        return List.of(input.event());
    }
}
