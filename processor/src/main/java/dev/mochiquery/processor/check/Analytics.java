package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.AnalyticProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Analysis;
import dev.mochiquery.processor.ir.Analytic;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Step;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.syntax.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the analytic functions of one clause. Each becomes a step in front of the clause, which reads its variable. */
final class Analytics {
    private final Checker checker;
    private final Draft draft;

    /** By their text. One that is written twice is one value, so a test for none carries over to the other. */
    private final Map<String, Term> known = new HashMap<>();

    Analytics(Checker checker, Draft draft) {
        this.checker = checker;
        this.draft = draft;
    }

    static Term check(Checker checker, Expr.Over over, Scope scope) {
        String name = over.call().function().text();
        QueryState query =
                scope.queries().isEmpty() ? new QueryState() : scope.queries().get(0);
        if (query.isInAnalytic) {
            return checker.fail(AnalyticProblems.nested(over.span(), name));
        }
        return query.analytics == null
                ? checker.fail(AnalyticProblems.misplaced(over.span(), name))
                : query.analytics.add(over);
    }

    /** Its parts are computed for every row, so they do not know what an {@code if} around it has tested. */
    private Term add(Expr.Over over) {
        Term earlier = known.get(over.span().text());
        if (earlier != null) {
            return earlier;
        }
        int errors = checker.errorCount();
        draft.state.isInAnalytic = true;
        List<Term> partition =
                over.partition().stream().flatMap(this::partitionKeys).toList();
        Step.Sort order = new Step.Sort(new SortKeys(checker, draft).of(over.order()));
        Term value = new AnalyticCall(checker, draft, over, function -> bind(partition, order, function, over.span()))
                .check();
        draft.state.isInAnalytic = false;
        if (checker.errorCount() > errors) {
            return Term.ERROR;
        }
        known.put(over.span().text(), value);
        return value;
    }

    /** As in {@code order by}, a list literal is several keys. */
    private Stream<Term> partitionKeys(Expr key) {
        return key instanceof Expr.ListOf list
                ? list.elements().stream().flatMap(this::partitionKeys)
                : Stream.of(Lists.rereadable(draft.value(key))).filter(value -> !Literals.isLiteral(value));
    }

    private Term bind(List<Term> partition, Step.Sort order, Analytic function, Span span) {
        draft.steps.add(new Analysis(partition, order, List.of(function)));
        draft.state.rowVariables.add(function.variable());
        return new Term.Ref(function.variable(), new Origin(span));
    }
}
