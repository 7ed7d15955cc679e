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
import org.jspecify.annotations.Nullable;

/**
 * The rows of some steps, held so that a {@link Probe} can find them by key. It is a term so that it can be moved out
 * of a loop like any other. With no keys, it is just the rows.
 *
 * @param admits what a row must satisfy to be found
 * @param keepsAll whether a row that cannot be found is held all the same, for an outer join to give out at the end
 * @param uniqueIn the parameter whose hint says that no key repeats, if any
 */
public record Index(
        List<Step> steps,
        Term admits,
        List<Key> keys,
        Method method,
        boolean keepsAll,
        @Nullable String uniqueIn,
        String name)
        implements Query {
    /** One equality, and the side of it that these rows give. */
    public record Key(Term value, Type type, Comparison comparison) {}

    public enum Method {
        HASH,
        MERGE
    }

    @Override
    public Type type() {
        return Type.of(Shape.Basic.NONE);
    }

    @Override
    public Query withSteps(List<Step> other) {
        return new Index(other, admits, keys, method, keepsAll, uniqueIn, name);
    }

    @Override
    public List<Term> perRow() {
        return Terms.concat(List.of(admits), Terms.each(keys, Key::value));
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Index(
                Terms.each(steps, step -> step.map(change)),
                change.apply(admits),
                Terms.each(keys, key -> new Key(change.apply(key.value()), key.type(), key.comparison())),
                method,
                keepsAll,
                uniqueIn,
                name);
    }
}
