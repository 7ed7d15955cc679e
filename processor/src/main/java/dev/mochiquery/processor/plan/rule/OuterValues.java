package dev.mochiquery.processor.plan.rule;

import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.plan.PureCalls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What it takes to read the variables from outside a query, some of which are computed when first needed. */
final class OuterValues {
    private final Set<Variable> computed;
    private final Set<Variable> deferred = new HashSet<>();
    private final Set<Variable> callingJava = new HashSet<>();
    private final Set<Variable> advancing = new HashSet<>();

    OuterValues(List<Variable> parameters) {
        computed = new HashSet<>(parameters);
    }

    void add(Term.Let let) {
        (let.lazy() ? deferred : computed).add(let.variable());
        if (let.lazy() && callsJava(let.value())) {
            callingJava.add(let.variable());
        }
        if (let.variable().type().isOneShot() || (let.lazy() && advancesSource(let.value()))) {
            advancing.add(let.variable());
        }
    }

    /** Whether it may call a method that has effects. */
    boolean callsJava(Node node) {
        return Terms.reads(node, callingJava) || !PureCalls.areAllIn(node);
    }

    /** Whether it may read on in a one-shot source that other rows read too. */
    boolean advancesSource(Node node) {
        return Terms.reads(node, advancing);
    }

    /** Whether computing it for one more row could show, by an error or by a call. */
    boolean isRisky(Term term) {
        return Terms.canFail(term) || Terms.reads(term, deferred);
    }

    /** Whether a query's first steps can fail. */
    boolean canFail(List<? extends Node> nodes) {
        return nodes.stream().anyMatch(Terms::canFail) || !computed.containsAll(Terms.freeIn(nodes));
    }
}
