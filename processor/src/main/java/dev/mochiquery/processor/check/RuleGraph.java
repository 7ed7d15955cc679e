package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.datalog.DatalogRule;
import dev.mochiquery.processor.ir.datalog.Dependencies;
import dev.mochiquery.processor.ir.datalog.Expression;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.Goal.Atom;
import dev.mochiquery.processor.ir.datalog.Relation;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The rules that one query reaches, in their flat form and still without types. */
final class RuleGraph {
    /** An expression that can be checked once the variables that it reads have types. */
    record Pending(Scope scope, Span span, Function<Scope, Term> check) {}

    /** {@code columns} is empty unless they have names. */
    record Signature(Relation relation, int arity, List<String> columns) {}

    final Checker checker;
    final RuleBook book;
    final List<DatalogRule> rules = new ArrayList<>();
    final List<Pending> expressions = new ArrayList<>();

    /** Where each atom stands, and where each of its arguments does. */
    final IdentityHashMap<Atom, Span> spans = new IdentityHashMap<>();

    final IdentityHashMap<Atom, List<Span>> argumentSpans = new IdentityHashMap<>();

    /** The variables that the text names. */
    final Set<RuleVariable> named = new HashSet<>();

    private final Map<String, Signature> signatures = new LinkedHashMap<>();
    private final Deque<Runnable> unread = new ArrayDeque<>();

    /** How often an atom has named a let that has an error. */
    private int brokenSources;

    RuleGraph(Checker checker) {
        this.checker = checker;
        book = checker.rules;
    }

    /** Also grows with each atom that fails because of an error that is already reported. */
    int errorCount() {
        return checker.errorCount() + brokenSources;
    }

    /** Empty after an error. Its rules are added by {@link #readRules}. */
    Optional<Signature> reach(Word name) {
        if (book.isBroken(name.text())) {
            brokenSources++;
            return Optional.empty();
        }
        if (!book.has(name.text())) {
            checker.fail(DatalogProblems.unknownRelation(name.span(), name.text(), book.names()));
            return Optional.empty();
        }
        return Optional.of(signatures.computeIfAbsent(name.text(), unused -> open(name)));
    }

    private Signature open(Word name) {
        Relation relation = new Relation(name.text());
        List<RuleBook.Entry> entries = book.entriesOf(name.text());
        entries.forEach(entry -> unread.add(() -> new RuleReader(this, entry.chapter().scope).read(entry)));
        return book.isSource(name.text())
                ? new SourceFacts(this).read(name, relation)
                : new Signature(relation, entries.get(0).head().terms().size(), List.of());
    }

    void readRules() {
        while (!unread.isEmpty()) {
            unread.remove().run();
        }
    }

    Expression expression(Pending pending, List<RuleVariable> reads) {
        expressions.add(pending);
        return new Expression(expressions.size() - 1, reads);
    }

    Atom atom(Relation relation, List<RuleVariable> arguments, Span span, List<Span> ofArguments) {
        Atom atom = new Atom(relation, List.copyOf(arguments));
        spans.put(atom, span);
        argumentSpans.put(atom, ofArguments);
        return atom;
    }

    Atom atom(Relation relation, List<RuleVariable> arguments, Span span) {
        return atom(relation, arguments, span, Collections.nCopies(arguments.size(), span));
    }

    Span spanOf(Atom atom) {
        return Objects.requireNonNull(spans.get(atom));
    }

    Span spanOf(Atom atom, int column) {
        return Objects.requireNonNull(argumentSpans.get(atom)).get(column);
    }

    /** What an expression's scope calls a variable. No text can name one that the compiler made. */
    String nameOf(RuleVariable variable) {
        return named.contains(variable) ? variable.name() : " " + variable.name();
    }

    /** The value of a variable, in the scope that an expression which reads it is checked in. */
    Term valueOf(RuleVariable variable, Scope scope) {
        return scope.narrowed(scope.find(nameOf(variable)).orElseThrow());
    }

    /** The terms of an atom, one for each column. Empty after an error. */
    Optional<List<Expr>> inColumnOrder(Declaration.Atom atom, Signature signature) {
        String relation = atom.relation().text();
        int errors = checker.errorCount();
        List<Expr.Labelled> terms = atom.terms();
        boolean hasNames = terms.stream().anyMatch(term -> term.label() != null);
        if (hasNames ? terms.size() > signature.arity() : terms.size() != signature.arity()) {
            checker.fail(DatalogProblems.wrongArity(
                    atom.span(), relation, terms.size(), signature.arity(), signature.columns()));
            return Optional.empty();
        }
        Map<Integer, Expr> byColumn = new HashMap<>();
        for (int at = 0; at < terms.size() && checker.errorCount() == errors; at++) {
            Expr.Labelled term = terms.get(at);
            Word label = term.label();
            if (label == null && at > 0 && terms.get(at - 1).label() != null) {
                checker.fail(DatalogProblems.positionAfterName(term.value().span()));
            } else if (label == null) {
                byColumn.put(at, term.value());
            } else if (byColumn.put(columnNamed(label, signature), term.value()) != null) {
                checker.fail(DatalogProblems.columnTwice(label.span(), label.text()));
            }
        }
        return Optional.of(IntStream.range(0, signature.arity())
                        .mapToObj(column -> byColumn.getOrDefault(column, new Expr.Name("_", atom.span())))
                        .toList())
                .filter(unused -> checker.errorCount() == errors);
    }

    private int columnNamed(Word label, Signature signature) {
        String relation = signature.relation().name();
        Optional<String> column = Names.match(label.text(), signature.columns());
        if (column.isEmpty()) {
            checker.fail(
                    signature.columns().isEmpty()
                            ? DatalogProblems.unnamedColumns(label.span(), relation)
                            : NameProblems.unknownField(
                                    label.span(), "'" + relation + "'", label.text(), signature.columns()));
        }
        return column.map(signature.columns()::indexOf).orElse(-1);
    }

    void refuseNegatedRecursion() {
        Dependencies dependencies = new Dependencies(rules);
        for (DatalogRule rule : rules) {
            Relation head = rule.head().relation();
            for (Goal goal : rule.body()) {
                if (goal instanceof Goal.Negated negated
                        && dependencies.areRecursiveTogether(
                                head, negated.atom().relation())) {
                    checker.fail(DatalogProblems.negatedRecursion(
                            spanOf(negated.atom()), negated.atom().relation().written(), head.written()));
                }
            }
        }
    }
}
