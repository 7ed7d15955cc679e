package dev.mochiquery.tests.datalog;

import dev.mochiquery.tests.datalog.RandomProgram.Atom;
import dev.mochiquery.tests.datalog.RandomProgram.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Applies every rule to every fact until nothing is new. None is null. */
final class NaiveEvaluator {
    private final Map<String, Set<List<Integer>>> facts = new HashMap<>();
    private final int k;

    NaiveEvaluator(RandomProgram program, Map<String, List<List<Integer>>> given, int k) {
        this.k = k;
        program.arities.keySet().forEach(name -> facts.put(name, new HashSet<>(given.getOrDefault(name, List.of()))));
        for (List<Rule> stratum : program.strata) {
            boolean isGrowing = true;
            while (isGrowing) {
                isGrowing = false;
                for (Rule rule : stratum) {
                    isGrowing |= facts.get(rule.head().relation()).addAll(derive(rule));
                }
            }
        }
    }

    private List<List<Integer>> derive(Rule rule) {
        List<Map<String, Integer>> rows = List.of(new HashMap<>());
        for (Atom atom : rule.positive()) {
            rows = rows.stream()
                    .flatMap(row -> matches(atom, row, true).stream())
                    .toList();
        }
        List<List<Integer>> derived = new ArrayList<>();
        for (Map<String, Integer> row : rows) {
            rule.successor().stream()
                    .map(row::get)
                    .forEach(value -> row.put("N", value == null ? null : (value + 1) % RandomProgram.VALUES));
            if (rule.negated().stream()
                            .allMatch(atom -> matches(atom, row, false).isEmpty())
                    && rule.conditions().stream()
                            .allMatch(less -> isLess(valueOf(less.left(), row), valueOf(less.right(), row)))) {
                derived.add(rule.head().terms().stream()
                        .map(term -> valueOf(term, row))
                        .toList());
            }
        }
        return derived;
    }

    private static boolean isLess(Integer left, Integer right) {
        return left != null && right != null && left < right;
    }

    private Integer valueOf(String term, Map<String, Integer> row) {
        if (RandomProgram.isVariable(term)) {
            return row.get(term);
        }
        return term.equals("k") ? k : Integer.parseInt(term);
    }

    /** The row as each matching fact extends it. With {@code joins}, a variable that is none matches nothing. */
    List<Map<String, Integer>> matches(Atom atom, Map<String, Integer> row, boolean joins) {
        List<Map<String, Integer>> matches = new ArrayList<>();
        for (List<Integer> fact : facts.get(atom.relation())) {
            Map<String, Integer> extended = new HashMap<>(row);
            boolean fits = true;
            for (int column = 0; column < fact.size(); column++) {
                String term = atom.terms().get(column);
                Integer value = fact.get(column);
                if (RandomProgram.isVariable(term) && !extended.containsKey(term)) {
                    extended.put(term, value);
                } else if (!term.equals("_")) {
                    fits &= Objects.equals(valueOf(term, extended), value) && !(joins && value == null);
                }
            }
            if (fits) {
                matches.add(extended);
            }
        }
        return matches;
    }
}
