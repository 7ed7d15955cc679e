package dev.mochiquery.processor.ir;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Contenders;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.builtin.Joining;
import dev.mochiquery.processor.builtin.Statistic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One use of an aggregate, whose result is {@code variable}.
 *
 * @param steps filters and bindings that a row passes on its way to this aggregate alone
 * @param defersFailure whether a row that throws only spoils the result, which may never be read
 */
public record Aggregation(
        Variable variable,
        Aggregate aggregate,
        List<Step> steps,
        List<Term> arguments,
        boolean defersFailure,
        Origin origin)
        implements Node {
    public Aggregation(Variable variable, Aggregate aggregate, List<Term> arguments, Origin origin) {
        this(variable, aggregate, List.of(), arguments, false, origin);
    }

    public Aggregation withSteps(List<Step> other) {
        return new Aggregation(variable, aggregate, other, arguments, defersFailure, origin);
    }

    public Aggregation deferringFailure(boolean defers) {
        return new Aggregation(variable, aggregate, steps, arguments, defers, origin);
    }

    /** Whether a sliding frame can merge it from parts, which cannot tell which values they have in common. */
    public boolean canSlide() {
        return aggregate.canSlide() && !defersFailure && steps.stream().noneMatch(Step.Distinct.class::isInstance);
    }

    /** Whether its state grows with the rows. */
    public boolean keepsRows() {
        return aggregate == Gathering.LIST
                || aggregate instanceof Contenders
                || aggregate == Statistic.PERCENTILE
                || aggregate == Joining.JOIN;
    }

    /** Whether the two give the same result for the same rows. */
    public boolean isSameAs(Aggregation other) {
        return aggregate.equals(other.aggregate)
                && steps.equals(other.steps)
                && arguments.equals(other.arguments)
                && variable.type().equals(other.variable.type());
    }

    @Override
    public Aggregation map(UnaryOperator<Term> change) {
        List<Step> changed = Terms.each(steps, step -> step.map(change));
        return new Aggregation(variable, aggregate, changed, Terms.each(arguments, change), defersFailure, origin);
    }

    @Override
    public List<Variable> binds() {
        List<Variable> all = new ArrayList<>(Terms.boundBy(steps));
        all.add(variable);
        return all;
    }

    @Override
    public boolean canFail() {
        return aggregate.canFail(Terms.each(arguments, Term::type));
    }
}
