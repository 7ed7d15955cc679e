package dev.mochiquery.processor.ir.datalog;

import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The facts that match a question, each as a record literal. It is only ever the list of a scan, and so is never built.
 *
 * @param terms those of the rules' {@link Expression}s
 * @param answers the variables that the record has as fields
 */
public record Ask(RuleSet program, List<Term> terms, List<RuleVariable> answers, Origin origin) implements Term {
    public Term termOf(Goal.Evaluated goal) {
        return terms.get(goal.expression().index());
    }

    @Override
    public Type type() {
        Shape.Fields row = new Shape.Fields(Terms.each(
                answers,
                answer -> new Shape.Field(
                        answer.name(), program.variableOf(answer).type())));
        return Type.of(new Shape.ListOf(Type.of(row), null, Container.Kind.ITERATOR));
    }

    /** The terms that run for each row or fact, and not once each time that it is asked. */
    public List<Term> repeated() {
        return program.rules().stream()
                .flatMap(rule -> rule.body().stream()
                        .filter(goal -> goal instanceof Goal.Evaluated
                                && !(rule.isBase() && goal.needs().isEmpty())))
                .map(goal -> termOf((Goal.Evaluated) goal))
                .toList();
    }

    @Override
    public Ask map(UnaryOperator<Term> change) {
        return new Ask(program, Terms.each(terms, change), answers, origin);
    }

    @Override
    public List<Variable> binds() {
        return List.copyOf(program.variables().values());
    }

    @Override
    public boolean canFail() {
        return true;
    }
}
