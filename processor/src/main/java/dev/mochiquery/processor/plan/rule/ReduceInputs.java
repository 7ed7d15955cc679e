package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.OrNone;
import dev.mochiquery.processor.plan.Reduction;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lets the inputs of a query's joins and subqueries filter each other by their keys before it runs. The joins then
 * keep their written order, and so the order of the rows, but meet few rows that lead nowhere.
 *
 * <pre>
 * from o in orders                           reduce orders and items, by o.id and i.orderId
 * join i in items on i.orderId == o.id  =&gt;   from o in (the rest of orders)
 * where o.day == today                       join i in (the rest of items) …
 * </pre>
 */
final class ReduceInputs implements Rule {
    @Override
    public Term apply(Term body) {
        return apply(body, body);
    }

    /** Only queries that run once: one that is repeated would have to index what is left of a list each time. */
    private static Term apply(Term term, Term body) {
        if (term instanceof Query query) {
            return rewrite(query, body);
        }
        Set<Term> once = Evaluation.onceIn(term);
        return term.map(part -> once.contains(part) ? apply(part, body) : part);
    }

    private static Term rewrite(Query query, Term body) {
        RowVariables rows = new RowVariables(query);
        Set<Variable> usedOnce = new HashSet<>();
        Terms.visit(body, node -> {
            if (node instanceof Term.Let let
                    && !let.lazy()
                    && let.value() instanceof Query
                    && Terms.countReads(body, let.variable()) == 1) {
                usedOnce.add(let.variable());
            }
        });
        // Rows that a query may never ask for are not read for it, and a list that is read once is never built.
        boolean readsAll = !Evaluation.stopsEarly(query, 0) && !query.type().isOneShot();
        JoinGraph graph = new JoinGraph(
                query,
                rows,
                scan -> isCollection(scan.list())
                        && rows.readBy(scan.list()).isEmpty()
                        && !Terms.reads(scan.list(), usedOnce)
                        && (readsAll || scan != query.steps().get(0)));
        return graph.links.isEmpty() ? query : reduced(query, graph);
    }

    private static boolean isCollection(Term list) {
        return (Terms.isPath(list) || list instanceof Deferred)
                && list.type().isHeldIn(Container.Kind.COLLECTION, Container.Kind.SET);
    }

    private static Term reduced(Query query, JoinGraph graph) {
        Map<JoinGraph.Input, Map<Object, Term>> keys = new LinkedHashMap<>();
        List<Reduction.Link> links = graph.links.stream()
                .map(link -> new Reduction.Link(number(link.from(), keys), number(link.to(), keys)))
                .distinct()
                .toList();
        Variable reduction = new Variable("reduction", Type.of(Shape.Basic.NONE));
        List<Term> inputs = new ArrayList<>();
        Map<Variable, Term> rests = new HashMap<>();
        keys.forEach((input, terms) -> {
            rests.put(
                    input.scan.variable(),
                    new Reduction.Rest(new Term.Ref(reduction), inputs.size(), input.scan.list()));
            inputs.add(copyOf(input, List.copyOf(terms.values())));
        });
        Rule.OnQueries scanRests = each -> each.withSteps(Terms.each(
                each.steps(),
                step -> step instanceof Step.Scan scan
                        ? new Step.Scan(
                                scan.variable(), rests.getOrDefault(scan.variable(), scan.list()), scan.origin())
                        : step));
        return new Term.Let(reduction, new Reduction(inputs, links, false), false, scanRests.apply(query));
    }

    private static Reduction.Key number(JoinGraph.End end, Map<JoinGraph.Input, Map<Object, Term>> keys) {
        Map<Object, Term> own = keys.computeIfAbsent(end.input(), unused -> new LinkedHashMap<>());
        Object identity = Terms.identity(end.key());
        own.putIfAbsent(identity, end.key());
        return new Reduction.Key(
                List.copyOf(keys.keySet()).indexOf(end.input()),
                List.copyOf(own.keySet()).indexOf(identity));
    }

    /** A list that fails is none here. It fails again if the query gets as far as needing it. */
    private static Term copyOf(JoinGraph.Input input, List<Term> keys) {
        Variable written = input.scan.variable();
        Variable row = new Variable(written.name(), written.type(), written.declared());
        Term list = input.scan.list() instanceof Deferred ? new OrNone(input.scan.list()) : input.scan.list();
        Term copy = new Reduction.Input(
                new Step.Scan(row, list, Origin.NOWHERE),
                Terms.all(input.filters),
                keys,
                input.isStreamed ? Reduction.Role.STREAMED : Reduction.Role.HELD);
        return Terms.substitute(copy, Map.of(written, new Term.Ref(row)));
    }
}
