package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.Index;
import dev.mochiquery.processor.plan.Probe;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes a list of the one value that a join or an {@code in} takes from a grouped subquery, in a query with further
 * joins. As a list it is an input that {@link ReduceInputs} can filter the others by.
 *
 * <pre>
 * where o.id in (from i in items               let keys = from i in items group by i.orderId …
 *     group by i.orderId … select g.key)  =&gt;   where o.id in keys
 * </pre>
 */
final class NameSummaries implements Rule.OnOutermostQueries {
    @Override
    public Term rewrite(Query query, Term body) {
        RowVariables rows = new RowVariables(query);
        List<Index> indexes = new ArrayList<>();
        Terms.visit(query, node -> {
            if (node instanceof Index index) {
                indexes.add(index);
            }
        });
        for (Index index : indexes.size() < 2 ? List.<Index>of() : indexes) {
            Optional<Variable> value = rows.readBy(index).isEmpty() ? onlyValue(index, query) : Optional.empty();
            if (value.isPresent()) {
                return named(query, index, value.get(), body);
            }
        }
        return query;
    }

    private static Optional<Variable> onlyValue(Index index, Query query) {
        List<Step> steps = index.filteredFirst().steps();
        int last = steps.size() - 1;
        while (last > 0 && (steps.get(last) instanceof Step.Filter || steps.get(last) instanceof Step.Bind)) {
            last--;
        }
        if (index.keepsAll() || !(steps.get(last) instanceof Step.Group group) || Terms.runsUserCode(index)) {
            return Optional.empty();
        }
        Query inside = new Query.Side(steps);
        List<Variable> read = index.binds().stream()
                .filter(variable -> Terms.countReads(query, variable) > Terms.countReads(inside, variable))
                .toList();
        // An aggregate may fail when it is read, which the query may never do.
        return read.size() == 1 && !Terms.boundBy(group.aggregations()).contains(read.get(0))
                ? Optional.of(read.get(0))
                : Optional.empty();
    }

    private Term named(Query query, Index index, Variable value, Term body) {
        Term list = new Query.Collect(index.filteredFirst().steps(), new Term.Ref(value), Origin.NOWHERE);
        Variable name = new Variable(Names.compound(index.name(), "summary"), list.type());
        Variable element = new Variable(value.name(), value.type());
        Index overList = index.filteredFirst()
                .withSteps(List.of(new Step.Scan(element, new Deferred(new Term.Ref(name)), Origin.NOWHERE)));
        Rule.OnQueries probeList = each -> each.withSteps(Terms.each(
                each.steps(),
                step -> step instanceof Probe probe && probe.variables().contains(value)
                        ? rebound(probe.index().equals(index) ? probe.with(overList) : probe, index, element)
                        : step));
        Term rest = Terms.substitute(probeList.apply(query), Map.of(value, new Term.Ref(element)));
        return new Term.Let(name, list, true, rewrite((Query) rest, body));
    }

    /** A probe binds the variables of all the indexes inside its own. */
    private static Probe rebound(Probe probe, Index index, Variable element) {
        List<Variable> kept = new ArrayList<>(probe.variables());
        kept.removeAll(index.binds());
        return probe.withVariables(Terms.concat(kept, List.of(element)));
    }
}
