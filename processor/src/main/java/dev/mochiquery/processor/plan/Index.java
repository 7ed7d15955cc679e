package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The rows of some steps, held so that a {@link Probe} can find them by key. It is a term so that it can be moved out
 * of a loop like any other. With no keys, all the rows are those of one key.
 *
 * @param admits what a row must satisfy to be found
 * @param keepsAll whether a row that cannot be found is held all the same, for an outer join to give out at the end
 */
public record Index(List<Step> steps, Term admits, List<Key> keys, IndexLayout layout, boolean keepsAll, String name)
        implements Query {
    /** One equality, and the side of it that these rows give. */
    public record Key(Term value, Type type, Comparison comparison) {}

    @Override
    public Type type() {
        return Type.of(Shape.Basic.NONE);
    }

    @Override
    public Index withSteps(List<Step> other) {
        return new Index(other, admits, keys, layout, keepsAll, name);
    }

    public Index withKeys(List<Key> others) {
        return new Index(steps, admits, others, layout, keepsAll, name);
    }

    public Index admitting(Term other) {
        return new Index(steps, other, keys, layout, keepsAll, name);
    }

    public Index with(IndexLayout other) {
        return new Index(steps, admits, keys, other, keepsAll, name);
    }

    /** The same index with {@code admits} as the last of its steps, so that more can follow. */
    public Index filteredFirst() {
        List<Step> filter = admits.equals(Term.TRUE) ? List.of() : List.of(new Step.Filter(admits));
        return new Index(Terms.concat(steps, filter), Term.TRUE, keys, layout, keepsAll, name);
    }

    @Override
    public List<Term> perRow() {
        return Terms.concat(Terms.concat(List.of(admits), Terms.each(keys, Key::value)), layout.children());
    }

    @Override
    public List<Variable> binds() {
        return Terms.concat(Query.super.binds(), layout.binds());
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Index(
                Terms.each(steps, step -> step.map(change)),
                change.apply(admits),
                Terms.each(keys, key -> new Key(change.apply(key.value()), key.type(), key.comparison())),
                layout.map(change),
                keepsAll,
                name);
    }
}
