package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of some steps, held so that a {@link Probe} can find them by key. It is a term so that it can be moved out
 * of a loop like any other. With no keys, it is just the rows.
 */
public record Index(List<Step> steps, List<Key> keys, String name) implements Query {
    /** One equality, and the side of it that these rows give. */
    public record Key(Term value, Type type, Comparison comparison) {}

    @Override
    public Type type() {
        return Type.of(Shape.Basic.NONE);
    }

    @Override
    public Query withSteps(List<Step> other) {
        return new Index(other, keys, name);
    }

    @Override
    public List<Term> perRow() {
        return Terms.each(keys, Key::value);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Index(
                Terms.each(steps, step -> step.map(change)),
                Terms.each(keys, key -> new Key(change.apply(key.value()), key.type(), key.comparison())),
                name);
    }
}
