package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Expression;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Operator;
import dev.mochiquery.processor.syntax.Word;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/**
 * Gives an atom with record or list literals a relation of its own, which has a column for each term inside them. Those
 * parts then have indexes, and can be negated, like any other column.
 *
 * <pre>
 * piece(N, {row: R})     =&gt;      piece_parts(N, _, R)
 * </pre>
 */
final class Patterns {
    /** An atom in which no term takes a value apart. */
    record Flat(Relation relation, List<Expr> terms) {}

    /** Once {@code whole} has a value, the goals give one to each of {@code values}, which is to match its term. */
    record Parts(RuleVariable whole, List<Goal> goals, List<RuleVariable> values, List<Expr> terms) {}

    private final RuleGraph graph;
    private final Checker checker;
    private final Span span;
    private final List<Expr> terms = new ArrayList<>();
    private final List<RuleVariable> columns = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();

    private Patterns(RuleGraph graph, Span span) {
        this.graph = graph;
        this.span = span;
        checker = graph.checker;
    }

    /** Empty after an error. */
    static Optional<Flat> flatten(RuleGraph graph, Declaration.Atom atom) {
        return graph.reach(atom.relation())
                .flatMap(signature -> graph.inColumnOrder(atom, signature)
                        .map(terms -> terms.stream().anyMatch(Patterns::isPattern)
                                ? new Patterns(graph, atom.span()).parts(signature.relation(), terms)
                                : new Flat(signature.relation(), terms)));
    }

    /** Needs no relation, since a binding has only one value to take apart. */
    static Parts takeApart(RuleGraph graph, Expr pattern) {
        Patterns patterns = new Patterns(graph, pattern.span());
        RuleVariable whole = patterns.add(pattern, "whole");
        return new Parts(whole, patterns.goals, patterns.columns, patterns.terms);
    }

    static boolean isPattern(Expr term) {
        return term instanceof Expr.RecordOf || term instanceof Expr.ListOf;
    }

    /** The names that are whole terms, at any depth of a pattern. */
    static List<Expr.Name> namesIn(Expr term) {
        List<Expr> inner = term instanceof Expr.RecordOf record
                ? Terms.each(record.fields(), Expr.Labelled::value)
                : term instanceof Expr.ListOf list ? list.elements() : List.of();
        return term instanceof Expr.Name name
                ? List.of(name)
                : inner.stream().flatMap(part -> namesIn(part).stream()).toList();
    }

    private Flat parts(Relation whole, List<Expr> written) {
        List<RuleVariable> arguments = Terms.each(written, term -> add(term, "whole"));
        goals.add(0, graph.atom(whole, arguments, span));
        Relation parts = whole.helper("parts");
        graph.rules.add(new DatalogRule(graph.atom(parts, columns, span), goals));
        return new Flat(parts, terms);
    }

    /** Gives the variable that holds the value which the term is to match. */
    private RuleVariable add(Expr term, String hint) {
        RuleVariable variable = new RuleVariable(hint + (columns.size() + 1));
        columns.add(variable);
        terms.add(isPattern(term) ? new Expr.Name("_", term.span()) : term);
        if (term instanceof Expr.RecordOf record) {
            goals.add(new Goal.Test(reading(variable, term, (value, scope) -> new Term.IsPresent(value))));
            for (Expr.Labelled field : record.fields()) {
                Word name = Objects.requireNonNull(field.name());
                addPart(field.value(), reading(variable, term, (value, scope) -> checker.fields.read(value, name)));
            }
        } else if (term instanceof Expr.ListOf list) {
            addElements(variable, list);
        }
        return variable;
    }

    private void addElements(RuleVariable variable, Expr.ListOf list) {
        Span at = list.span();
        Expr self = new Expr.Name(graph.nameOf(variable), at);
        IntFunction<Expr> number = value -> new Expr.Literal(BigInteger.valueOf(value), at);
        Expr length = new Expr.Call(new Word("len", at), List.of(self), at);
        Expr test = new Expr.Binary(
                Operator.EQUAL, length, number.apply(list.elements().size()), at);
        goals.add(new Goal.Test(reading(variable, list, (value, scope) -> new Term.IsPresent(value))));
        goals.add(new Goal.Test(reading(
                variable,
                list,
                (value, scope) -> value.type().isList()
                        ? checker.check(test, scope)
                        : checker.wrongType(value, at, "What a list term takes apart", "a list"))));
        for (int i = 0; i < list.elements().size(); i++) {
            Expr element = new Expr.Index(self, number.apply(i), false, at);
            addPart(
                    list.elements().get(i),
                    reading(
                            variable,
                            list,
                            (value, scope) -> value.type().isList() ? checker.check(element, scope) : Term.ERROR));
        }
    }

    private void addPart(Expr term, Expression value) {
        int at = goals.size();
        RuleVariable part = add(term, "part");
        goals.add(at, new Goal.Compute(part, value));
    }

    private Expression reading(RuleVariable variable, Expr at, BiFunction<Term, Scope, Term> check) {
        return graph.expression(
                new RuleGraph.Pending(
                        Scope.EMPTY, at.span(), scope -> check.apply(graph.valueOf(variable, scope), scope)),
                List.of(variable));
    }
}
