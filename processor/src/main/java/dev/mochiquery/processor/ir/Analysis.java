package dev.mochiquery.processor.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Gives each row the values of some analytic functions over one window. The rows and their order stay as they are, but
 * each value depends on the other rows: no filter or page may move across this step.
 */
public record Analysis(List<Term> partition, Step.Sort order, List<Analytic> functions) implements Step {
    public Analysis with(List<Analytic> other) {
        return new Analysis(partition, order, other);
    }

    /** The step with only the functions whose variables are among these, if there are any. */
    public Optional<Step> computingOnly(Set<Variable> read) {
        List<Analytic> kept = functions.stream()
                .filter(each -> read.contains(each.variable()))
                .toList();
        return kept.isEmpty() ? Optional.empty() : Optional.of(with(kept));
    }

    @Override
    public Step map(UnaryOperator<Term> change) {
        return new Analysis(
                Terms.each(partition, change), order.map(change), Terms.each(functions, each -> each.map(change)));
    }

    @Override
    public List<Variable> binds() {
        return Terms.boundBy(functions);
    }

    @Override
    public List<Term> setup() {
        List<Term> setup = new ArrayList<>(order.setup());
        functions.forEach(each -> setup.addAll(each.setup()));
        return setup;
    }

    @Override
    public boolean canFail() {
        return functions.stream().anyMatch(Analytic::canFail);
    }
}
