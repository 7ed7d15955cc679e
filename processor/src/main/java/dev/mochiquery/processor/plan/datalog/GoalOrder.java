package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Orders a rule's goals: each test as soon as it can run, and then the atom about which most is known. */
final class GoalOrder {
    private final RuleSet program;
    private final List<Goal> waiting;
    private final List<Goal> ordered = new ArrayList<>();
    private final Set<RuleVariable> bound = new HashSet<>();

    /** Those whose values come from the data, and not only from what was asked. */
    private final Set<RuleVariable> grounded = new HashSet<>();

    private GoalOrder(RuleSet program, List<Goal> body) {
        this.program = program;
        waiting = new ArrayList<>(body);
    }

    /** Only goals that need no variable come before {@code first}. */
    static List<Goal> of(RuleSet program, List<Goal> body, @Nullable Atom first) {
        GoalOrder order = new GoalOrder(program, body);
        order.placeTests();
        Atom next = first != null ? first : order.bestAtom();
        while (next != null) {
            order.place(next);
            order.placeTests();
            next = order.bestAtom();
        }
        return order.ordered;
    }

    private void place(Goal goal) {
        waiting.remove(goal);
        ordered.add(goal);
        bound.addAll(goal.gives());
        if (!(goal instanceof Atom atom && atom.isDemand())) {
            grounded.addAll(goal.gives());
        }
    }

    private void placeTests() {
        for (Optional<Goal> next = nextTest(); next.isPresent(); next = nextTest()) {
            place(next.get());
        }
    }

    /** The types of other goals rely on a test for none. */
    private Optional<Goal> nextTest() {
        return waiting.stream()
                .filter(goal -> !(goal instanceof Atom) && grounded.containsAll(goal.needs()))
                .filter(goal -> !program.isGuarded(goal) || waiting.get(0).equals(goal))
                .min(Comparator.comparing(goal -> !(goal instanceof Goal.Present)));
    }

    private @Nullable Atom bestAtom() {
        return waiting.stream()
                .filter(Atom.class::isInstance)
                .map(Atom.class::cast)
                .min(Comparator.comparing((Atom atom) -> unknownIn(atom) > 0)
                        .thenComparing(
                                atom -> atom.columnsWhere(bound::contains).isEmpty())
                        // What was asked often has one value in a column, so searching by that finds everything.
                        .thenComparing(Atom::isDemand)
                        .thenComparing(
                                atom -> -atom.columnsWhere(bound::contains).size())
                        .thenComparing(this::unknownIn))
                .orElse(null);
    }

    private int unknownIn(Atom atom) {
        return atom.columnsWhere(variable -> !bound.contains(variable) && !variable.isWildcard())
                .size();
    }
}
