package dev.mochiquery.processor.check;

import dev.mochiquery.processor.check.ColumnTypes.Column;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.SyntaxProblems;
import dev.mochiquery.processor.ir.Origin;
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
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Infers the types of a rule set, by checking its expressions again and again until no type changes. */
final class RuleTyping {
    /** Types settle in a few passes, unless a rule nests a value in itself. */
    private static final int MAX_PASSES = 100;

    private final RuleGraph graph;
    private final Checker checker;
    private final ColumnTypes types;
    private final List<Term> terms;
    private final Map<RuleVariable, Variable> variables = new LinkedHashMap<>();
    private final Set<Expression> guarded = new HashSet<>();
    private final Set<Expression> invented = new HashSet<>();

    RuleTyping(RuleGraph graph) {
        this.graph = graph;
        checker = graph.checker;
        types = new ColumnTypes(checker);
        terms = new ArrayList<>(Collections.nCopies(graph.expressions.size(), Term.ERROR));
    }

    /** Gives the error term after an error. */
    Term check(List<Goal.Compute> arguments, Atom question, List<RuleVariable> answers) {
        List<Goal> asking = new ArrayList<>(List.of(question));
        asking.addAll(arguments);
        // The data comes first, so that a mismatch is found at the rule that joins it.
        List<DatalogRule> rules = new ArrayList<>(graph.rules);
        rules.sort(Comparator.comparing(rule -> !rule.isBase()));
        rules.add(new DatalogRule(graph.atom(question.relation(), List.of(), graph.spanOf(question)), asking));
        Supplier<Term> pass = () -> {
            rules.forEach(this::check);
            return Term.TRUE;
        };
        int passes = 0;
        do {
            checker.attempt(pass);
        } while (types.takeChange() && ++passes < MAX_PASSES);

        int errors = checker.errorCount();
        rules.forEach(this::check);
        if (passes == MAX_PASSES && checker.errorCount() == errors) {
            checker.fail(SyntaxProblems.tooLarge(graph.spanOf(question)));
        }
        Map<RuleVariable, Symbols> symbols = checker.errorCount() == errors ? symbolsOf(rules) : Map.of();
        if (checker.errorCount() > errors || Checker.anyError(terms)) {
            return Term.ERROR;
        }
        RuleSet program = new RuleSet(graph.rules, arguments, question, variables, symbols, guarded, invented);
        return new Ask(program, List.copyOf(terms), answers, new Origin(graph.spanOf(question)));
    }

    private void check(DatalogRule rule) {
        rule.atoms().forEach(this::join);
        join(rule.head());
        Map<RuleVariable, Presence> presences = new HashMap<>();
        for (Atom atom : rule.matches()) {
            for (int at = 0; at < atom.arguments().size(); at++) {
                presences.put(atom.arguments().get(at), types.presenceOf(new Column(atom.relation(), at)));
            }
        }
        for (Goal goal : rule.body()) {
            if (goal instanceof Goal.Present present) {
                presences.put(present.variable(), Presence.ALWAYS);
            }
        }
        Map<RuleVariable, Term> values = new LinkedHashMap<>();
        List<Term> passed = new ArrayList<>();
        for (Goal goal : rule.body()) {
            Term term = goal instanceof Goal.Evaluated evaluated ? check(evaluated, values, passed) : Term.TRUE;
            for (RuleVariable given : goal.gives()) {
                Optional<Type> type = goal instanceof Goal.Each
                        ? Optional.of(term.type()).filter(Type::isList).map(Type::element)
                        : types.typeOf(given)
                                .map(known -> known.with(presences.getOrDefault(
                                        given, term.type().presence())));
                type.filter(unused -> !values.containsKey(given)).ifPresent(known -> {
                    variables.put(given, new Variable(given.name(), known));
                    values.put(given, new Term.Ref(variables.get(given)));
                });
            }
        }
        Scope known = given(passed, Scope.EMPTY);
        List<RuleVariable> derived = rule.head().arguments();
        for (int at = 0; at < derived.size(); at++) {
            Term value = known.narrowed(values.getOrDefault(derived.get(at), Term.ERROR));
            types.mayHold(new Column(rule.head().relation(), at), value.type().presence());
        }
    }

    private void join(Atom atom) {
        for (int at = 0; at < atom.arguments().size(); at++) {
            types.join(new Column(atom.relation(), at), atom.arguments().get(at), graph.spanOf(atom, at));
        }
    }

    private static Scope given(List<Term> conditions, Scope outer) {
        return outer.given(Terms.all(conditions), true);
    }

    /** {@code passed} has the rule's conditions so far, and gets this one. */
    private Term check(Goal.Evaluated goal, Map<RuleVariable, Term> values, List<Term> passed) {
        Expression expression = goal.expression();
        RuleGraph.Pending pending = graph.expressions.get(expression.index());
        Scope scope = given(passed, pending.scope());
        for (RuleVariable read : expression.reads()) {
            scope = scope.with(graph.nameOf(read), values.getOrDefault(read, Term.ERROR));
        }
        Term term = values.keySet().containsAll(expression.reads())
                ? pending.check().apply(scope)
                : Term.ERROR;
        if (goal instanceof Goal.Compute compute) {
            boolean isPart = Terms.isPath(term);
            term = types.give(compute.target(), Lists.rereadable(term), pending.span());
            if (!isPart && !expression.reads().isEmpty()) {
                invented.add(expression);
            }
        } else if (goal instanceof Goal.Test) {
            passed.add(term);
        }
        guarded.remove(expression);
        if (Terms.any(term, node -> node.canFail() || node instanceof Term.Retype)) {
            guarded.add(expression);
        }
        terms.set(expression.index(), term);
        return term;
    }

    private Map<RuleVariable, Symbols> symbolsOf(List<DatalogRule> rules) {
        Map<RuleVariable, Symbols> symbols = new HashMap<>();
        for (DatalogRule rule : rules) {
            for (Atom atom : Terms.concat(List.of(rule.head()), rule.atoms())) {
                for (RuleVariable variable : atom.arguments()) {
                    Optional<Symbols> found = types.symbolsOf(variable, variable.name());
                    if (found.isEmpty()) {
                        checker.fail(DatalogProblems.noStart(
                                graph.spanOf(atom), atom.relation().written()));
                        return symbols;
                    }
                    symbols.put(variable, found.get());
                }
            }
        }
        return symbols;
    }
}
