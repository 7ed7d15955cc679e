package dev.mochiquery.processor.plan;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.Sieved;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Drops, before a query runs, the rows of its inputs that its joins would drop later. The query still has all its
 * conditions, so at run time any part of this may be left undone.
 *
 * @param inputs each an {@link Input}, perhaps inside the lets that were moved out of its loop
 */
public record Reduction(List<Term> inputs, List<Link> links, boolean inParallel) implements Term {
    /** What the query does with an input's rows. Each is named as the runtime's method for it is. */
    public enum Role {
        STREAMED,
        HELD,
        /** It finds them through their table's own index. */
        PROBED
    }

    /** One scan of a list. */
    public record Input(Step.Scan scan, Term filter, List<Term> keys, Role role) implements Query {
        @Override
        public List<Step> steps() {
            return List.of(scan);
        }

        @Override
        public Query withSteps(List<Step> other) {
            return new Input((Step.Scan) other.get(0), filter, keys, role);
        }

        @Override
        public List<Term> perRow() {
            return Terms.concat(List.of(filter), keys);
        }

        @Override
        public Type type() {
            return Type.of(Shape.Basic.NONE);
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Input((Step.Scan) scan.map(change), change.apply(filter), Terms.each(keys, change), role);
        }
    }

    /** One of an input's keys, by position. */
    public record Key(int input, int key) {}

    /** A row is needed only if its key {@code to} is none, or is some row's key {@code from}. */
    public record Link(Key from, Key to) {
        public Link reversed() {
            return new Link(to, from);
        }
    }

    /** What is left of an input. */
    public record Rest(Term reduction, int input, Term list) implements Term {
        @Override
        public Type type() {
            if (Sieved.isTypeOf(list)) {
                return list.type();
            }
            Shape.ListOf shape = (Shape.ListOf) list.type().shape();
            Container given = shape.container();
            return given == null
                    ? Type.listOf(shape.element())
                    : Container.of(Container.Kind.COLLECTION, Collection.class, given.element())
                            .type();
        }

        @Override
        public Term map(UnaryOperator<Term> change) {
            return new Rest(change.apply(reduction), input, change.apply(list));
        }
    }

    public Input input(int position) {
        Term term = inputs.get(position);
        while (term instanceof Term.Let let) {
            term = let.body();
        }
        return (Input) term;
    }

    /** The same, with the inputs at these positions {@link Role#PROBED}. */
    public Reduction probing(Set<Integer> positions) {
        List<Term> changed = new ArrayList<>(inputs);
        positions.forEach(position -> changed.set(
                position,
                Terms.rewrite(
                        inputs.get(position),
                        term -> term instanceof Input input
                                ? new Input(input.scan, input.filter, input.keys, Role.PROBED)
                                : term)));
        return new Reduction(changed, links, inParallel);
    }

    public Reduction parallel() {
        return new Reduction(inputs, links, true);
    }

    public Term termOf(Key key) {
        return input(key.input()).keys().get(key.key());
    }

    @Override
    public Type type() {
        return Type.of(Shape.Basic.NONE);
    }

    @Override
    public Term map(UnaryOperator<Term> change) {
        return new Reduction(Terms.each(inputs, change), links, inParallel);
    }
}
