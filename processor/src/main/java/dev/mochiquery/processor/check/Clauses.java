package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.QueryProblems;
import dev.mochiquery.processor.ir.Aggregation;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.syntax.Clause;
import dev.mochiquery.processor.syntax.Expr;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks one query, clause by clause, and turns it into steps. */
final class Clauses {
    private final Checker checker;
    private final Draft draft;

    /** The first clause, if the query asks about a relation. */
    private @Nullable FactsClause facts;

    Clauses(Checker checker, Scope outer) {
        this.checker = checker;
        draft = new Draft(checker, outer);
    }

    Term query(Expr.Query query) {
        Term result = withinWindow(query);
        return new WindowClause(checker, draft).overAll(result, query.span());
    }

    /** Without windows, that is all of it. */
    private Term withinWindow(Expr.Query query) {
        clauses(query.clauses());
        Expr.Select select = query.select();
        if (facts != null && select != null) {
            facts.refuseSingleUses(query);
        } else if (facts != null && facts.isOnlySource()) {
            return new Rows(draft.steps, facts.row(), Origin.NOWHERE).toList();
        }
        if (select == null) {
            return draft.sources.size() == 1
                    ? new Rows(
                                    draft.steps,
                                    Objects.requireNonNull(draft.variables.get(draft.sources.get(0))),
                                    Origin.NOWHERE)
                            .toList()
                    : checker.fail(QueryProblems.missingSelect(query.span(), draft.sources));
        }
        if (select.distinct()
                && query.clauses().get(query.clauses().size() - 1) instanceof Clause.Page page
                && page.isLimit()
                && query.clauses().size() > 1) {
            checker.warn(QueryProblems.limitBeforeDistinct(page.span()));
        }
        draft.state.isInSelect = true;
        // No window is empty.
        draft.state.hasRows = draft.windows.size() == 1 && Aggregates.keepsSomeRow(draft.steps);
        Term value = draft.withAnalytics(() -> draft.value(select.value()));
        draft.state.isInSelect = false;
        return draft.state.aggregations.isEmpty() ? rows(value, select) : oneValue(value, select);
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
                draft.steps.add(new Step.Page(
                        rowCount(first.isLimit() ? second : first), rowCount(first.isLimit() ? first : second)));
            } else {
                clause(clause);
            }
        }
    }

    private void clause(Clause clause) {
        if (clause instanceof Clause.From from) {
            new FromClause(checker, draft).from(from.variable(), from.source());
        } else if (clause instanceof Clause.CrossJoin cross) {
            new FromClause(checker, draft).from(cross.variable(), cross.source());
            checker.warnOfLargeCrossJoin(draft.steps, cross.span());
        } else if (clause instanceof Clause.Join join) {
            new JoinClause(checker, draft).join(join);
        } else if (clause instanceof Clause.Let let) {
            Term value = draft.withAnalytics(() -> draft.value(let.value()));
            draft.declare(let.variable(), Bindings.named(let.variable().text(), value, draft.steps::add));
        } else if (clause instanceof Clause.Where where) {
            draft.filter(where.condition());
        } else if (clause instanceof Clause.Group group) {
            new GroupClause(checker, draft).group(group);
        } else if (clause instanceof Clause.Order order) {
            draft.steps.add(new Step.Sort(draft.withAnalytics(() -> new SortKeys(checker, draft).of(order.keys()))));
        } else if (clause instanceof Clause.Page page) {
            draft.steps.add(page.isLimit() ? new Step.Page(null, rowCount(page)) : new Step.Page(rowCount(page), null));
        } else {
            facts = new FactsClause(checker, draft);
            facts.from(((Clause.Facts) clause).atom());
        }
    }

    private Term rowCount(Clause.Page page) {
        return draft.rowCount(page.count(), page.isLimit() ? "A limit" : "An offset", page.span());
    }

    private Term rows(Term selected, Expr.Select select) {
        Term value = selected;
        if (select.distinct()) {
            value = Bindings.adaptable("value", value, draft.steps::add);
            draft.steps.add(new Step.Distinct(value));
        }
        if (select.distinctBy() != null) {
            draft.steps.add(new Step.Distinct(draft.value(select.distinctBy())));
        }
        clauses(select.pages());
        return new Rows(
                        List.copyOf(draft.steps),
                        value,
                        new Origin(select.value().span()))
                .toList();
    }

    private Term oneValue(Term value, Expr.Select select) {
        if (!select.pages().isEmpty() || select.distinctBy() != null) {
            checker.fail(QueryProblems.pageOfOneValue(
                    select.distinctBy() != null
                            ? select.distinctBy().span()
                            : select.pages().get(0).span()));
        }
        Term result =
                draft.rejecting(value, draft.state.rowVariables, select.value().span(), QueryProblems::besideAggregate);
        List<Aggregation> aggregations = Terms.each(
                draft.state.aggregations,
                each -> each.map(part -> draft.grouped(part, select.value().span())));
        return result.type().isError()
                ? result
                : new Query.Fold(
                        List.copyOf(draft.steps),
                        aggregations,
                        result,
                        new Origin(select.value().span()));
    }
}
