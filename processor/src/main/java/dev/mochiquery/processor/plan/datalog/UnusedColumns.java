package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Drops the columns for which every atom has {@code _}, so that a wide record costs no more than a narrow one. */
final class UnusedColumns {
    private UnusedColumns() {}

    static List<DatalogRule> drop(List<DatalogRule> rules, Atom question) {
        Map<Relation, Set<Integer>> used = new HashMap<>();
        Stream.concat(Stream.of(question), rules.stream().flatMap(rule -> rule.atoms().stream()))
                .forEach(atom -> used.computeIfAbsent(atom.relation(), unused -> new TreeSet<>())
                        .addAll(atom.columnsWhere(variable -> !variable.isWildcard())));
        return Terms.each(
                rules,
                rule -> withoutUnreadValues(rule.withAtoms(
                        atom -> atom.keeping(List.copyOf(used.getOrDefault(atom.relation(), Set.of()))))));
    }

    private static DatalogRule withoutUnreadValues(DatalogRule rule) {
        return new DatalogRule(
                rule.head(),
                rule.body().stream()
                        .filter(goal -> !(goal instanceof Goal.Compute compute && rule.count(compute.target()) == 1))
                        .toList());
    }
}
