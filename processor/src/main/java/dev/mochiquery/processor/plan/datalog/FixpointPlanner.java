package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Dependencies;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a rule set into strata of semi-naive loops. */
public final class FixpointPlanner {
    private final RuleSet program;
    private final boolean optimises;
    private final boolean resumes;

    public FixpointPlanner(RuleSet program, boolean optimises, boolean resumes) {
        this.program = program;
        this.optimises = optimises;
        this.resumes = resumes;
    }

    public Fixpoint plan() {
        Atom question = program.question();
        if (!optimises) {
            return plan(program.rules(), null, question);
        }
        List<DatalogRule> rules =
                BaseFacts.separateSources(BaseFacts.linearise(UnusedColumns.drop(program.rules(), question)));
        MagicSets magic = new MagicSets(program, rules);
        MagicSets.Version version = magic.versionFor(question).orElse(null);
        return ColumnOrder.chosenFor(
                version == null
                        ? plan(magic.rules(), null, question)
                        : plan(magic.rules(), version.askedBy(question), question.of(version.facts())));
    }

    private Fixpoint plan(List<DatalogRule> rules, @Nullable Atom asked, Atom answer) {
        // A rule that has its own head in its body adds nothing.
        Dependencies dependencies = new Dependencies(rules.stream()
                .filter(rule -> !rule.body().contains(rule.head()))
                .toList());
        Predicate<Relation> followsQuestions = relation ->
                resumes && asked != null && dependencies.reachedFrom(relation).contains(asked.relation());
        List<Fixpoint.Stratum> strata = new ArrayList<>();
        Set<Relation> limited = new HashSet<>();
        for (List<Relation> relations : dependencies.strataFor(answer.relation())) {
            List<DatalogRule> once = new ArrayList<>();
            List<DatalogRule> repeated = new ArrayList<>();
            for (Relation relation : relations) {
                for (DatalogRule rule : dependencies.rulesOf(relation)) {
                    List<Atom> growing = rule.matches().stream()
                            .filter(atom ->
                                    relations.contains(atom.relation()) || followsQuestions.test(atom.relation()))
                            .toList();
                    growing.forEach(atom -> repeated.add(ordered(rule, atom)));
                    if (growing.isEmpty()) {
                        once.add(rule.isBase() ? rule : ordered(rule, demandIn(rule)));
                    } else if (invents(rule) && !dependencies.recursionsIn(rule).isEmpty()) {
                        limited.add(relation);
                    }
                }
            }
            strata.add(new Fixpoint.Stratum(relations, once, repeated, followsQuestions.test(relations.get(0))));
        }
        return new Fixpoint(strata, asked, answer, limited, resumes);
    }

    private static @Nullable Atom demandIn(DatalogRule rule) {
        return rule.matches().stream().filter(Atom::isDemand).findFirst().orElse(null);
    }

    private DatalogRule ordered(DatalogRule rule, @Nullable Atom first) {
        return new DatalogRule(rule.head(), GoalOrder.of(program, rule.body(), first));
    }

    private boolean invents(DatalogRule rule) {
        return rule.body().stream()
                .anyMatch(goal -> goal instanceof Goal.Compute compute
                        && program.invented().contains(compute.expression())
                        && rule.matches().stream()
                                .noneMatch(
                                        atom -> !atom.isDemand() && atom.gives().contains(compute.target())));
    }
}
