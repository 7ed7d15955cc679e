package dev.mochiquery.tests.datalog;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stratified Datalog program over small ints. A term is a variable in upper case, a digit, {@code k} or {@code _}. */
final class RandomProgram {
    static final int VALUES = 6;

    record Atom(String relation, List<String> terms) {
        @Override
        public String toString() {
            return relation + "(" + String.join(", ", terms) + ")";
        }
    }

    /** The left term is less than the right. */
    record Less(String left, String right) {}

    /** With a {@code successor}, N is the number after that variable, counting round. */
    record Rule(Atom head, List<Atom> positive, List<Atom> negated, List<Less> conditions, List<String> successor) {}

    /** Lowest first. The rules of one may use each other's heads. */
    final List<List<Rule>> strata = new ArrayList<>();

    final Map<String, Integer> arities = new HashMap<>(Map.of("edge", 2, "link", 2, "node", 1));
    final List<String> derived = new ArrayList<>();

    private final Random random;

    RandomProgram(Random random) {
        this.random = random;
        List<String> lower = new ArrayList<>(List.of("edge", "link", "node"));
        for (int level = 1 + random.nextInt(3); level > 0; level--) {
            List<String> own = IntStream.range(0, random.nextInt(4) == 0 ? 2 : 1)
                    .mapToObj(i -> "p" + (derived.size() + i))
                    .toList();
            own.forEach(name -> arities.put(name, pick(List.of(1, 2, 2, 2, 3))));
            List<Rule> rules = new ArrayList<>();
            for (String name : own) {
                rules.add(rule(name, lower, lower));
                for (int more = random.nextInt(3); more > 0; more--) {
                    List<String> all =
                            Stream.of(lower, own, own).flatMap(List::stream).toList();
                    rules.add(
                            arities.get(name) == 2 && random.nextBoolean()
                                    ? closure(name, lower)
                                    : rule(name, all, lower));
                }
                if (random.nextInt(5) == 0) {
                    Atom fact = new Atom(
                            name,
                            Stream.generate(this::digit)
                                    .limit(arities.get(name))
                                    .toList());
                    rules.add(new Rule(fact, List.of(), List.of(), List.of(), List.of()));
                }
            }
            strata.add(rules);
            lower.addAll(own);
            derived.addAll(own);
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String digit() {
        return Integer.toString(random.nextInt(VALUES));
    }

    /** The shapes that the planner treats specially: left-linear, right-linear, and neither. */
    private Rule closure(String name, List<String> lower) {
        String step = pick(lower.stream().filter(each -> arities.get(each) == 2).toList());
        List<String> pair = pick(List.of(List.of(name, step), List.of(step, name), List.of(name, name)));
        return new Rule(
                new Atom(name, List.of("X", "Y")),
                List.of(new Atom(pair.get(0), List.of("X", "Z")), new Atom(pair.get(1), List.of("Z", "Y"))),
                random.nextInt(4) == 0 ? List.of(atom(pick(lower), List.of("Z", "Z", "X", "Y", "_"))) : List.of(),
                List.of(),
                List.of());
    }

    private Rule rule(String name, List<String> matchable, List<String> negatable) {
        List<Atom> positive = Stream.generate(() ->
                        atom(pick(matchable), List.of("X", "X", "X", "Y", "Y", "Y", "Z", "Z", "W", "_", digit(), "k")))
                .limit(1 + random.nextInt(3))
                .toList();
        Set<String> variables = new LinkedHashSet<>();
        positive.forEach(
                atom -> atom.terms().stream().filter(RandomProgram::isVariable).forEach(variables::add));
        List<String> successor =
                !variables.isEmpty() && random.nextInt(5) == 0 ? List.of(pick(List.copyOf(variables))) : List.of();
        successor.forEach(unused -> variables.add("N"));
        List<String> known = new ArrayList<>(List.of(digit()));
        Collections.nCopies(4, variables).forEach(known::addAll);
        List<String> negating =
                Stream.concat(known.stream(), Stream.of("_", "k")).toList();
        return new Rule(
                atom(name, known),
                positive,
                random.nextInt(3) == 0 ? List.of(atom(pick(negatable), negating)) : List.of(),
                random.nextInt(5) == 0 ? List.of(new Less(pick(known), pick(known))) : List.of(),
                successor);
    }

    Atom atom(String relation, List<String> terms) {
        return new Atom(
                relation,
                Stream.generate(() -> pick(terms)).limit(arities.get(relation)).toList());
    }

    static boolean isVariable(String term) {
        return Character.isUpperCase(term.charAt(0));
    }

    /** The rules and their goals stand in any order. */
    String text() {
        List<String> lines = new ArrayList<>(
                strata.stream().flatMap(List::stream).map(this::text).toList());
        Collections.shuffle(lines, random);
        return String.join("; ", lines);
    }

    private String text(Rule rule) {
        List<String> goals = new ArrayList<>();
        rule.positive().forEach(atom -> goals.add(atom.toString()));
        rule.negated().forEach(atom -> goals.add("not " + atom));
        rule.conditions().forEach(less -> goals.add(less.left() + " < " + less.right()));
        rule.successor().forEach(variable -> goals.add("N = (" + variable + " + 1) % " + VALUES));
        Collections.shuffle(goals, random);
        String text = goals.isEmpty()
                ? "fact " + rule.head()
                : goals.stream().collect(joining(", ", "rule " + rule.head() + " :- ", ""));
        for (String variable : List.of("X", "Y", "Z", "W", "N")) {
            text = text.indexOf(variable) == text.lastIndexOf(variable) ? text.replace(variable, "_") : text;
        }
        return text;
    }
}
