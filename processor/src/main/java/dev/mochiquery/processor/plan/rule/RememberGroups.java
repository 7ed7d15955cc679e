package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the group once for each row of a join's index, where the keys read nothing else of the pair.
 *
 * <pre>
 * join c in customers on o.customerId == c.id
 * group by c.id, c.name                             (looked up once a customer, not once an order)
 * </pre>
 */
final class RememberGroups implements Rule.OnQueries {
    @Override
    public Term rewrite(Query query) {
        List<Step> steps = new ArrayList<>();
        for (Step step : query.steps()) {
            Optional<Probe> probe = step instanceof Step.Group group ? decidingProbe(steps, group) : Optional.empty();
            steps.add(
                    step instanceof Step.Group group && probe.isPresent()
                            ? new Step.Group(
                                    group.keys(),
                                    group.aggregations(),
                                    group.name(),
                                    new Term.Ref(probe.get().match()))
                            : step);
        }
        return query.withSteps(steps);
    }

    private static Optional<Probe> decidingProbe(List<Step> before, Step.Group group) {
        Set<Variable> read = Terms.freeIn(Terms.each(group.keys(), Step.Bind::value));
        read.retainAll(new HashSet<>(Terms.boundBy(before)));
        boolean isPure = group.keys().stream()
                .noneMatch(key -> Terms.runsUserCode(key)
                        || Terms.any(key.value(), node -> !node.binds().isEmpty()));
        boolean hasFullJoin =
                before.stream().anyMatch(step -> step instanceof Probe probe && probe.kind() == Step.JoinKind.FULL);
        // An index that is built anew for each row numbers its rows anew too.
        return before.stream()
                .filter(step -> isPure && !hasFullJoin && !read.isEmpty())
                .flatMap(step -> step instanceof Probe probe ? Stream.of(probe) : Stream.empty())
                .filter(probe ->
                        probe.index() instanceof Term.Ref && probe.variables().containsAll(read))
                .findFirst();
    }
}
