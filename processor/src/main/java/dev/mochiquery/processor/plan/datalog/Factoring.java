package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Dependencies;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.plan.datalog.MagicSets.Restricted;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A recursion that only hands its answers back would derive them again for each value on the way, which is quadratic on a
 * chain. Here the values on the way are a relation of their own, and each answer goes straight to what was first asked.
 *
 * <pre>
 * p(X, Y) :- e(X, Y)                      via(S, S) :- asked(S)
 * p(X, Y) :- e(X, Z), p(Z, Y)     =&gt;      via(S, Z) :- via(S, X), e(X, Z)
 *                                         p(S, Y) :- via(S, X), e(X, Y)
 * </pre>
 */
final class Factoring {
    private final RuleSet program;
    private final MagicSets.Version version;
    private final List<Integer> known;
    private final List<Integer> free;
    private final Relation via;
    private final List<RuleVariable> first;

    private Factoring(RuleSet program, Atom head, MagicSets.Version version) {
        this.program = program;
        this.version = version;
        known = version.known();
        free = IntStream.range(0, head.arguments().size())
                .boxed()
                .filter(column -> !known.contains(column))
                .toList();
        via = head.relation().helper("via");
        first = Terms.each(head.at(known), variable -> new RuleVariable("first" + Names.capitalised(variable.name())));
    }

    /** Empty unless each recursive rule passes on unchanged either what is known or what is not. */
    static Optional<List<Restricted>> of(
            RuleSet program, Dependencies dependencies, Relation relation, MagicSets.Version version) {
        List<DatalogRule> own = dependencies.rulesOf(relation);
        Factoring factoring = new Factoring(program, own.get(0).head(), version);
        List<Restricted> rules = new ArrayList<>();
        boolean handsBack = false;
        for (DatalogRule rule : own) {
            List<Atom> recursions = dependencies.recursionsIn(rule);
            if (recursions.isEmpty()) {
                rules.add(factoring.exit(rule));
                continue;
            }
            Atom call = recursions.get(0);
            if (recursions.size() > 1 || call.relation() != relation || factoring.free.isEmpty()) {
                return Optional.empty();
            } else if (passesOn(rule, call, factoring.known)) {
                rules.add(factoring.extending(rule, call));
            } else if (passesOn(rule, call, factoring.free) && factoring.standsWithout(rule, call)) {
                rules.add(factoring.onward(rule, call));
                handsBack = true;
            } else {
                return Optional.empty();
            }
        }
        Atom asked = new Atom(version.asked(), factoring.first, true);
        rules.add(Restricted.by(asked, factoring.via(factoring.first), List.of()));
        return handsBack ? Optional.of(rules) : Optional.empty();
    }

    /** Whether the head takes these columns from the call, and nothing else in the rule looks at them. */
    private static boolean passesOn(DatalogRule rule, Atom call, List<Integer> columns) {
        return rule.head().at(columns).equals(call.at(columns))
                && call.at(columns).stream().allMatch(variable -> rule.count(variable) == 2);
    }

    /** Whether the other goals can run before the call, and give all that it is asked with. */
    private boolean standsWithout(DatalogRule rule, Atom call) {
        List<Goal> others = without(rule, call);
        List<Goal> runnable = GoalOrder.of(program, others, null);
        Set<RuleVariable> given = new HashSet<>(rule.head().at(known));
        runnable.forEach(goal -> given.addAll(goal.gives()));
        return runnable.size() == others.size()
                && given.containsAll(call.at(known))
                && rule.body().stream().skip(rule.body().indexOf(call)).noneMatch(program::isGuarded);
    }

    private static List<Goal> without(DatalogRule rule, Atom call) {
        return rule.body().stream().filter(goal -> !goal.equals(call)).toList();
    }

    private Atom via(List<RuleVariable> values) {
        return new Atom(via, Terms.concat(first, values), true);
    }

    private Restricted exit(DatalogRule rule) {
        List<RuleVariable> answer = new ArrayList<>(rule.head().arguments());
        for (int i = 0; i < known.size(); i++) {
            answer.set(known.get(i), first.get(i));
        }
        return Restricted.by(via(rule.head().at(known)), new Atom(version.facts(), answer), rule.body());
    }

    private Restricted onward(DatalogRule rule, Atom call) {
        return Restricted.by(via(rule.head().at(known)), via(call.at(known)), without(rule, call));
    }

    private Restricted extending(DatalogRule rule, Atom call) {
        DatalogRule renamed =
                rule.withAtoms(atom -> atom.relation() == call.relation() ? atom.of(version.facts()) : atom);
        return new Restricted(renamed, call.of(version.facts()), call.arguments());
    }
}
