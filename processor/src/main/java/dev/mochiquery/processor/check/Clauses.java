package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.builtin.Gathering;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** Checks one query, clause by clause, and turns it into steps. */
final class Clauses {
    private final Checker checker;
    private final QueryState state = new QueryState();
    private final List<Step> steps = new ArrayList<>();

    /** The names that make up a row, since the start or the latest grouping. */
    private final Map<String, Term> variables = new LinkedHashMap<>();

    /** Those of them that a {@code let} did not bind. */
    private final List<String> sources = new ArrayList<>();

    private final Scope outer;
    private Scope scope;

    Clauses(Checker checker, Scope outer) {
        this.checker = checker;
        this.outer = outer;
        scope = outer.inside(state);
    }

    Term query(Expr.Query query) {
        clauses(query.clauses());
        Expr.Select select = query.select();
        if (select == null) {
            return sources.size() == 1
                    ? new Rows(steps, Objects.requireNonNull(variables.get(sources.get(0))), Origin.NOWHERE).toList()
                    : checker.fail(QueryProblems.missingSelect(query.span(), sources));
        }
        if (select.distinct()
                && query.clauses().get(query.clauses().size() - 1) instanceof Clause.Page page
                && page.isLimit()
                && query.clauses().size() > 1) {
            checker.warn(QueryProblems.limitBeforeDistinct(page.span()));
        }
        state.isInSelect = true;
        Term value = value(select.value());
        state.isInSelect = false;
        return state.aggregations.isEmpty() ? rows(value, select) : oneValue(value, select);
    }

    private void clauses(List<? extends Clause> clauses) {
        int next = 0;
        while (next < clauses.size()) {
            Clause clause = clauses.get(next++);
            if (clause instanceof Clause.Page first
                    && next < clauses.size()
                    && clauses.get(next) instanceof Clause.Page second
                    && first.isLimit() != second.isLimit()) {
                // As in SQL, "limit 10 offset 20" skips and then takes.
                next++;
                steps.add(new Step.Page(
                        rowCount(first.isLimit() ? second : first), rowCount(first.isLimit() ? first : second)));
            } else {
                clause(clause);
            }
        }
    }

    private void clause(Clause clause) {
        if (clause instanceof Clause.From from) {
            from(from.variable(), from.source());
        } else if (clause instanceof Clause.CrossJoin cross) {
            from(cross.variable(), cross.source());
        } else if (clause instanceof Clause.Join join) {
            join(join);
        } else if (clause instanceof Clause.Let let) {
            declare(let.variable(), Bindings.named(let.variable().text(), value(let.value()), steps::add));
        } else if (clause instanceof Clause.Where where) {
            filter(where.condition());
        } else if (clause instanceof Clause.Group group) {
            group(group);
        } else if (clause instanceof Clause.Order order) {
            steps.add(new Step.Sort(new SortKeys(checker, this).of(order.keys())));
        } else if (clause instanceof Clause.Page page) {
            steps.add(page.isLimit() ? new Step.Page(null, rowCount(page)) : new Step.Page(rowCount(page), null));
        } else {
            throw new Abort(QueryProblems.notSupported(clause.span(), "Datalog"));
        }
    }

    /** An expression for each current row. */
    Term value(Expr expr) {
        return grouped(checker.check(expr, scope), expr.span());
    }

    private Term grouped(Term term, Span span) {
        Grouping grouping = state.grouping;
        if (grouping == null) {
            return term;
        }
        return rejecting(grouping.withKeys(term), grouping.earlier(), span, QueryProblems::notInGroup);
    }

    /** An expression that is evaluated once, before any row. */
    Term once(Expr expr, String role) {
        Set<Variable> perRow = new HashSet<>(Terms.boundBy(steps));
        Scope withRowNamesLast = scope;
        for (String name : variables.keySet()) {
            withRowNamesLast = outer.find(name).isPresent()
                    ? withRowNamesLast.with(name, outer.find(name).get())
                    : withRowNamesLast;
        }
        Term term = checker.check(expr, withRowNamesLast);
        return rejecting(term, perRow, expr.span(), (at, name) -> QueryProblems.dependsOnRow(at, role, name));
    }

    /** Reports each use of the variables, and gives the term without them. */
    private Term rejecting(Term term, Set<Variable> variables, Span span, BiFunction<Span, String, Problem> problem) {
        if (!Terms.reads(term, variables) || Collections.disjoint(Terms.freeIn(List.of(term)), variables)) {
            return term;
        }
        if (term instanceof Term.RecordOf record) {
            return record.map(field -> rejecting(field, variables, span, problem));
        }
        Terms.visit(term, node -> {
            if (node instanceof Term.Ref ref
                    && variables.contains(ref.variable())
                    && !ref.type().isError()) {
                checker.fail(
                        problem.apply(ref.origin().orElse(span), ref.variable().name()));
            }
        });
        return Term.ERROR;
    }

    private void declare(Word name, Term value) {
        if (variables.put(name.text(), value) != null && !name.text().equals("_")) {
            checker.fail(NameProblems.duplicateVariable(name.span(), name.text()));
        }
        state.rowVariables.addAll(Terms.freeIn(List.of(value)));
        scope = scope.with(name.text(), value);
    }

    private void from(Word name, Clause.Source source) {
        Term list = list(source);
        if (steps.isEmpty()) {
            steps.addAll(scan(name, list));
        } else {
            Variable variable = new Variable(
                    name.text(),
                    list.type().isError() ? Type.ERROR : list.type().element());
            steps.add(new Step.Scan(variable, list));
            declareSource(name, new Term.Ref(variable));
        }
    }

    private Term list(Clause.Source source) {
        if (source.window() != null || source.parallel() != null) {
            throw new Abort(
                    source.window() != null
                            ? QueryProblems.notSupported(source.window().span(), "A window")
                            : QueryProblems.notSupported(
                                    Objects.requireNonNull(source.parallel()).span(), "parallel(n)"));
        }
        // The first source is read before there are any rows, so an aggregate in it belongs to an enclosing query.
        Term rows = steps.isEmpty() ? checker.check(source.rows(), outer) : value(source.rows());
        return checker.expressions.source(rows, source.rows().span(), "A source");
    }

    /** Steps that start from no row and bind the name. A subquery's own steps are taken over. */
    private List<Step> scan(Word name, Term list) {
        if (list.type().isError()) {
            declareSource(name, Term.ERROR);
            return List.of(new Step.Filter(Term.ERROR));
        }
        Rows rows = Rows.of(list, name.text());
        if (!(list instanceof Query.Collect)) {
            declareSource(name, rows.element());
            return rows.steps();
        }
        Variable variable = new Variable(name.text(), rows.element().type());
        declareSource(name, new Term.Ref(variable));
        return rows.then(new Step.Bind(variable, rows.element())).steps();
    }

    private void declareSource(Word name, Term value) {
        sources.add(name.text());
        declare(name, value);
    }

    private void join(Clause.Join join) {
        if (join.kind() != Clause.JoinKind.INNER || join.into() != null) {
            throw new Abort(QueryProblems.notSupported(join.span(), "This kind of join"));
        }
        Set<Variable> left = Set.copyOf(Terms.boundBy(steps));
        List<Step> right = scan(join.variable(), list(join.source()));
        Term on = checker.conditionals.condition(value(join.on()), join.on().span());
        on = JoinKeys.marked(on, left, Set.copyOf(Terms.boundBy(right)));
        steps.add(new Step.Join(
                new Query.Side(right),
                on,
                join.nestedLoop(),
                new Origin(join.on().span())));
        scope = scope.given(on, true);
    }

    private void filter(Expr expr) {
        Term condition = checker.conditionals.condition(value(expr), expr.span());
        steps.add(new Step.Filter(condition));
        scope = scope.given(condition, true);
    }

    private void group(Clause.Group group) {
        List<Step.Bind> keys = new ArrayList<>();
        Term key = key(group.keys(), keys);
        Term row = variables.size() == 1
                ? variables.values().iterator().next()
                : new Term.RecordOf(
                        Terms.each(
                                List.copyOf(variables.entrySet()),
                                each -> new Term.RecordOf.Entry(each.getKey(), each.getValue())),
                        Shape.Role.VARIABLES);
        row = narrowed(row);
        Variable members = new Variable(group.into().text(), Type.listOf(row.type()));
        checker.aggregates.addMemberList(members);
        Set<Variable> earlier = new HashSet<>(Terms.boundBy(steps));
        steps.add(new Step.Group(
                keys,
                List.of(new Aggregation(members, Gathering.LIST, List.of(row), new Origin(group.span()))),
                group.into().text()));
        state.grouping = new Grouping(keys, key, members, row, earlier);
        state.rowVariables.clear();
        variables.clear();
        sources.clear();
        declareSource(
                group.into(),
                new Term.RecordOf(
                        List.of(
                                new Term.RecordOf.Entry("key", key),
                                new Term.RecordOf.Entry("items", new Term.Ref(members))),
                        Shape.Role.GROUP));
        if (group.having() != null) {
            filter(group.having());
        }
    }

    private Term narrowed(Term row) {
        return row instanceof Term.RecordOf record ? record.map(this::narrowed) : scope.narrowed(row);
    }

    private Term key(List<Expr.Labelled> written, List<Step.Bind> keys) {
        Expr.Labelled first = written.get(0);
        Span span = first.value().span();
        Term key;
        if (written.size() == 1) {
            key = value(first.value());
        } else {
            List<Expr.Labelled> labelled = new ArrayList<>();
            for (Expr.Labelled each : written) {
                // A key without a name can still be read by repeating its expression.
                Word position =
                        new Word("key" + (labelled.size() + 1), each.value().span());
                labelled.add(each.name() == null ? new Expr.Labelled(position, each.value()) : each);
            }
            key = grouped(checker.expressions.record(labelled, scope), span);
        }
        checker.operators.hasEquality(key.type(), span);
        Word name = written.size() == 1 ? first.name() : null;
        return keyVariables(key, name == null ? "key" : name.text(), keys);
    }

    /** A record literal gets a variable for each field, so that repeating a field's expression finds it. */
    private static Term keyVariables(Term key, String name, List<Step.Bind> keys) {
        if (key instanceof Term.RecordOf record
                && record.role() == Shape.Role.PLAIN
                && !record.entries().isEmpty()) {
            return new Term.RecordOf(
                    Terms.each(record.entries(), entry -> entry.with(keyVariables(entry.value(), entry.name(), keys))));
        }
        Variable variable = new Variable(name, key.type());
        keys.add(new Step.Bind(variable, key));
        return new Term.Ref(variable);
    }

    private Term rowCount(Clause.Page page) {
        String role = page.isLimit() ? "A limit" : "An offset";
        Span span = page.count().span();
        Term count = once(page.count(), role);
        if (!(count.type().shape() instanceof Shape.Int range)) {
            return checker.wrongType(count, span, role, "an int");
        }
        if (range.max() < 0) {
            return checker.fail(TypeProblems.negativeCount(span));
        }
        count = checker.fitter.required(count, role, "an int", span);
        return range.min() < 0 && !count.type().isError()
                ? Coercions.apply(Conversion.TO_ROW_COUNT, count, page.span())
                : count;
    }

    private Term rows(Term selected, Expr.Select select) {
        Term value = selected;
        if (select.distinct()) {
            checker.operators.hasEquality(value.type(), select.value().span());
            value = Bindings.adaptable("value", value, steps::add);
            steps.add(new Step.Distinct(value));
        }
        if (select.distinctBy() != null) {
            Term key = value(select.distinctBy());
            checker.operators.hasEquality(key.type(), select.distinctBy().span());
            steps.add(new Step.Distinct(key));
        }
        clauses(select.pages());
        return new Rows(List.copyOf(steps), value, new Origin(select.value().span())).toList();
    }

    private Term oneValue(Term value, Expr.Select select) {
        if (!select.pages().isEmpty() || select.distinctBy() != null) {
            checker.fail(QueryProblems.pageOfOneValue(
                    select.distinctBy() != null
                            ? select.distinctBy().span()
                            : select.pages().get(0).span()));
        }
        Term result = rejecting(value, state.rowVariables, select.value().span(), QueryProblems::besideAggregate);
        List<Aggregation> aggregations = Terms.each(
                state.aggregations,
                each -> each.map(part -> grouped(part, select.value().span())));
        return result.type().isError()
                ? result
                : new Query.Fold(
                        List.copyOf(steps),
                        aggregations,
                        result,
                        new Origin(select.value().span()));
    }
}
