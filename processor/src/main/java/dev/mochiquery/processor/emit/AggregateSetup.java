package dev.mochiquery.processor.emit;

import dev.mochiquery.processor.builtin.Accumulator;
import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Count;
import dev.mochiquery.processor.code.Cells;
import dev.mochiquery.processor.code.Code;
import dev.mochiquery.processor.code.Representation;
import dev.mochiquery.processor.emit.Accumulation.Input;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.ColumnRead;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.plan.table.RowAt;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Gives one aggregation its accumulators, and shares those that another over the same rows has already. */
final class AggregateSetup implements Aggregate.Setup {
    private final Aggregation aggregation;
    private final Code site;
    private final Cells cells;
    private final Representation representation;
    private final boolean hasFewRows;

    /** The accumulators of all the aggregations that take these rows, by what they accumulate. */
    private final Map<List<Object>, Input> inputs;

    AggregateSetup(
            Aggregation aggregation,
            Code site,
            Cells cells,
            Representation representation,
            boolean hasFewRows,
            Map<List<Object>, Input> inputs) {
        this.aggregation = aggregation;
        this.site = site;
        this.cells = cells;
        this.representation = representation;
        this.hasFewRows = hasFewRows;
        this.inputs = inputs;
    }

    @Override
    public Type argument(int index) {
        return aggregation.arguments().get(index).type();
    }

    @Override
    public Type result() {
        return aggregation.variable().type();
    }

    @Override
    public Code site() {
        return site;
    }

    @Override
    public Cells cells() {
        Term argument = Terms.bare(aggregation.arguments().get(0));
        String name = argument instanceof Term.Ref ? "" : Terms.hint(argument, "");
        return (type, hint, initial) -> cells.declare(type, Names.compound(name, hint), initial);
    }

    @Override
    public Representation representation() {
        return representation;
    }

    @Override
    public boolean hasFewRows() {
        return hasFewRows;
    }

    @Override
    public <A extends Accumulator> A share(Class<A> kind, String variant, Supplier<A> create) {
        return share(kind, List.of(kind, variant, aggregation.arguments()), aggregation.arguments(), create);
    }

    private <A extends Accumulator> A share(
            Class<A> kind, List<Object> identity, List<Term> arguments, Supplier<A> create) {
        return kind.cast(inputs.computeIfAbsent(identity, unused -> new Input(create.get(), arguments))
                .accumulator());
    }

    @Override
    public void add(Accumulator accumulator) {
        inputs.put(List.of(aggregation.variable()), new Input(accumulator, aggregation.arguments()));
    }

    @Override
    public Cells.Cell count() {
        Term counted = aggregation.arguments().get(0);
        return share(Count.class, List.of(presenceOf(counted)), List.of(counted), () -> new Count(cells))
                .cell();
    }

    /** The simplest term that is none exactly when this one is, so that {@code count(g)} and {@code avg(o.qty)} share. */
    private static Term presenceOf(Term term) {
        if (!term.type().canBeNone()) {
            return Terms.canFail(term) ? term : Term.TRUE;
        }
        if (term instanceof RowAt at) {
            return at.row();
        }
        if (term instanceof ColumnRead read && read.column().type().name().isPrimitive()) {
            return read.row();
        }
        return term instanceof Term.Field field
                        && field.member() != null
                        && field.member().presenceTest() == null
                        && field.member().type().name().isPrimitive()
                ? presenceOf(field.target())
                : term;
    }
}
