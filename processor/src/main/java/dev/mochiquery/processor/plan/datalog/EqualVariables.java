package dev.mochiquery.processor.plan.datalog;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.builtin.Domain;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Ask;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Expression;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.RuleSet;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.ir.datalog.Symbols;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes one variable of two that a rule requires to be equal, so that their atoms join by an index.
 *
 * <pre>
 * p(X) :- a(X), b(Y), X == Y      =&gt;      p(X) :- a(X), b(X)
 * </pre>
 */
public final class EqualVariables {
    private final Ask ask;
    private final RuleSet program;
    private final Goal test;
    private final RuleVariable kept;
    private final RuleVariable dropped;

    private EqualVariables(Ask ask, Goal.Test test) {
        this.ask = ask;
        this.test = test;
        program = ask.program();
        List<RuleVariable> sides = test.needs().stream().distinct().toList();
        kept = sides.get(0);
        dropped = sides.get(1);
    }

    public static Ask joined(Ask given) {
        Ask ask = given;
        for (Optional<Ask> next = withOneJoined(ask); next.isPresent(); next = withOneJoined(ask)) {
            ask = next.get();
        }
        return ask;
    }

    private static Optional<Ask> withOneJoined(Ask ask) {
        for (DatalogRule rule : ask.program().rules()) {
            for (Goal goal : rule.body()) {
                if (goal instanceof Goal.Test test && equatesColumns(ask, rule, test)) {
                    EqualVariables pair = new EqualVariables(ask, test);
                    if (pair.canShareNumbers()) {
                        return Optional.of(pair.merged());
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the test is {@code X == Y}, and only atoms give those their values. */
    private static boolean equatesColumns(Ask ask, DatalogRule rule, Goal.Test test) {
        if (!(Terms.bare(ask.termOf(test)) instanceof Term.Compare compare)
                || compare.comparison() != Comparison.EQUAL) {
            return false;
        }
        Set<Term> sides = Set.copyOf(Terms.each(compare.children(), Terms::bare));
        List<Term> read =
                Terms.each(test.needs(), variable -> new Term.Ref(ask.program().variableOf(variable)));
        return sides.size() == 2
                && sides.equals(Set.copyOf(read))
                && rule.body().stream()
                        .allMatch(goal ->
                                goal instanceof Atom || test.needs().stream().noneMatch(goal.gives()::contains));
    }

    /** Equal values that share a numbering come back as the first of them, which must not show. */
    private boolean canShareNumbers() {
        Symbols a = symbolsOf(kept);
        Symbols b = symbolsOf(dropped);
        return a.equals(b)
                || (a.type().isInt() && b.type().isInt())
                || (a.type().shape().equals(b.type().shape())
                        && Domain.isToldByEquality(a.type().shape()));
    }

    private Symbols symbolsOf(RuleVariable variable) {
        return Objects.requireNonNull(program.symbols().get(variable), variable.name());
    }

    private Ask merged() {
        RuleSet merged = new RuleSet(
                Terms.each(program.rules(), rule -> rule.body().contains(test) ? renamed(rule) : rule),
                program.arguments(),
                program.question(),
                program.variables(),
                sharedSymbols(),
                renamed(program.guarded()),
                renamed(program.invented()));
        Variable gone = program.variableOf(dropped);
        Map<Variable, Term> value = Map.of(gone, new Term.Retype(new Term.Ref(program.variableOf(kept)), gone.type()));
        return new Ask(
                merged, Terms.each(ask.terms(), term -> Terms.substitute(term, value)), ask.answers(), ask.origin());
    }

    private Map<RuleVariable, Symbols> sharedSymbols() {
        Symbols a = symbolsOf(kept);
        Symbols b = symbolsOf(dropped);
        Shape shape = a.type().shape().equals(b.type().shape()) ? a.type().shape() : Shape.Int.LONG;
        Symbols both = new Symbols(
                a.id(),
                a.name(),
                new Type(shape, a.type().presence().or(b.type().presence())));
        Map<RuleVariable, Symbols> symbols = new HashMap<>(program.symbols());
        symbols.replaceAll((variable, own) -> own.equals(a) || own.equals(b) ? both : own);
        return symbols;
    }

    /** Unlike a shared variable, {@code ==} matches none with none. So none is ruled out only if one side cannot be it. */
    private DatalogRule renamed(DatalogRule rule) {
        List<Goal> body = new ArrayList<>(rule.body());
        if (canBeNone(kept) == canBeNone(dropped)) {
            body.remove(test);
        } else {
            body.set(body.indexOf(test), new Goal.Present(kept));
        }
        return new DatalogRule(
                renamed(rule.head()),
                body.stream().map(this::renamed).distinct().toList());
    }

    private boolean canBeNone(RuleVariable variable) {
        return program.variableOf(variable).type().canBeNone();
    }

    private Goal renamed(Goal goal) {
        if (goal instanceof Goal.Present present) {
            return new Goal.Present(renamed(present.variable()));
        } else if (goal instanceof Goal.Test other) {
            return new Goal.Test(renamed(other.expression()));
        } else if (goal instanceof Goal.Compute compute) {
            return new Goal.Compute(compute.target(), renamed(compute.expression()));
        }
        return goal.withAtom(this::renamed);
    }

    private Atom renamed(Atom atom) {
        return new Atom(
                atom.relation(), atom.arguments().stream().map(this::renamed).toList());
    }

    private Set<Expression> renamed(Set<Expression> expressions) {
        return expressions.stream().map(this::renamed).collect(Collectors.toSet());
    }

    private Expression renamed(Expression expression) {
        return new Expression(
                expression.index(),
                expression.reads().stream().map(this::renamed).toList());
    }

    private RuleVariable renamed(RuleVariable variable) {
        return variable == dropped ? kept : variable;
    }
}
