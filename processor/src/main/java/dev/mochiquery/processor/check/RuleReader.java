package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Expression;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.FreeNames;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.syntax.Word;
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
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Turns one fact, rule or {@code forall} into a flat rule, and checks that each of its variables gets a value. */
final class RuleReader {
    private final RuleGraph graph;
    private final Checker checker;

    /** A name that this lacks is a variable. */
    private final Scope declared;

    private final Scope scope;
    private final Map<String, RuleVariable> variables = new LinkedHashMap<>();
    private final Map<RuleVariable, List<Span>> uses = new HashMap<>();

    /** They are made last, when it is known which names are variables. */
    private final List<Supplier<Goal>> goals = new ArrayList<>();

    RuleReader(RuleGraph graph, Scope declared) {
        this.graph = graph;
        this.declared = declared;
        checker = graph.checker;
        scope = graph.book.withSources(declared);
    }

    void read(RuleBook.Entry entry) {
        int errors = graph.errorCount();
        RuleGraph.Signature signature = graph.reach(entry.head().relation()).orElseThrow();
        List<Expr> terms = graph.inColumnOrder(entry.head(), signature).orElse(List.of());
        terms.stream()
                .filter(RuleReader::isWildcard)
                .findFirst()
                .ifPresent(term -> checker.fail(DatalogProblems.wildcardInHead(term.span())));
        if (entry.declaration() instanceof Declaration.Rule rule) {
            BindingSides.withValuesOnTheRight(rule.body(), this::isDeclared).forEach(this::add);
        }
        List<RuleVariable> arguments = entry.declaration() instanceof Declaration.Forall forall
                ? forEachRow(forall, terms)
                : Terms.each(terms, this::argument);
        Atom head = graph.atom(signature.relation(), arguments, entry.head().span(), Terms.each(terms, Expr::span));
        if (graph.errorCount() == errors) {
            inWorkingOrder(Terms.each(goals, Supplier::get))
                    .ifPresent(body -> graph.rules.add(new DatalogRule(head, body)));
        }
    }

    static boolean isWildcard(Expr term) {
        return term instanceof Expr.Name name && name.name().equals("_");
    }

    private void add(Declaration.Goal goal) {
        if (goal instanceof Declaration.Atom atom) {
            addAtom(atom, false);
        } else if (goal instanceof Declaration.Negated negated) {
            addAtom(negated.atom(), true);
        } else if (goal instanceof Declaration.Binding binding) {
            addBinding(binding);
        } else {
            Expr condition = ((Declaration.Condition) goal).condition();
            misplacedAtom(condition).ifPresent(checker::fail);
            addTest(condition);
        }
    }

    private boolean isDeclared(Expr.Name name) {
        return scope.find(name.name()).isPresent()
                || checker.world.staticField(checker.world.self(), name.name()).isPresent();
    }

    private void addBinding(Declaration.Binding binding) {
        Patterns.Parts parts =
                Patterns.isPattern(binding.target()) ? Patterns.takeApart(graph, binding.target()) : null;
        RuleVariable target = parts == null ? argument(binding.target()) : parts.whole();
        goals.add(() -> new Goal.Compute(target, expression(binding.value(), checker::check)));
        if (parts == null) {
            return;
        }
        parts.goals().forEach(goal -> goals.add(() -> goal));
        for (int at = 0; at < parts.terms().size(); at++) {
            Expr term = parts.terms().get(at);
            RuleVariable part = parts.values().get(at);
            if (!isWildcard(term)) {
                RuleVariable matched = argument(term);
                RuleGraph.Pending read = new RuleGraph.Pending(scope, term.span(), inner -> graph.valueOf(part, inner));
                goals.add(() -> new Goal.Compute(matched, graph.expression(read, List.of(part))));
            }
        }
    }

    /** Atoms that operators join or negate are read as one condition, in which they would bind no variables. */
    private Optional<Problem> misplacedAtom(Expr condition) {
        if (condition instanceof Expr.Not not && hasAtom(not.operand())) {
            return Optional.of(DatalogProblems.negatedGroup(not.span()));
        }
        if (condition instanceof Expr.Logical logical && hasAtom(logical)) {
            Span second = logical.operands().get(1).span();
            return Optional.of(
                    logical.operator() == Operator.OR
                            ? DatalogProblems.alternatives(second)
                            : DatalogProblems.conjunction(second));
        }
        return Optional.empty();
    }

    private boolean hasAtom(Expr condition) {
        if (condition instanceof Expr.Call call) {
            String name = call.function().text();
            return graph.book.has(name) && !checker.calls.isFunction(name, scope);
        }
        return condition instanceof Expr.Not not
                ? hasAtom(not.operand())
                : condition instanceof Expr.Logical logical
                        && logical.operands().stream().anyMatch(this::hasAtom);
    }

    private void addTest(Expr condition) {
        goals.add(() -> new Goal.Test(expression(condition, checker.conditionals::condition)));
    }

    private void addAtom(Declaration.Atom written, boolean isNegated) {
        String name = written.relation().text();
        if (!graph.book.has(name) && checker.calls.isFunction(name, scope)) {
            Expr call = new Expr.Call(
                    written.relation(), Terms.each(written.terms(), Expr.Labelled::value), written.span());
            addTest(isNegated ? new Expr.Not(call, written.span()) : call);
            return;
        }
        Patterns.flatten(graph, written).ifPresent(flat -> {
            Atom atom = graph.atom(
                    flat.relation(),
                    Terms.each(flat.terms(), this::argument),
                    written.span(),
                    Terms.each(flat.terms(), Expr::span));
            goals.add(() -> isNegated ? new Goal.Negated(atom) : atom);
        });
    }

    private RuleVariable argument(Expr term) {
        if (isWildcard(term)) {
            return RuleVariable.wildcard();
        }
        if (term instanceof Expr.Name name && declared.find(name.name()).isEmpty()) {
            RuleVariable variable = variables.computeIfAbsent(name.name(), RuleVariable::new);
            graph.named.add(variable);
            return used(variable, term.span());
        }
        RuleVariable value = new RuleVariable("term");
        goals.add(() -> new Goal.Compute(value, expression(term, checker::check)));
        return value;
    }

    private RuleVariable used(RuleVariable variable, Span span) {
        uses.computeIfAbsent(variable, unused -> new ArrayList<>()).add(span);
        return variable;
    }

    private Expression expression(Expr expr, BiFunction<Expr, Scope, Term> check) {
        List<RuleVariable> reads = new ArrayList<>();
        for (Word name : FreeNames.in(expr)) {
            Optional.ofNullable(variables.get(name.text())).ifPresent(read -> reads.add(used(read, name.span())));
        }
        return graph.expression(new RuleGraph.Pending(scope, expr.span(), inner -> check.apply(expr, inner)), reads);
    }

    /** The body is an ordinary query, so its joins are planned as any other's. */
    private List<RuleVariable> forEachRow(Declaration.Forall forall, List<Expr> terms) {
        Span span = forall.span();
        List<Clause> clauses = Terms.each(
                forall.body(),
                goal -> goal instanceof Declaration.Each each
                        ? new Clause.From(each.variable(), new Clause.Source(each.rows(), null, null), span)
                        : new Clause.Where(((Declaration.Condition) goal).condition(), span));
        List<Expr.Labelled> fields = new ArrayList<>();
        Expr rows = new Expr.Query(
                clauses, new Expr.Select(new Expr.RecordOf(null, fields, span), false, null, List.of()), span);
        RuleVariable row = new RuleVariable("row");
        goals.add(() ->
                new Goal.Each(row, expression(rows, (query, inner) -> rowsOnly(checker.check(query, inner), terms))));
        return Terms.each(terms, term -> {
            // Outside the query, a literal can still adapt to its column.
            if (term instanceof Expr.Literal && !terms.stream().allMatch(Expr.Literal.class::isInstance)) {
                return argument(term);
            }
            Word field = new Word("term" + (fields.size() + 1), term.span());
            fields.add(new Expr.Labelled(field, term));
            RuleVariable value = new RuleVariable(field.text());
            RuleGraph.Pending read = new RuleGraph.Pending(
                    scope, term.span(), inner -> checker.fields.read(graph.valueOf(row, inner), field));
            goals.add(() -> new Goal.Compute(value, graph.expression(read, List.of(row))));
            return value;
        });
    }

    /** An aggregate in a {@code forall}'s head would make its query one value. */
    private Term rowsOnly(Term query, List<Expr> head) {
        if (!(query instanceof Query.Fold fold) || query.type().isList()) {
            return query;
        }
        Aggregation first = fold.aggregations().get(0);
        return checker.fail(DatalogProblems.aggregateInRule(
                first.origin().orElse(head.get(0).span()), first.variable().name()));
    }

    /** The written order, with each goal put off until it has what it needs. Empty after an error. */
    private Optional<List<Goal>> inWorkingOrder(List<Goal> written) {
        List<Goal> waiting = new ArrayList<>(written);
        List<Goal> ordered = new ArrayList<>();
        Set<RuleVariable> bound = new HashSet<>();
        Set<RuleVariable> matched = new HashSet<>();
        for (int at = 0; at < waiting.size(); at++) {
            if (bound.containsAll(waiting.get(at).needs())) {
                Goal goal = waiting.remove(at);
                at = -1;
                ordered.add(goal);
                bound.addAll(goal.gives());
                if (goal instanceof Atom atom) {
                    atom.arguments().stream()
                            .filter(variable -> !matched.add(variable))
                            .forEach(variable -> ordered.add(new Goal.Present(variable)));
                }
            }
        }
        return reportVariables(bound, waiting)
                ? Optional.of(ordered.stream().distinct().toList())
                : Optional.empty();
    }

    /** Returns whether all have values. */
    private boolean reportVariables(Set<RuleVariable> bound, List<Goal> waiting) {
        List<RuleVariable> unbound = variables.values().stream()
                .filter(variable -> !bound.contains(variable))
                .toList();
        // A binding that waits for another variable is not the cause.
        List<RuleVariable> causes = unbound.stream()
                .filter(variable ->
                        waiting.stream().noneMatch(goal -> goal.gives().contains(variable)))
                .toList();
        for (RuleVariable variable : causes.isEmpty() ? unbound : causes) {
            checker.fail(DatalogProblems.unbound(firstUse(variable), variable.name()));
        }
        for (RuleVariable variable : unbound.isEmpty() ? variables.values() : List.<RuleVariable>of()) {
            if (uses.getOrDefault(variable, List.of()).size() == 1) {
                Set<String> others = declared.names();
                others.addAll(variables.keySet());
                others.removeIf(other ->
                        other.equals(variable.name()) || variable.name().length() == 1);
                checker.fail(DatalogProblems.usedOnce(firstUse(variable), variable.name(), others));
            }
        }
        return unbound.isEmpty();
    }

    private Span firstUse(RuleVariable variable) {
        return Collections.min(uses.getOrDefault(variable, List.of()), Comparator.comparingInt(Span::start));
    }
}
