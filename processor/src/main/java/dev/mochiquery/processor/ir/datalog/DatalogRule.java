package dev.mochiquery.processor.ir.datalog;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gives its head for each way to meet its body. In the body's order, each goal has what it needs. */
public record DatalogRule(Atom head, List<Goal> body) {
    /** Both those that it matches and those that it negates. */
    public List<Atom> atoms() {
        return body.stream().flatMap(goal -> goal.reads().stream()).toList();
    }

    /** The atoms that it matches. */
    public List<Atom> matches() {
        return body.stream()
                .filter(Atom.class::isInstance)
                .map(Atom.class::cast)
                .toList();
    }

    /** Whether it brings in data from outside the rules. */
    public boolean isBase() {
        return atoms().isEmpty();
    }

    /** How often a variable stands in it. */
    public int count(RuleVariable variable) {
        int count = Collections.frequency(head.arguments(), variable);
        for (Goal goal : body) {
            count += Collections.frequency(goal.variables(), variable);
        }
        return count;
    }

    /** Changes the head too. */
    public DatalogRule withAtoms(UnaryOperator<Atom> change) {
        return new DatalogRule(change.apply(head), Terms.each(body, goal -> goal.withAtom(change)));
    }
}
