package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Conversion;
import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.diagnostic.Problem;
import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.ir.WindowInput;
import dev.mochiquery.processor.syntax.Expr;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A query whose clauses are being checked: its steps so far, and what the next clause can name. */
final class Draft {
    final QueryState state = new QueryState();
    final List<Step> steps = new ArrayList<>();

    /** The names that make up a row, since the start or the latest grouping. */
    final Map<String, Term> variables = new LinkedHashMap<>();

    /** Those of them that a {@code let} did not bind. */
    final List<String> sources = new ArrayList<>();

    final Scope outer;
    Scope scope;
    boolean hasOuterJoin;

    /** The sources that are cut into windows within which the query runs, and the variable for the window. */
    final List<WindowInput> windows = new ArrayList<>();

    @Nullable
    Variable pane;

    private final Checker checker;

    Draft(Checker checker, Scope outer) {
        this.checker = checker;
        this.outer = outer;
        scope = outer.inside(state);
    }

    /** An expression for each current row. */
    Term value(Expr expr) {
        return grouped(checker.check(expr, scope), expr.span());
    }

    boolean variesByRow(Term term) {
        return Terms.reads(term, state.rowVariables);
    }

    /** The value, computed once for each current row. */
    Term held(String name, Term value) {
        return Bindings.repeatable(name, value, steps::add);
    }

    Term grouped(Term term, Span span) {
        Grouping grouping = state.grouping;
        if (grouping == null) {
            return term;
        }
        return rejecting(
                grouping.withKeys(term),
                grouping.earlier(),
                span,
                grouping.keys().isEmpty() ? StreamProblems::notInWindow : QueryProblems::notInGroup);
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
        Analytics analytics = state.analytics;
        state.analytics = null;
        Term term = checker.check(expr, withRowNamesLast);
        state.analytics = analytics;
        return rejecting(term, perRow, expr.span(), (at, name) -> QueryProblems.dependsOnRow(at, role, name));
    }

    /** An int that is evaluated once, and is never none. */
    Term intOnce(Expr expr, String role) {
        Term value = once(expr, role);
        return value.type().isInt()
                ? checker.fitter.required(value, role, "an int", expr.span())
                : checker.wrongType(value, expr.span(), role, "an int");
    }

    /** A number of rows. If it turns out negative, the query fails at {@code site}. */
    Term rowCount(Expr expr, String role, Span site) {
        Term count = intOnce(expr, role);
        if (!(count.type().shape() instanceof Shape.Int range)) {
            return count;
        }
        if (range.max() < 0) {
            return checker.fail(TypeProblems.negativeCount(expr.span()));
        }
        return range.min() < 0 ? Coercions.apply(Conversion.TO_ROW_COUNT, count, site) : count;
    }

    /** Checks a clause that may have analytic functions. Their steps go in front of the clause's own. */
    <T> T withAnalytics(Supplier<T> clause) {
        state.analytics = new Analytics(checker, this);
        T checked = clause.get();
        state.analytics = null;
        return checked;
    }

    Set<Variable> boundSoFar() {
        Set<Variable> bound = groupedAway();
        bound.addAll(Terms.boundBy(steps));
        return bound;
    }

    /** The variables that only an aggregate may use. The name for a window's rows is one, though no step binds it. */
    Set<Variable> groupedAway() {
        return new HashSet<>(state.grouping == null ? Set.of() : state.grouping.earlier());
    }

    /** Reports each use of the variables, and gives the term without them. */
    Term rejecting(Term term, Set<Variable> variables, Span span, BiFunction<Span, String, Problem> problem) {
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

    void declare(Word name, Term value) {
        if (variables.put(name.text(), value) != null && !name.text().equals("_")) {
            checker.fail(NameProblems.duplicateVariable(name.span(), name.text()));
        }
        state.rowVariables.addAll(Terms.freeIn(List.of(value)));
        scope = scope.with(name.text(), value);
    }

    void declareSource(Word name, Term value) {
        sources.add(name.text());
        declare(name, value);
    }

    void filter(Expr expr) {
        Term condition = checker.conditionals.condition(value(expr), expr.span());
        steps.add(new Step.Filter(condition));
        scope = scope.given(condition, true);
    }
}
