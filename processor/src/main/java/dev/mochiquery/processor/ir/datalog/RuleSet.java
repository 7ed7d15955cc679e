package dev.mochiquery.processor.ir.datalog;

import dev.mochiquery.processor.ir.Variable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A question, and the rules that it reaches.
 *
 * @param arguments give values to some of the question's variables
 * @param variables how expressions read each variable
 * @param symbols the numbering of each variable that stands in an atom
 * @param guarded the expressions that can fail, or rely on an earlier test, and so must follow all that is written before
 * @param invented the expressions that may give a value that no input has
 */
public record RuleSet(
        List<DatalogRule> rules,
        List<Goal.Compute> arguments,
        Goal.Atom question,
        Map<RuleVariable, Variable> variables,
        Map<RuleVariable, Symbols> symbols,
        Set<Expression> guarded,
        Set<Expression> invented) {
    public boolean isGuarded(Goal goal) {
        return goal instanceof Goal.Evaluated evaluated && guarded.contains(evaluated.expression());
    }

    public boolean isArgument(RuleVariable variable) {
        return arguments.stream().anyMatch(argument -> argument.target() == variable);
    }

    public Variable variableOf(RuleVariable variable) {
        return Objects.requireNonNull(variables.get(variable), variable.name());
    }
}
