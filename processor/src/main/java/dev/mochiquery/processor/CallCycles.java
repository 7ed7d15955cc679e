package dev.mochiquery.processor;

import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds queries that call each other in a circle. */
final class CallCycles {
    private final Map<Object, QueryCompiler> byDeclaration = new HashMap<>();
    private final Set<QueryCompiler> finished = new HashSet<>();
    private final List<QueryCompiler> path = new ArrayList<>();

    private CallCycles(List<QueryCompiler> queries) {
        queries.forEach(query -> byDeclaration.put(query.method.element(), query));
    }

    /** Reports each circle once, at the call that closes it. */
    static void report(List<QueryCompiler> queries) {
        queries.forEach(new CallCycles(queries)::visit);
    }

    private void visit(QueryCompiler query) {
        if (!finished.add(query)) {
            return;
        }
        path.add(query);
        for (Term.Call call : query.ownCalls()) {
            QueryCompiler callee = byDeclaration.get(call.method().declaration());
            if (callee != null && path.contains(callee)) {
                List<QueryCompiler> circle =
                        Terms.concat(path.subList(path.indexOf(callee), path.size()), List.of(callee));
                query.report.add(QueryProblems.cycle(
                        Objects.requireNonNull(call.origin().span()), Terms.each(circle, each -> each.method.name())));
            } else if (callee != null) {
                visit(callee);
            }
        }
        path.remove(path.size() - 1);
    }
}
