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
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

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
    private boolean hasOuterJoin;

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
            checker.warnOfLargeCrossJoin(steps, cross.span());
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

    Scope scope() {
        return scope;
    }

    boolean variesByRow(Term term) {
        return Terms.reads(term, state.rowVariables);
    }

    /** The value, computed once for each current row. */
    Term held(String name, Term value) {
        return Bindings.repeatable(name, value, steps::add);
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
        Set<Variable> perRow = boundSoFar();
        Scope withRowNamesLast = scope;
        for (String name : variables.keySet()) {
            withRowNamesLast = outer.find(name).isPresent()
                    ? withRowNamesLast.with(name, outer.find(name).get())
                    : withRowNamesLast;
        }
        Term term = checker.check(expr, withRowNamesLast);
        return rejecting(term, perRow, expr.span(), (at, name) -> QueryProblems.dependsOnRow(at, role, name));
    }

    private Set<Variable> boundSoFar() {
        Set<Variable> bound = groupedAway();
        bound.addAll(Terms.boundBy(steps));
        return bound;
    }

    /** The variables that only an aggregate may use. The name for a window's rows is one, though no step binds it. */
    private Set<Variable> groupedAway() {
        return new HashSet<>(state.grouping == null ? Set.of() : state.grouping.earlier());
    }

    /** Reports each use of the variables, and gives the term without them. */
    private Term rejecting(Term term, Set<Variable> variables, Span span, BiFunction<Span, String, Problem> problem) {
        if (!Terms.reads(term, variables) || Collections.disjoint(Terms.freeIn(List.of(term)), variables)) {
            return term;
        }
        if (term instanceof Term.RecordOf record) {
            Term parts = record.map(field -> rejecting(field, variables, span, problem));
            return Checker.anyError(parts.children()) ? Term.ERROR : parts;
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
        Word bound = boundName(name, source);
        if (steps.isEmpty()) {
            steps.addAll(scan(bound, list, source.rows().span()));
        } else {
            Variable variable = new Variable(
                    bound.text(),
                    list.type().isError() ? Type.ERROR : list.type().element());
            steps.add(new Step.Scan(variable, list, new Origin(source.rows().span())));
            declareSource(bound, new Term.Ref(variable));
        }
        if (source.window() != null) {
            openWindow(name, bound);
        }
    }

    private static Word boundName(Word name, Clause.Source source) {
        return source.window() == null
                ? name
                : Objects.requireNonNull(source.window().into());
    }

    /** The window's list becomes a group, whose rows an aggregate can also reach through the source's name. */
    private void openWindow(Word rowName, Word window) {
        if (Objects.requireNonNull(variables.remove(window.text())) instanceof Term.Ref list
                && !list.type().isError()) {
            Variable row = new Variable(rowName.text(), list.type().element());
            checker.aggregates.addMemberList(list.variable(), false);
            Set<Variable> earlier = groupedAway();
            earlier.add(row);
            state.grouping = new Grouping(List.of(), Term.NONE, list.variable(), new Term.Ref(row), earlier);
            scope = scope.with(rowName.text(), new Term.Ref(row));
            declare(window, new Term.RecordOf(List.of(new Term.RecordOf.Entry("items", list)), Shape.Role.GROUP));
        } else {
            scope = scope.with(rowName.text(), Term.ERROR);
            declare(window, Term.ERROR);
        }
    }

    private Term list(Clause.Source source) {
        if (source.parallel() != null) {
            throw new Abort(QueryProblems.notSupported(source.parallel().span(), "parallel(n)"));
        }
        // The first source is read before there are any rows, so an aggregate in it belongs to an enclosing query.
        Term rows = steps.isEmpty() ? checker.check(source.rows(), outer) : value(source.rows());
        Term list = checker.expressions.source(rows, source.rows().span(), "A source");
        Clause.Window window = source.window();
        if (window == null) {
            return list;
        }
        Term size = once(window.size(), "A window's size");
        if (size.type().is(Duration.class)
                || window.into() == null
                || Stream.of(window.every(), window.by(), window.late(), window.idle())
                        .anyMatch(Objects::nonNull)) {
            throw new Abort(QueryProblems.notSupported(window.span(), "Any window but 'window n into w'"));
        }
        return checker.lists.windows(list, size, size, true, window.span());
    }

    /** Steps that start from no row and bind the name. A subquery's own steps are taken over. */
    private List<Step> scan(Word name, Term list, Span span) {
        Rows rows = Rows.at(list, name.text(), span);
        if (!(list instanceof Query.Collect) || list.type().isError()) {
            declareSource(name, rows.element());
            return rows.steps();
        }
        Variable variable = Variable.holding(name.text(), rows.element());
        declareSource(name, new Term.Ref(variable));
        return rows.then(new Step.Bind(variable, rows.element())).steps();
    }

    private void declareSource(Word name, Term value) {
        sources.add(name.text());
        declare(name, value);
    }

    private void join(Clause.Join join) {
        if (join.source().window() != null) {
            throw new Abort(QueryProblems.notSupported(join.source().window().span(), "A window on a join"));
        }
        boolean keepsRight = join.kind() == Clause.JoinKind.RIGHT || join.kind() == Clause.JoinKind.FULL;
        if (keepsRight && join.into() != null) {
            throw new Abort(QueryProblems.outerJoinInto(join.into().span()));
        }
        Scope before = scope;
        Set<Variable> left = Set.copyOf(Terms.boundBy(steps));
        Span sourceSpan = join.source().rows().span();
        Term list = list(join.source());
        if (keepsRight) {
            list = rejecting(
                    list,
                    left,
                    sourceSpan,
                    (at, name) -> QueryProblems.dependsOnRow(at, "The source of a right or an outer join", name));
            variables.replaceAll((name, value) ->
                    value instanceof Term.Ref || value.type().isError() ? value : boundTo(name, value));
        }
        String name = join.variable().text();
        Term hidden = variables.get(name);
        List<Step> right = scan(join.variable(), list, sourceSpan);
        Term on = JoinKeys.marked(
                checker.conditionals.condition(value(join.on()), join.on().span()),
                left,
                Set.copyOf(Terms.boundBy(right)));
        BiFunction<Step.JoinKind, List<Step>, Step> joinTo = (kind, side) -> new Step.Join(
                kind,
                new Query.Side(side),
                on,
                join.nestedLoop(),
                new Origin(join.on().span()));
        if (join.into() != null) {
            Term match = scope.given(on, true).narrowed(Objects.requireNonNull(variables.remove(name)));
            sources.remove(sources.size() - 1);
            if (hidden != null) {
                variables.put(name, hidden);
            }
            scope = before;
            Term matches = new Rows(List.of(joinTo.apply(Step.JoinKind.INNER, right)), match, Origin.NOWHERE).toList();
            declare(join.into(), Bindings.named(join.into().text(), matches, steps::add));
            return;
        }
        switch (join.kind()) {
            case INNER -> {
                steps.add(joinTo.apply(Step.JoinKind.INNER, right));
                scope = scope.given(on, true);
            }
            case LEFT -> {
                steps.add(joinTo.apply(Step.JoinKind.LEFT, right));
                makeOptional(name::equals);
            }
            case RIGHT -> {
                Step swapped = joinTo.apply(Step.JoinKind.LEFT, List.copyOf(steps));
                steps.clear();
                steps.addAll(Terms.concat(right, List.of(swapped)));
                forgetLeftRows();
                makeOptional(other -> !other.equals(name));
            }
            case FULL -> {
                steps.add(joinTo.apply(Step.JoinKind.FULL, right));
                forgetLeftRows();
                makeOptional(any -> true);
            }
        }
    }

    /** Only a variable can turn out to be none, so a name that stood for a literal or a group gets one. */
    private Term boundTo(String name, Term value) {
        Variable variable = Variable.holding(name, value);
        steps.add(new Step.Bind(variable, value));
        state.rowVariables.add(variable);
        return new Term.Ref(variable);
    }

    /** What was known about the left rows does not hold for a right row without a match. */
    private void forgetLeftRows() {
        state.grouping = null;
        scope = outer.inside(state);
        variables.forEach((name, value) -> scope = scope.with(name, value));
    }

    private void makeOptional(Predicate<String> names) {
        hasOuterJoin = true;
        for (String name : variables.keySet().stream().filter(names).toList()) {
            Term value = Objects.requireNonNull(variables.get(name));
            Term optional = value.type().isError()
                    ? value
                    : new Term.Retype(value, value.type().with(Presence.OPTIONAL));
            variables.put(name, optional);
            scope = scope.with(name, optional);
        }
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
        checker.aggregates.addMemberList(members, hasOuterJoin);
        hasOuterJoin = false;
        Set<Variable> earlier = boundSoFar();
        steps.add(new Step.Group(
                keys,
                List.of(new Aggregation(members, Gathering.LIST, List.of(row), new Origin(group.span()))),
                group.into().text(),
                null));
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
        if (written.size() == 1
                && first.value() instanceof Expr.ListOf list
                && list.elements().size() > 1
                && !checker.accepts(() -> checker.check(list, scope))) {
            // As in "sort by", a list of values of different types is several keys.
            return key(Terms.each(list.elements(), element -> new Expr.Labelled(null, element)), keys);
        }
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
        Variable variable = Variable.holding(name, key);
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
            value = Bindings.adaptable("value", value, steps::add);
            steps.add(new Step.Distinct(value));
        }
        if (select.distinctBy() != null) {
            steps.add(new Step.Distinct(value(select.distinctBy())));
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
