package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.CheckedQuery;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.Deferred;
import dev.mochiquery.processor.plan.Lookup;
import dev.mochiquery.processor.plan.PureCalls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** What a rule computes once, as early in a call as it can: before the text, or after one of the lets that open it. */
final class Preamble {
    private final Set<Variable> visible;
    private final Map<Variable, Term> added = new LinkedHashMap<>();

    /** How often each name has been given, so that a plan tells them apart. */
    private final Map<String, Integer> uses;

    private Preamble(Set<Variable> visible, Map<String, Integer> uses) {
        this.uses = uses;
        this.visible = visible;
    }

    /** Changes the value of each let that opens the body, and then the rest. */
    static Term rewrite(Term body, CheckedQuery method, BiFunction<Term, Preamble, Term> change) {
        return rewrite(body, new Preamble(new HashSet<>(method.parameters()), new HashMap<>()), change);
    }

    private static Term rewrite(Term term, Preamble preamble, BiFunction<Term, Preamble, Term> change) {
        if (!(term instanceof Term.Let let)) {
            return preamble.before(change.apply(term, preamble));
        }
        Term value = change.apply(let.value(), preamble);
        if (!let.lazy()) {
            preamble.visible.add(let.variable());
        }
        return preamble.before(new Term.Let(
                let.variable(),
                value,
                let.lazy(),
                rewrite(let.body(), new Preamble(preamble.visible, preamble.uses), change)));
    }

    /** Whether the term can stand here, has no effects, and is quick. */
    boolean admits(Term term) {
        return visible.containsAll(Terms.freeIn(List.of(term)))
                && PureCalls.areAllIn(term)
                && !Terms.any(
                        term,
                        node -> node instanceof Query
                                || node instanceof Lookup
                                || node instanceof Deferred
                                || ((Term) node).type().isOneShot());
    }

    Term add(String name, Term value) {
        int number = uses.merge(name, 1, Integer::sum);
        Variable variable = new Variable(number == 1 ? name : name + number, value.type());
        added.put(variable, value);
        return new Term.Ref(variable);
    }

    private Term before(Term body) {
        Term whole = body;
        List<Variable> variables = new ArrayList<>(added.keySet());
        Collections.reverse(variables);
        for (Variable variable : variables) {
            whole = new Term.Let(variable, Objects.requireNonNull(added.get(variable)), false, whole);
        }
        return whole;
    }
}
