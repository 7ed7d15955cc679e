package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Aggregate;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * A list that is not built: some steps, and its element for each row that they give. Operations on lists add steps,
 * which is how they fuse.
 */
record Rows(List<Step> steps, Term element, Origin origin) {
    /** {@code name} is for the element, if it needs a variable. */
    static Rows of(Term list, String name) {
        if (list.type().isError()) {
            return new Rows(List.of(new Step.Filter(Term.ERROR)), Term.ERROR, Origin.NOWHERE);
        }
        Query.Collect query = Query.Collect.over(list, name);
        return new Rows(query.steps(), query.select(), query.origin());
    }

    /** As {@link #of}, for rows that a warning may have to point at. */
    static Rows at(Term list, String name, Span span) {
        Rows rows = of(list, name);
        return rows.steps().get(0) instanceof Step.Scan scan && scan.origin().span() == null
                ? new Rows(
                        Terms.concat(
                                List.of(new Step.Scan(scan.variable(), scan.list(), new Origin(span))),
                                rows.steps().subList(1, rows.steps().size())),
                        rows.element(),
                        rows.origin())
                : rows;
    }

    /** Goes on to the elements of each element. */
    Rows flattened(Term inner) {
        Variable variable = new Variable("element", inner.type().element());
        return then(new Step.Scan(variable, inner, Origin.NOWHERE)).selecting(new Term.Ref(variable));
    }

    Term exists(Origin at) {
        return element.type().isError() ? Term.ERROR : selecting(Term.TRUE).fold(Gathering.EXISTS, Type.BOOL, at);
    }

    Rows then(Step step) {
        return new Rows(Terms.concat(steps, List.of(step)), element, origin);
    }

    Rows distinct() {
        return then(new Step.Distinct(element));
    }

    Rows selecting(Term other) {
        return new Rows(steps, other, origin);
    }

    /** The same rows, with an element that can be used more than once. */
    Rows repeatable(String name) {
        List<Step> all = new ArrayList<>(steps);
        Term held = Bindings.repeatable(name, element, all::add);
        return new Rows(List.copyOf(all), held, origin);
    }

    Term toList() {
        return element.type().isError() ? Term.ERROR : new Query.Collect(steps, element, origin);
    }

    Term fold(Aggregate aggregate, Type result, Origin at) {
        return new Query.Fold(
                steps, new Aggregation(new Variable(aggregate.label(), result), aggregate, List.of(element), at));
    }
}
