package dev.mochiquery.processor.plan.stream;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.StreamTerms;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.List;

/** Cuts a query's steps in two. The variables that the rest reads travel as a record, and are bound again after the cut. */
final class Cuts {
    private final Term method;

    /** {@code method} is all that could read a variable. */
    Cuts(Term method) {
        this.method = method;
    }

    /** Each row of the steps, as the record of its variables that anything else reads. */
    record Crossing(List<Variable> variables, Term.RecordOf record) {
        /** The steps that read a list of such records, and bind the variables. */
        List<Step> resumed(Term list, Origin origin) {
            Variable row = new Variable("row", record.type());
            List<Step> steps = new ArrayList<>(List.of(new Step.Scan(row, list, origin)));
            for (Shape.Field field : ((Shape.Fields) record.type().shape()).fields()) {
                steps.add(new Step.Bind(variables.get(steps.size() - 1), Term.Field.of(new Term.Ref(row), field)));
            }
            return steps;
        }
    }

    /** {@code later} is what follows the steps in their own query. */
    Crossing after(List<Step> steps, Query later) {
        Query.Side before = new Query.Side(steps);
        boolean mayBeMissing =
                steps.stream().anyMatch(step -> step instanceof Step.Join join && join.kind() != Step.JoinKind.INNER);
        // The variables of a join's side are read by the query around it.
        List<Variable> variables = Terms.boundBy(steps).stream()
                .distinct()
                .filter(variable -> later instanceof Query.Side
                        ? Terms.countReads(method, variable) > Terms.countReads(before, variable)
                        : Terms.reads(later, List.of(variable)))
                .toList();
        List<Term> values = Terms.each(
                variables,
                variable -> mayBeMissing
                        ? new Term.Retype(
                                new Term.Ref(variable), variable.type().with(Presence.OPTIONAL))
                        : new Term.Ref(variable));
        return new Crossing(variables, Term.RecordOf.holding(values));
    }

    static Query from(Query query, int at) {
        return query.withSteps(query.steps().subList(at, query.steps().size()));
    }

    /** The same query, with its steps up to a position as a stream of their own. */
    Query at(Query query, int at) {
        List<Step> before = query.steps().subList(0, at);
        Query later = from(query, at);
        Crossing crossing = after(before, later);
        Origin origin = originOf(query);
        Term stream = StreamTerms.of(new Query.Collect(before, crossing.record(), origin));
        return query.withSteps(Terms.concat(crossing.resumed(stream, origin), later.steps()));
    }

    static Origin originOf(Query query) {
        return query.steps().get(0) instanceof Step.Scan scan ? scan.origin() : Origin.NOWHERE;
    }
}
