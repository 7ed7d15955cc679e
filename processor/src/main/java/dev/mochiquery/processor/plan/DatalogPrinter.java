package dev.mochiquery.processor.plan;

import static dev.mochiquery.processor.plan.PlanPrinter.INDENT;

import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.plan.datalog.Fixpoint;
import dev.mochiquery.processor.plan.datalog.Solve;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/** Prints the strata of a Datalog question, with each rule's goals in the order in which they run. */
final class DatalogPrinter {
    private static final int MAX_FACTS = 3;

    private final PlanPrinter printer;
    private final Ask ask;
    private final Fixpoint fixpoint;

    DatalogPrinter(PlanPrinter printer, Solve solve) {
        this.printer = printer;
        ask = solve.ask();
        fixpoint = solve.fixpoint();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(fixpoint.resumes() ? List.of("keeping the facts") : List.of());
        List<Goal> arguments = List.copyOf(ask.program().arguments());
        int number = 0;
        for (Fixpoint.Stratum stratum : fixpoint.strata()) {
            lines.add(
                    "stratum " + ++number + ": " + String.join(", ", Terms.each(stratum.relations(), Relation::name)));
            Atom asked = fixpoint.asked();
            if (asked != null && stratum.relations().contains(asked.relation())) {
                lines.add(INDENT + atom(asked, arguments));
            }
            List<DatalogRule> facts = stratum.once().stream()
                    .filter(rule -> rule.body().stream().allMatch(goal -> isConstant(goal, rule.body())))
                    .skip(MAX_FACTS)
                    .toList();
            stratum.once().stream()
                    .filter(Predicate.not(new HashSet<>(facts)::contains))
                    .forEach(rule -> lines.add(INDENT + rule(rule, "")));
            if (!facts.isEmpty()) {
                lines.add(INDENT + "and " + facts.size() + " more");
            }
            stratum.repeated().forEach(rule -> lines.add(INDENT + rule(rule, "new ")));
        }
        lines.add("match " + atom(fixpoint.answer(), arguments));
        return lines;
    }

    /** {@code mark} goes before the first atom. */
    private String rule(DatalogRule rule, String mark) {
        List<String> goals = rule.body().stream()
                .filter(goal -> !isConstant(goal, rule.body()) && !(goal instanceof Goal.Present))
                .map(goal -> (goal instanceof Atom && goal.equals(rule.matches().get(0)) ? mark : "")
                        + goal(goal, rule.body()))
                .toList();
        return atom(rule.head(), rule.body()) + (goals.isEmpty() ? "" : " :- " + String.join(", ", goals));
    }

    /** Such a value prints where it is used. */
    private static boolean isConstant(Goal goal, List<Goal> body) {
        return goal instanceof Goal.Compute compute
                && body.stream()
                        .noneMatch(other -> other instanceof Goal.Evaluated
                                && !other.equals(goal)
                                && other.variables().contains(compute.target()))
                && (goal.needs().isEmpty() || body.get(0) instanceof Goal.Each);
    }

    private String goal(Goal goal, List<Goal> body) {
        if (goal instanceof Goal.Evaluated evaluated) {
            String text = printer.text(ask.termOf(evaluated));
            return goal.gives().isEmpty()
                    ? text
                    : goal.gives().get(0).name() + (goal instanceof Goal.Each ? " in " : " = ") + text;
        }
        return (goal instanceof Goal.Negated ? "not " : "") + atom(goal.reads().orElseThrow(), body);
    }

    private String atom(Atom atom, List<Goal> body) {
        List<String> arguments = Terms.each(
                atom.arguments(),
                variable -> body.stream()
                        .filter(goal -> goal.gives().contains(variable) && isConstant(goal, body))
                        .map(goal -> printer.text(ask.termOf((Goal.Compute) goal)))
                        .findFirst()
                        .orElse(variable.name()));
        return atom.relation().name() + "(" + String.join(", ", arguments) + ")";
    }
}
