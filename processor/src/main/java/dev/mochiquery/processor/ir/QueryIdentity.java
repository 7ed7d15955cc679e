package dev.mochiquery.processor.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Recognises a simple subquery or aggregate that is written twice, although each copy has variables of its own. */
final class QueryIdentity {
    /** Stands for a query's n-th variable. {@code nested} tells it from those of the queries inside. */
    private record Position(int index, int nested) {}

    private QueryIdentity() {}

    static Object of(Query query) {
        if (!query.steps().stream().allMatch(QueryIdentity::holdsOnlyTerms)) {
            return query;
        }
        List<Object> parts =
                new ArrayList<>(List.of(query.getClass(), query.type().shape()));
        query.steps().forEach(step -> parts.add(step.getClass()));
        if (query instanceof Query.Fold fold) {
            fold.aggregations()
                    .forEach(each ->
                            parts.add(List.of(each.aggregate(), each.arguments().size())));
        }
        List<Query> queries = new ArrayList<>();
        Terms.visit(query, node -> {
            if (node instanceof Query inner) {
                queries.add(inner);
            }
        });
        Map<Variable, Term> positions = new HashMap<>();
        for (Variable variable : query.binds()) {
            positions.put(variable, new Term.Constant(new Position(positions.size(), queries.size()), variable.type()));
        }
        query.children().forEach(part -> parts.add(Terms.identity(Terms.substitute(part, positions))));
        return parts;
    }

    private static boolean holdsOnlyTerms(Step step) {
        return step instanceof Step.Scan
                || step instanceof Step.Filter
                || step instanceof Step.Bind
                || step instanceof Step.Distinct;
    }
}
