package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.type.Presence;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Checks a join of any kind. */
final class JoinClause {
    private final Checker checker;
    private final Draft draft;
    private final FromClause source;

    JoinClause(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
        source = new FromClause(checker, draft);
    }

    void join(Clause.Join join) {
        Clause.Window window = join.source().window();
        if (window != null && window.into() != null) {
            throw new Abort(StreamProblems.unmatchedWindow(window.span()));
        }
        if (join.source().parallel() != null) {
            checker.fail(
                    StreamProblems.misplacedParallel(join.source().parallel().span()));
        }
        boolean keepsRight = join.kind() == Clause.JoinKind.RIGHT || join.kind() == Clause.JoinKind.FULL;
        if (keepsRight && join.into() != null) {
            throw new Abort(QueryProblems.outerJoinInto(join.into().span()));
        }
        Scope before = draft.scope;
        Set<Variable> left = Set.copyOf(Terms.boundBy(draft.steps));
        Span sourceSpan = join.source().rows().span();
        Term list = source.list(join.variable(), join.source());
        if (keepsRight) {
            list = draft.rejecting(
                    list,
                    left,
                    sourceSpan,
                    (at, name) -> QueryProblems.dependsOnRow(at, "The source of a right or an outer join", name));
            draft.variables.replaceAll((name, value) ->
                    value instanceof Term.Ref || value.type().isError() ? value : boundTo(name, value));
        }
        String name = join.variable().text();
        Term hidden = draft.variables.get(name);
        List<Step> right = source.scan(join.variable(), list, sourceSpan);
        Term on = JoinKeys.marked(
                checker.conditionals.condition(draft.value(join.on()), join.on().span()),
                left,
                Set.copyOf(Terms.boundBy(right)));
        BiFunction<Step.JoinKind, List<Step>, Step> joinTo = (kind, side) -> new Step.Join(
                kind,
                new Query.Side(side),
                on,
                join.nestedLoop(),
                new Origin(join.on().span()));
        if (join.into() != null) {
            Term match = draft.scope.given(on, true).narrowed(Objects.requireNonNull(draft.variables.remove(name)));
            draft.sources.remove(draft.sources.size() - 1);
            if (hidden != null) {
                draft.variables.put(name, hidden);
            }
            draft.scope = before;
            Term matches = new Rows(List.of(joinTo.apply(Step.JoinKind.INNER, right)), match, Origin.NOWHERE).toList();
            Term named = Bindings.named(join.into().text(), matches, draft.steps::add);
            checker.fields.addMatchList(named);
            draft.declare(join.into(), named);
            return;
        }
        switch (join.kind()) {
            case INNER -> {
                draft.steps.add(joinTo.apply(Step.JoinKind.INNER, right));
                draft.scope = draft.scope.given(on, true);
            }
            case LEFT -> {
                draft.steps.add(joinTo.apply(Step.JoinKind.LEFT, right));
                makeOptional(name::equals);
            }
            case RIGHT -> {
                Step swapped = joinTo.apply(Step.JoinKind.LEFT, List.copyOf(draft.steps));
                draft.steps.clear();
                draft.steps.addAll(Terms.concat(right, List.of(swapped)));
                forgetLeftRows();
                makeOptional(other -> !other.equals(name));
            }
            case FULL -> {
                draft.steps.add(joinTo.apply(Step.JoinKind.FULL, right));
                forgetLeftRows();
                makeOptional(any -> true);
            }
        }
    }

    /** Only a variable can turn out to be none, so a name that stood for a literal or a group gets one. */
    private Term boundTo(String name, Term value) {
        Variable variable = Variable.holding(name, value);
        draft.steps.add(new Step.Bind(variable, value));
        draft.state.rowVariables.add(variable);
        return new Term.Ref(variable);
    }

    /** What was known about the left rows does not hold for a right row without a match. */
    private void forgetLeftRows() {
        draft.state.grouping = null;
        Optional<Term> window = draft.pane == null ? Optional.empty() : draft.scope.find("window");
        draft.scope = draft.outer.inside(draft.state);
        window.ifPresent(times -> draft.scope = draft.scope.with("window", times));
        draft.variables.forEach((name, value) -> draft.scope = draft.scope.with(name, value));
    }

    private void makeOptional(Predicate<String> names) {
        draft.hasOuterJoin = true;
        for (String name : draft.variables.keySet().stream().filter(names).toList()) {
            Term value = Objects.requireNonNull(draft.variables.get(name));
            Term optional = value.type().isError()
                    ? value
                    : new Term.Retype(value, value.type().with(Presence.OPTIONAL));
            draft.variables.put(name, optional);
            draft.scope = draft.scope.with(name, optional);
        }
    }
}
