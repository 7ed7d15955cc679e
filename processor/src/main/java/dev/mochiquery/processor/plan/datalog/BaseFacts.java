package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Dependencies;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Moves what a relation starts from into a relation of its own, where that helps. */
final class BaseFacts {
    private BaseFacts() {}

    /** Extending each path by one step finds the same pairs as joining all paths, without the cubic work. */
    static List<DatalogRule> linearise(List<DatalogRule> rules) {
        Dependencies dependencies = new Dependencies(rules);
        return forEachRelation(rules, own -> {
            List<DatalogRule> recursive = own.stream()
                    .filter(rule -> !dependencies.recursionsIn(rule).isEmpty())
                    .toList();
            if (recursive.size() != 1 || !isTransitivity(recursive.get(0))) {
                return own;
            }
            DatalogRule closure = recursive.get(0);
            Relation steps = closure.head().relation().helper("step");
            Atom second = closure.matches().get(1);
            DatalogRule linear = closure.withAtoms(atom -> atom.equals(second) ? atom.of(steps) : atom);
            return moved(
                    Terms.each(own, rule -> rule.equals(closure) ? linear : rule), rule -> !rule.equals(linear), steps);
        });
    }

    /** So that a source is read once, however many versions of its relation are asked for. */
    static List<DatalogRule> separateSources(List<DatalogRule> rules) {
        return forEachRelation(
                rules,
                own -> own.stream().map(DatalogRule::isBase).distinct().count() == 1
                        ? own
                        : moved(
                                own,
                                DatalogRule::isBase,
                                own.get(0).head().relation().helper("given")));
    }

    private static List<DatalogRule> forEachRelation(List<DatalogRule> rules, UnaryOperator<List<DatalogRule>> change) {
        Dependencies dependencies = new Dependencies(rules);
        return rules.stream()
                .map(rule -> rule.head().relation())
                .distinct()
                .flatMap(relation -> change.apply(dependencies.rulesOf(relation)).stream())
                .toList();
    }

    private static List<DatalogRule> moved(List<DatalogRule> own, Predicate<DatalogRule> moves, Relation target) {
        Atom head = own.get(0).head();
        Atom whole = new Atom(head.relation(), Terms.each(head.arguments(), each -> new RuleVariable(each.name())));
        List<DatalogRule> rules = new ArrayList<>(List.of(new DatalogRule(whole, List.of(whole.of(target)))));
        own.forEach(
                rule -> rules.add(moves.test(rule) ? new DatalogRule(rule.head().of(target), rule.body()) : rule));
        return rules;
    }

    /** Whether it is {@code p(X, Y) :- p(X, Z), p(Z, Y)}, with its atoms in either order. */
    private static boolean isTransitivity(DatalogRule rule) {
        List<RuleVariable> ends = rule.head().arguments();
        List<Atom> atoms = rule.matches();
        if (ends.size() != 2
                || atoms.size() != 2
                || !rule.body().stream().allMatch(goal -> goal instanceof Atom || goal instanceof Goal.Present)) {
            return false;
        }
        Relation relation = rule.head().relation();
        return atoms.get(0).arguments().stream()
                .anyMatch(middle -> new HashSet<>(List.of(ends.get(0), middle, ends.get(1))).size() == 3
                        && atoms.contains(new Atom(relation, List.of(ends.get(0), middle)))
                        && atoms.contains(new Atom(relation, List.of(middle, ends.get(1)))));
    }
}
