package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Dependencies;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Derives only the facts that a question needs. A relation that is asked with some columns known gets a version for
 * those columns, whose rules start from a relation of the values that were asked for.
 *
 * <pre>
 * p(X, Y) :- e(X, Y)     =&gt;      p_bf(X, Y) :- p_asked(X), e(X, Y)
 * </pre>
 */
final class MagicSets {
    /** {@code asked} has a column for each that is known. */
    record Version(Relation facts, Relation asked, List<Integer> known) {
        Atom askedBy(Atom atom) {
            return new Atom(asked, atom.at(known), true);
        }
    }

    /**
     * A family of versions that only one atom feeds from outside. Were they shared more widely, a relation could come to
     * depend on its own negation.
     */
    private record Context(Atom opener, List<Integer> known) {}

    private record Call(Context context, Relation relation, List<Integer> known) {}

    /** The atom that a version's rule starts from. */
    private record Start(Atom atom, List<RuleVariable> known, Context context) {}

    private final RuleSet program;
    private final Dependencies dependencies;
    private final Map<Call, Version> versions = new HashMap<>();
    private final Set<DatalogRule> rules = new LinkedHashSet<>();

    MagicSets(RuleSet program, List<DatalogRule> written) {
        this.program = program;
        dependencies = new Dependencies(written);
        written.forEach(rule -> add(rule, null));
    }

    /** With some that no question reaches. */
    List<DatalogRule> rules() {
        return List.copyOf(rules);
    }

    /** Empty if the whole relation has to be derived. */
    Optional<Version> versionFor(Atom question) {
        List<Integer> known = question.columnsWhere(program::isArgument);
        return version(question, known, new Context(question, known));
    }

    private Optional<Version> version(Atom atom, List<Integer> known, Context context) {
        Relation relation = atom.relation();
        if (known.isEmpty() || dependencies.rulesOf(relation).stream().allMatch(DatalogRule::isBase)) {
            return Optional.empty();
        }
        Call call = new Call(context, relation, known);
        if (!versions.containsKey(call)) {
            String pattern = IntStream.range(0, atom.arguments().size())
                    .mapToObj(column -> known.contains(column) ? "b" : "f")
                    .collect(Collectors.joining());
            Version version = new Version(relation.helper(pattern), relation.helper("asked"), known);
            versions.put(call, version);
            Factoring.of(program, dependencies, relation, version)
                    .orElseGet(() -> Terms.each(dependencies.rulesOf(relation), rule -> restricted(rule, version)))
                    .forEach(each -> add(each.rule(), new Start(each.first(), each.known(), context)));
        }
        return Optional.ofNullable(versions.get(call));
    }

    /** A rule that is to run from {@code first}, which gives what is {@code known}. */
    record Restricted(DatalogRule rule, Atom first, List<RuleVariable> known) {
        static Restricted by(Atom demand, Atom head, List<Goal> body) {
            return new Restricted(
                    new DatalogRule(head, Terms.concat(List.of(demand), body)), demand, demand.arguments());
        }
    }

    private static Restricted restricted(DatalogRule rule, Version version) {
        return Restricted.by(version.askedBy(rule.head()), rule.head().of(version.facts()), rule.body());
    }

    /** Passes what is known from goal to goal, and has each atom ask for no more than that allows. */
    private void add(DatalogRule rule, @Nullable Start start) {
        Set<RuleVariable> known = new HashSet<>(start == null ? List.of() : start.known());
        Map<RuleVariable, Goal> constants = new HashMap<>();
        List<Goal> before = new ArrayList<>();
        Map<Goal, Goal> changed = new HashMap<>();
        for (Goal goal : rule.isBase()
                ? List.<Goal>of()
                : GoalOrder.of(program, rule.body(), start == null ? null : start.atom())) {
            if (goal instanceof Goal.Compute compute && goal.needs().isEmpty() && !program.isGuarded(goal)) {
                constants.put(compute.target(), goal);
            }
            Goal asking = goal.withAtom(atom -> {
                boolean isWholeAnyway = start == null
                        && dependencies.areRecursiveTogether(rule.head().relation(), atom.relation());
                List<Integer> fixed = atom.columnsWhere(constants::containsKey);
                List<Integer> columns = goal instanceof Atom ? atom.columnsWhere(known::contains) : fixed;
                boolean isFixed = columns.equals(fixed);
                Context context = isFixed || start == null ? new Context(atom, columns) : start.context();
                Optional<Version> version = isWholeAnyway ? Optional.empty() : version(atom, columns, context);
                version.ifPresent(asked -> rules.add(new DatalogRule(
                        asked.askedBy(atom),
                        isFixed
                                ? atom.at(columns).stream()
                                        .distinct()
                                        .map(constants::get)
                                        .toList()
                                : List.copyOf(before))));
                return version.map(asked -> atom.of(asked.facts())).orElse(atom);
            });
            before.add(asking);
            changed.put(goal, asking);
            boolean follows = goal instanceof Atom
                    ? goal.gives().stream().anyMatch(known::contains)
                    : known.containsAll(goal.needs());
            if (follows) {
                known.addAll(goal.gives());
            }
        }
        rules.add(new DatalogRule(rule.head(), Terms.each(rule.body(), goal -> changed.getOrDefault(goal, goal))));
    }
}
