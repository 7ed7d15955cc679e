package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Moves a list that is read once to where it is read, so that it is never built.
 *
 * <pre>
 * let big = from x in xs where x &gt; 9      =&gt;      sum(from x in xs where x &gt; 9)
 * sum(big)
 * </pre>
 */
final class InlineLists implements Rule {
    @Override
    public Term apply(Term body) {
        return Terms.rewrite(body, term -> {
            if (term instanceof Term.Let let && !let.lazy() && isCandidate(let.variable(), let.value(), body)) {
                Term inlined = inlined(let.body(), let.variable(), let.value());
                return Terms.countReads(inlined, let.variable()) == 0 ? inlined : let;
            }
            return term instanceof Query query ? inlineBinds(query, body) : term;
        });
    }

    private static boolean isCandidate(Variable variable, Term value, Term body) {
        return value instanceof Query.Collect && value.type().isOwnList() && Terms.countReads(body, variable) == 1;
    }

    /** A row's list may move past filters and bindings, which run no more often than it does. */
    private static Query inlineBinds(Query given, Term body) {
        Query query = given;
        for (int at = query.steps().size() - 1; at >= 0; at--) {
            if (query.steps().get(at) instanceof Step.Bind bind && isCandidate(bind.variable(), bind.value(), body)) {
                List<Step> steps = new ArrayList<>(query.steps());
                steps.remove(at);
                Set<Term> asOften = Collections.newSetFromMap(new IdentityHashMap<>());
                List<Step> following = steps.stream()
                        .skip(at)
                        .takeWhile(step -> step instanceof Step.Bind || step instanceof Step.Filter)
                        .toList();
                following.forEach(step -> asOften.addAll(step.children()));
                if (at + following.size() == steps.size()) {
                    asOften.addAll(query.perRow());
                } else if (steps.get(at + following.size()) instanceof Step.Scan scan
                        && Reads.just(scan.list(), bind.variable())) {
                    steps.set(at + following.size(), new Step.Scan(scan.variable(), bind.value(), scan.origin()));
                }
                Query moved = (Query) query.withSteps(steps)
                        .map(part -> asOften.contains(part) ? inlined(part, bind.variable(), bind.value()) : part);
                boolean hasMoved =
                        Terms.countReads(query, bind.variable()) == 1 && Terms.countReads(moved, bind.variable()) == 0;
                query = hasMoved ? moved : query;
            }
        }
        return query;
    }

    /** The term, with the list in place of its variable if that is the first source of a query that runs at most once. */
    private static Term inlined(Term term, Variable variable, Term list) {
        if (!(term instanceof Query query)) {
            return term.map(part -> inlined(part, variable, list));
        }
        Term source = query.steps().get(0) instanceof Step.Scan scan ? scan.list() : null;
        Set<Term> once = Evaluation.once(query);
        return query.map(part -> part == source && Reads.just(part, variable)
                ? list
                : once.contains(part) ? inlined(part, variable, list) : part);
    }
}
