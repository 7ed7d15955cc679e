package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Comparison;
import dev.mochiquery.processor.diagnostic.DatalogProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.datalog.Goal;
import dev.mochiquery.processor.ir.datalog.RuleVariable;
import dev.mochiquery.processor.syntax.Declaration;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.FreeNames;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Checks {@code query p(terms)}, which starts a query with a row for each fact that matches. */
final class FactsClause {
    private final Checker checker;
    private final Draft draft;
    private final RuleGraph graph;

    /** The variables that the atom names, each where it first does. */
    private final Map<String, Word> variables = new LinkedHashMap<>();

    /** The columns whose term depends on those variables, and so is compared afterwards. */
    private final Map<RuleVariable, Expr> compared = new LinkedHashMap<>();

    private final List<RuleVariable> answers = new ArrayList<>();
    private final List<Goal.Compute> arguments = new ArrayList<>();

    FactsClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
        graph = new RuleGraph(checker);
    }

    void from(Declaration.Atom atom) {
        Term facts = ask(atom);
        Variable row = new Variable(
                "fact", facts.type().isError() ? Type.ERROR : facts.type().element());
        draft.steps.add(new Step.Scan(row, facts, new Origin(atom.span())));
        Function<String, Term> column = name -> checker.fields.read(new Term.Ref(row), new Word(name, atom.span()));
        variables.forEach((name, word) -> {
            Variable variable = Variable.holding(name, column.apply(name));
            draft.steps.add(new Step.Bind(variable, column.apply(name)));
            draft.declareSource(word, new Term.Ref(variable));
        });
        compared.forEach((variable, term) -> {
            Term value = column.apply(variable.name());
            Term test = checker.operators.compare(Comparison.EQUAL, value, draft.value(term), term.span());
            draft.steps.add(new Step.Filter(
                    term instanceof Expr.Name ? Terms.all(List.of(new Term.IsPresent(value), test)) : test));
        });
    }

    private Term ask(Declaration.Atom atom) {
        int errors = graph.errorCount();
        atom.terms().forEach(term -> findVariables(term.value()));
        Patterns.Flat flat = Patterns.flatten(graph, atom).orElse(null);
        if (flat == null) {
            return Term.ERROR;
        }
        Goal.Atom question = graph.atom(
                flat.relation(),
                Terms.each(flat.terms(), this::column),
                atom.span(),
                Terms.each(flat.terms(), Expr::span));
        graph.readRules();
        graph.refuseNegatedRecursion();
        String relation = atom.relation().text();
        if (graph.errorCount() > errors) {
            return Term.ERROR;
        } else if (!graph.book.open.add(atom.span())) {
            return checker.fail(DatalogProblems.queryInOwnRule(atom.span(), relation));
        }
        Term facts = new RuleTyping(graph).check(arguments, question, answers);
        graph.book.open.remove(atom.span());
        return facts;
    }

    private void findVariables(Expr term) {
        for (Expr.Name name : Patterns.namesIn(term)) {
            if (!RuleReader.isWildcard(name) && draft.outer.find(name.name()).isEmpty()) {
                variables.putIfAbsent(name.name(), name.word());
            }
        }
    }

    private RuleVariable column(Expr term) {
        if (RuleReader.isWildcard(term)) {
            // Not a wildcard of a rule's, since facts that differ only here are still two rows.
            return new RuleVariable("any");
        }
        boolean isFirstUse = term instanceof Expr.Name name && name.word().equals(variables.get(name.name()));
        if (isFirstUse || FreeNames.in(term).stream().anyMatch(name -> variables.containsKey(name.text()))) {
            RuleVariable answer = new RuleVariable(isFirstUse ? ((Expr.Name) term).name() : "#" + answers.size());
            answers.add(answer);
            if (!isFirstUse) {
                compared.put(answer, term);
            }
            return answer;
        }
        RuleVariable argument = new RuleVariable("argument");
        Term value = checker.check(term, draft.outer);
        arguments.add(new Goal.Compute(
                argument,
                graph.expression(new RuleGraph.Pending(draft.outer, term.span(), unused -> value), List.of())));
        return argument;
    }

    /** What the query gives without a select. */
    Term row() {
        List<Term.RecordOf.Entry> entries = new ArrayList<>();
        variables.forEach((name, word) -> entries.add(new Term.RecordOf.Entry(
                name,
                Objects.requireNonNull(draft.variables.get(name)),
                new Origin(word.span()),
                new Origin(word.span()))));
        return entries.isEmpty()
                ? Term.Constant.of(1)
                : entries.size() == 1 ? entries.get(0).value() : new Term.RecordOf(entries);
    }

    /** Whether the row is still made of the atom's variables, and of no other source. */
    boolean isOnlySource() {
        return draft.state.grouping == null && draft.sources.size() == variables.size();
    }

    /** A misspelt parameter is such a variable. */
    void refuseSingleUses(Expr.Query query) {
        List<String> words = FreeNames.withFieldsIn(query);
        variables.forEach((name, word) -> {
            if (Collections.frequency(words, name) == 1) {
                checker.fail(DatalogProblems.usedOnce(
                        word.span(), name, name.length() == 1 ? List.of() : draft.outer.names()));
            }
        });
    }
}
